SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH

  /* The entries hold pointers, so the table must start at a multiple of 4. KEEP saves them from
     --gc-sections, and they in turn keep their functions and their strings. */
  .commands : ALIGN(4)
  {
    _scommands = .;
    KEEP(*(SORT(.commands.*)))
  } > FLASH
  _ecommands = _scommands + 60;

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
