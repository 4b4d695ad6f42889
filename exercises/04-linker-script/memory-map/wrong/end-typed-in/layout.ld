SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  /* Each function and each variable has a section of its own, such as .text.main: hence the .* */
  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH

  /* reset_handler clears from _sbss to _ebss, so the two must enclose every variable. */
  .bss (NOLOAD) : ALIGN(4)
  {
    _sbss = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    . = ALIGN(4);
  } > RAM
  _ebss = _sbss + 104;

  /* The stack grows downwards, so it starts just past the last byte of RAM. */
  _estack = ORIGIN(RAM) + LENGTH(RAM);
}
