SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  /* reset_handler clears from _sbss to _ebss, so the two must enclose every variable. */
  .bss (NOLOAD) : ALIGN(4)
  {
    _sbss = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    . = ALIGN(4);
    _ebss = .;
  } > RAM

  /* The stack grows downwards, so it starts just past the last byte of RAM. */
  _estack = ORIGIN(RAM) + LENGTH(RAM);
}
