SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  .text : { *(.text .text.*) } > FLASH
  .rodata : ALIGN(256) { *(.rodata .rodata.* .srodata .srodata.*) . = ALIGN(256); } > FLASH

  /* Runs in RAM, is stored in flash. */
  .data : ALIGN(4)
  {
    _sdata = .;
    *(.ramfunc) /* start-up copies bytes, and does not care that these are code */
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(4);
    _edata = .;
  } > RAM AT> FLASH
  _sidata = ADDR(.rodata) + 256; /* its size today */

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
