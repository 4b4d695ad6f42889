_estack = ORIGIN(RAM) + LENGTH(RAM) - 16;

SECTIONS
{
  .rom : { KEEP(*(.boot)) . = ALIGN(256); KEEP(*(.vectors)) *(.rodata*) *(.srodata*) *(.text*) } > FLASH
  .zeroed : { *(.bss*) *(.sbss*) . = ALIGN(4); } > RAM
  _sbss = ADDR(.zeroed);
  _ebss = _sbss + SIZEOF(.zeroed);
}
