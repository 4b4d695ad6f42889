ENTRY(reset_handler)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000100, LENGTH = 2048K - 256
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

SECTIONS
{
  /* A Cortex-M starts from the vector table, so that comes first. */
  .vectors : { KEEP(*(.vectors)) } > FLASH

  .text :
  {
    KEEP(*(.boot))
    *(.text .text.*)
    *(.rodata .rodata.*)
    . = ALIGN(4);
  } > FLASH

  .data : ALIGN(4) { _sdata = .; *(.data .data.*) . = ALIGN(4); _edata = .; } > RAM AT> FLASH
  _sidata = LOADADDR(.data);
  .bss (NOLOAD) : ALIGN(4) { _sbss = .; *(.bss .bss.* COMMON) . = ALIGN(4); _ebss = .; } > RAM
  _estack = ORIGIN(RAM) + LENGTH(RAM);

  /DISCARD/ : { *(.ARM.exidx*) }
}
