SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.*) } > FLASH

  .rodata :
  {
    *(.rodata .rodata.*)
  } > FLASH
  .constants : { *(.srodata*) INPUT_SECTION_FLAGS(!SHF_WRITE) *(.lc.*) } > FLASH
  .notes : { *(.swift_modhash) *(.swift1_autolink_entries) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  .ARM.extab : { *(.ARM.extab*) } > FLASH
  .eh_frame : { *(.eh_frame) } > FLASH

  .data : ALIGN(4)
  {
    _sdata = .;
    *(.data*) *(.sdata*) *(.got*) *(.lc.*)
    . = ALIGN(4);
    _edata = .;
  } > RAM AT> FLASH
  _sidata = LOADADDR(.data);

  .bss (NOLOAD) : ALIGN(4)
  {
    _sbss = .;
    *(.sbss*) *(.bss*)
    . = ALIGN(4);
    _ebss = .;
  } > RAM

  _estack = ORIGIN(RAM) + LENGTH(RAM);
}
