/* ESP32-C6. The chip has 512K of RAM, but its boot ROM uses parts of the upper half. */

ENTRY(_start)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x42000000, LENGTH = 4096K
  RAM (rwx) : ORIGIN = 0x40800000, LENGTH = 256K
}

INCLUDE sections.ld

ASSERT(_start == 0x42000008, "the boot ROM calls 0x42000008, so _start must be there")
