/* Raspberry Pi Pico */

ENTRY(reset_handler)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

INCLUDE sections.ld

ASSERT(ADDR(.vectors) == 0x10000100, "boot2 expects the vector table at 0x10000100, right after itself")
