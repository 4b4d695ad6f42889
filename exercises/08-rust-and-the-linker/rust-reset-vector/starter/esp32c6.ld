ENTRY(_start)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x42000000, LENGTH = 4096K
  RAM (rwx) : ORIGIN = 0x40800000, LENGTH = RAM_KIB * 1K /* set on the command line, with --defsym */
}

SECTIONS
{
  /* The ROM checks the first eight bytes of flash, and calls the address after them. */
  .first :
  {
    KEEP(*(.reset.header))
    KEEP(*(.reset.code))
  } > FLASH
}

INCLUDE sections.ld
