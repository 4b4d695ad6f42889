/* The vector table is inside .text, and there are libraries, a heap and a stack. */
SEARCH_DIR(.)
GROUP(libgcc.a libc.a libm.a)

PHDRS
{
  rom PT_LOAD;
  ram PT_LOAD;
}

_estack = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS
{
  .boot2 : { KEEP(*(.boot)) } > FLASH :rom
  .text : ALIGN(256) { KEEP(*(.vectors)) *(.text*) *(.rodata*) *(.srodata*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH

  _sidata = LOADADDR(.data);
  .data : ALIGN(4)
  {
    _sdata = .;
    PROVIDE(__global_pointer$ = . + 0x800);
    *(.sdata*) *(.data*) *(.ramfunc*)
    . = ALIGN(4);
  } > RAM AT> FLASH :ram
  _edata = .;

  .bss (NOLOAD) : { _sbss = .; *(.sbss*) *(.bss*) *(COMMON) . = ALIGN(4); _ebss = .; } > RAM
  .heap (NOLOAD) : { . += 1K; } > RAM
  .stack (NOLOAD) : { . = ABSOLUTE(_estack); } > RAM
}
