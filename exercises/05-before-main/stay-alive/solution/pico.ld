ENTRY(reset_handler)

MEMORY
{
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

SECTIONS
{
  /* The ROM takes the first 256 bytes of flash for boot2, whatever they are. boot2 has just
     that size, and looks for the vector table straight after itself. */
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : { KEEP(*(.vectors)) } > FLASH

  .text :
  {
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

ASSERT(ADDR(.vectors) == 0x10000100, "boot2 expects the vector table at 0x10000100")
