_paper_width = 58;

SECTIONS
{
  .label : ALIGN(16)
  {
    _label = .;
    LONG(0x0102)
    . = ALIGN(16);
  } > FLASH = 0xFFFFFFFF
}
INSERT AFTER .rodata;
