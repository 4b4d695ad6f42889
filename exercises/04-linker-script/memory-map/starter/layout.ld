SECTIONS
{
  /* The chip boots from these two, so they come first. A later exercise is about KEEP. */
  .boot : { KEEP(*(.boot)) } > FLASH
  .vectors : ALIGN(256) { KEEP(*(.vectors)) } > FLASH

  /* The rest is yours. */
}
