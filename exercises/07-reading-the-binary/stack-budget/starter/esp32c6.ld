/* The board, with only as much RAM as the product has. */

ENTRY(_start)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x42000000, LENGTH = 4096K
  RAM (rwx) : ORIGIN = 0x40800000, LENGTH = 4K
}

INCLUDE sections.ld

ASSERT(_start == 0x42000008, "the boot ROM calls 0x42000008, so _start must be there")
