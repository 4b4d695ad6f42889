ENTRY(_start)

/* The chip has 512K of RAM. The boot ROM uses parts of the upper half, so this leaves it alone. */
MEMORY
{
  FLASH (rx) : ORIGIN = 0x42000000, LENGTH = 16M
  RAM (rwx) : ORIGIN = 0x40800000, LENGTH = 256K
}

INCLUDE layout.ld
