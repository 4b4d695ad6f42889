ENTRY(reset_handler)

/* A length is the last address, less the first, plus one. */
MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

INCLUDE layout.ld
