ENTRY(reset_handler)
EXTERN(boot2 _start vector_table)

SECTIONS
{
  .boot : { *(.boot) } > FLASH
  .vectors : ALIGN(256) { *(.vectors) } > FLASH

  .text :
  {
    *(.text .text.*)
    *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
  } > FLASH

  .data : ALIGN(4)
  {
    _sdata = .;
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(4);
    _edata = .;
  } > RAM AT> FLASH
  _sidata = LOADADDR(.data);

  .bss (NOLOAD) : ALIGN(4)
  {
    _sbss = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    . = ALIGN(4);
    _ebss = .;
  } > RAM

  _estack = ORIGIN(RAM) + LENGTH(RAM);
}

ASSERT(SIZEOF(.boot) > 0 && SIZEOF(.vectors) > 0, "this image would not boot")
