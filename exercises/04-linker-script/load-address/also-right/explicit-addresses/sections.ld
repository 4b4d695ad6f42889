SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH

  _sidata = ALIGN(ADDR(.rodata) + SIZEOF(.rodata), 4);
  .fast : AT(_sidata) { _sdata = .; *(.ramfunc) . = ALIGN(4); } > RAM
  .variables : AT(_sidata + SIZEOF(.fast)) { *(.data*) *(.sdata*) . = ALIGN(4); _edata = .; } > RAM

  .bss (NOLOAD) : ALIGN(4)
  {
    _sbss = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    . = ALIGN(4);
    _ebss = .;
  } > RAM

  _estack = ORIGIN(RAM) + LENGTH(RAM);

  /DISCARD/ : { *(.ARM.exidx* .eh_frame*) }
}
