OUTPUT_FORMAT("elf32-littlearm")
OUTPUT_ARCH(arm)
ENTRY(reset_handler)

/* The RP2040's last two banks have regions of their own, and the stack starts in the second. */
MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2M
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 256K
  SCRATCH_X (rwx) : ORIGIN = 0x20040000, LENGTH = 4K
  SCRATCH_Y (rwx) : ORIGIN = 0x20041000, LENGTH = 4K
}
REGION_ALIAS("STACK", SCRATCH_Y);

INCLUDE layout.ld
