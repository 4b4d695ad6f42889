/* Where each kind of section goes. The script that includes this one declares FLASH and RAM. */

SECTIONS
{
  /* The boot ROM starts with the first bytes of flash. No code refers to them, and on the Pico
     none refers to the vector table: without KEEP, --gc-sections would remove both. */
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  .text : ALIGN(4)
  {
    *(.text .text.*)
    *(.glue_7 .glue_7t .vfp11_veneer .v4_bx .iplt) /* GNU ld's own stubs, normally empty */
    . = ALIGN(4);
  } > FLASH

  /* RISC-V compilers put small variables apart, in .srodata, .sdata and .sbss. */
  .rodata : ALIGN(4)
  {
    *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
  } > FLASH

  /* Constants that hold addresses. They are marked writable so that a desktop's loader can patch
     them. Here the linker knows every address, so they stay in flash and cost no RAM. */
  .data.rel.ro : ALIGN(8) { *(.data.rel.ro .data.rel.ro.*) } > FLASH
  .got : ALIGN(8) { *(.got .got.plt .igot.plt) } > FLASH

  /* GNU ld prepares lists of patches for such a loader. They come out empty. */
  .rel.dyn : { *(.rel.* .rela.*) } > FLASH

  /* Variables with a first value live in RAM, but the values are stored in flash.
     reset_handler copies them a word at a time, hence the alignment. */
  .data : ALIGN(4)
  {
    _sdata = .;
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(4);
    _edata = .;
  } > RAM AT> FLASH
  _sidata = LOADADDR(.data);

  /* Variables that start as zero take no flash: reset_handler clears them. */
  .bss (NOLOAD) : ALIGN(4)
  {
    _sbss = .;
    *(.bss .bss.* .sbss .sbss.* COMMON)
    . = ALIGN(4);
    _ebss = .;
  } > RAM

  /* The stack grows down from the top of RAM and may use everything above the static data. */
  _sheap = _ebss;
  _estack = ORIGIN(RAM) + LENGTH(RAM);

  /* Tables for unwinding exceptions, and notes for a desktop's linker and loader. */
  /DISCARD/ :
  {
    *(.ARM.exidx* .ARM.extab* .eh_frame*)
    *(.swift_modhash .swift1_autolink_entries .note.GNU-stack)
  }

  /* The rest is for debuggers and other tools. It stays in the ELF and never reaches the chip. */
  .symtab 0 : { *(.symtab) }
  .strtab 0 : { *(.strtab) }
  .shstrtab 0 : { *(.shstrtab) }
  .comment 0 : { *(.comment) }
  .ARM.attributes 0 : { *(.ARM.attributes) }
  .riscv.attributes 0 : { *(.riscv.attributes) }
  .swift_ast 0 : { *(.swift_ast) }
  .debug_abbrev 0 : { *(.debug_abbrev) }
  .debug_addr 0 : { *(.debug_addr) }
  .debug_aranges 0 : { *(.debug_aranges) }
  .debug_frame 0 : { *(.debug_frame) }
  .debug_info 0 : { *(.debug_info) }
  .debug_line 0 : { *(.debug_line) }
  .debug_line_str 0 : { *(.debug_line_str) }
  .debug_loc 0 : { *(.debug_loc) }
  .debug_loclists 0 : { *(.debug_loclists) }
  .debug_names 0 : { *(.debug_names) }
  .debug_pubnames 0 : { *(.debug_pubnames) }
  .debug_pubtypes 0 : { *(.debug_pubtypes) }
  .debug_ranges 0 : { *(.debug_ranges) }
  .debug_rnglists 0 : { *(.debug_rnglists) }
  .debug_str 0 : { *(.debug_str) }
  .debug_str_offsets 0 : { *(.debug_str_offsets) }
}
