SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  .text :
  {
    *(.text .text.*)
    *(.ramfunc)
    . = ALIGN(4);
    _etext = .;
  } > FLASH

  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH

  _sidata = _etext;
  .data : ALIGN(4)
  {
    _sdata = .;
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(4);
    _edata = .;
  } > RAM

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
