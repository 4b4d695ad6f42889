/* It names libraries that the course has not got, and a global pointer that nothing loads. */
GROUP(-lgcc -lc -lnosys)

PROVIDE(_estack = ORIGIN(STACK) + LENGTH(STACK));

SECTIONS
{
  .text :
  {
    KEEP(*(.boot))
    . = ALIGN(256);
    KEEP(*(.vectors))
    *(.text*) *(.rodata*) *(.srodata*)
  } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  .init_array : { KEEP(*(SORT(.init_array*))) } > FLASH

  .bss : ALIGN(4)
  {
    __bss_start__ = .;
    __global_pointer$ = . + 0x400;
    *(.sbss*) *(.bss*) *(COMMON)
    . = ALIGN(4);
    __bss_end__ = .;
  } > RAM
  PROVIDE(_sbss = __bss_start__);
  PROVIDE(_ebss = __bss_end__);

  .heap (NOLOAD) : { . += 2K; } > RAM

  /DISCARD/ : { libc.a(*) libm.a(*) libgcc.a(*) *(.debug*) *(.comment) }
}
