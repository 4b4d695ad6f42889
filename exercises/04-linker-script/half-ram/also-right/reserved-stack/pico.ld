/* Raspberry Pi Pico */

ENTRY(reset_handler)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K / 2
}

INCLUDE sections.ld

/* The linker cannot see the stack unless the script tells it. */
SECTIONS { .stack (NOLOAD) : { . += 4K; } > RAM }
ASSERT(_ebss + 4K <= _estack, "no room is left for the stack")

ASSERT(ADDR(.vectors) == 0x10000100, "boot2 expects the vector table at 0x10000100, right after itself")
