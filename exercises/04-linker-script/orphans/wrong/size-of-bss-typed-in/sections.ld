SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.*) } > FLASH

  /* RISC-V's small data, .srodata, .sdata and .sbss, goes with its ordinary counterpart. */
  .rodata :
  {
    *(.rodata .rodata.* .srodata .srodata.*)
    *(.lc.curve) /* never written */
  } > FLASH

  /* Marked writable, but the linker fills it in and nothing changes it. */
  .got : { *(.got .got.*) } > FLASH

  .data : ALIGN(4)
  {
    _sdata = .;
    *(.data .data.* .sdata .sdata.*)
    *(.lc.offset) /* written, and has a first value, so start-up must copy it */
    . = ALIGN(4);
    _edata = .;
  } > RAM AT> FLASH
  _sidata = LOADADDR(.data);

  .bss (NOLOAD) : ALIGN(4)
  {
    _sbss = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    . = ALIGN(4);
    _ebss = _sbss + 16K;
  } > RAM

  _estack = ORIGIN(RAM) + LENGTH(RAM);

  /* Nothing on the chip unwinds the stack or reads Swift's notes. */
  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame* .swift_modhash .swift1_autolink_entries) }
}
