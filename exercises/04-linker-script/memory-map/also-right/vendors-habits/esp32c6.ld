OUTPUT_FORMAT("elf32-littleriscv")
OUTPUT_ARCH(riscv)
ENTRY(_start)

MEMORY
{
  irom (rx) : org = 0x42000000, len = 4M
  sram (rwx) : org = 0x40800000, len = 512K
}
REGION_ALIAS("FLASH", irom);
REGION_ALIAS("RAM", sram);
REGION_ALIAS("STACK", sram);

INCLUDE layout.ld
