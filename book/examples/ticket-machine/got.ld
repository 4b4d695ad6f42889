SECTIONS
{
  .got : { *(.got .got.*) } > FLASH
  /DISCARD/ : { *(.swift_modhash) }
}
