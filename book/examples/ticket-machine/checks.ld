SECTIONS
{
  .checks : ALIGN(4)
  {
    _schecks = .;
    KEEP(*(SORT(.checks.*)))
    _echecks = .;
  } > FLASH
}
