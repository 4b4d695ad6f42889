INCLUDE memory.ld

SECTIONS
{
  .serial_number ORIGIN(FLASH) + 1M : { KEEP(*(.serial_number)) } > FLASH
}
