ENTRY(reset_handler)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

SECTIONS
{
  .first :
  {
    KEEP(*(.boot))
    LONG(ORIGIN(RAM) + LENGTH(RAM))
    KEEP(*(.vector_table.reset_vector))
  } > FLASH
}

INCLUDE sections.ld
