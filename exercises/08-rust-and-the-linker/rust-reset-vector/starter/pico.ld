ENTRY(reset_handler)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = RAM_KIB * 1K /* set on the command line, with --defsym */
}

SECTIONS
{
  /* boot2 takes 256 bytes, and expects the vector table straight after itself. */
  .first :
  {
    KEEP(*(.boot))
    KEEP(*(.reset.table))
  } > FLASH
}

INCLUDE sections.ld
