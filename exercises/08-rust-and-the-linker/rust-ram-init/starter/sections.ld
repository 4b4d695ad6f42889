SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH

  .data :
  {
    _sdata = .;
    *(.data .data.* .sdata .sdata.*)
    _edata = .;
  } > RAM AT> FLASH
  _sidata = LOADADDR(.data);

  /* Neither copied nor cleared, so it keeps its contents for as long as the power is on. */
  .noinit (NOLOAD) : { *(.noinit) } > RAM

  .bss (NOLOAD) :
  {
    _sbss = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    _ebss = .;
  } > RAM

  /* Code that runs from RAM, where it never has to wait for the flash. */
  .ramcode :
  {
    _sramcode = .;
    *(.ramcode)
    _eramcode = .;
  } > RAM AT> FLASH
  _siramcode = LOADADDR(.ramcode);

  _sheap = _eramcode;
  _estack = ORIGIN(RAM) + LENGTH(RAM);

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame*) }
}
