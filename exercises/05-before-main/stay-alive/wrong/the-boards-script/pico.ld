ENTRY(reset_handler)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

/* The board's sections.ld, pasted. */
SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH
  .text : ALIGN(4)
  {
    *(.text .text.*)
    *(.glue_7 .glue_7t .vfp11_veneer .v4_bx .iplt)
    . = ALIGN(4);
  } > FLASH
  .rodata : ALIGN(4)
  {
    *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
  } > FLASH
  .data.rel.ro : ALIGN(8) { *(.data.rel.ro .data.rel.ro.*) } > FLASH
  .got : ALIGN(8) { *(.got .got.plt .igot.plt) } > FLASH
  .rel.dyn : { *(.rel.* .rela.*) } > FLASH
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
  _sheap = _ebss;
  _estack = ORIGIN(RAM) + LENGTH(RAM);
  /DISCARD/ :
  {
    *(.ARM.exidx* .ARM.extab* .eh_frame*)
    *(.swift_modhash .swift1_autolink_entries .note.GNU-stack)
  }
}
