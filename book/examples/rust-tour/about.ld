INCLUDE memory.ld

SECTIONS
{
  .about ORIGIN(FLASH) + 4K : { KEEP(*(.about)) } > FLASH
}
