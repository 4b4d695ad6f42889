/* The vending machine's layout. The board's memory.ld includes it in place of the usual one. */

SECTIONS
{
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  .text :
  {
    *(.text .text.*)
    *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
    _text_end = .;
  } > FLASH

  /* The firmware's version, for the service engineer's tool. */
  .version : { BYTE(2) BYTE(0) BYTE(7) } > FLASH

  /* Each record survives a reset, as long as the power stays on and start-up leaves it alone. */
  .coin_record (NOLOAD) : { _ram_start = .; . += 5; } > RAM

  .data : AT(LOADADDR(.version) + SIZEOF(.version))
  {
    _data_start = .;
    *(SORT_BY_ALIGNMENT(.data*) SORT_BY_ALIGNMENT(.sdata*))
    _data_end = .;
  } > RAM
  _data_load = LOADADDR(.data);

  .door_record (NOLOAD) : { . += 7; } > RAM

  .bss (NOLOAD) :
  {
    _bss_start = .;
    *(SORT_BY_ALIGNMENT(.bss*) SORT_BY_ALIGNMENT(.sbss*) COMMON)
    _bss_end = .;
  } > RAM

  .fault_record (NOLOAD) : { . += 9; _ram_end = .; } > RAM

  _estack = ORIGIN(RAM) + LENGTH(RAM);

  /DISCARD/ : { *(.ARM.exidx* .eh_frame*) }
}
