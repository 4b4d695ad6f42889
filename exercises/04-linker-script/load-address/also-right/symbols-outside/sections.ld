SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH

  /* .data comes first in RAM, so its bounds can be given outside its rule. */
  _sdata = ORIGIN(RAM);
  _edata = _sdata + SIZEOF(.data);

  /* Runs in RAM, is stored in flash. */
  .data : ALIGN(4)
  {
    *(.ramfunc) /* start-up copies bytes, and does not care that these are code */
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(4);
  } > RAM AT> FLASH
  /* Ask the linker where it stored the values. The end of .text was wrong: .rodata is there. */
  _sidata = LOADADDR(.data);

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
