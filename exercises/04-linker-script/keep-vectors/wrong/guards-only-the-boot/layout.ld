ENTRY(reset_handler)

SECTIONS
{
  .text :
  {
    /* The chip reads these two at fixed addresses, which the linker cannot know. */
    _sboot = .;
    KEEP(*(.boot))
    _eboot = .;
    . = ALIGN(256);
    _svectors = .;
    KEEP(*(.vectors))
    _evectors = .;

    /* No KEEP here: whatever is needed is reached from those two. */
    *(.text .text.*)
    *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
  } > FLASH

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

/* KEEP is content to match nothing, so check that something arrived. */
ASSERT(_eboot > _sboot, "the boot code is missing")
