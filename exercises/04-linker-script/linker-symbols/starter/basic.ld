INCLUDE memory.ld

_stack_size = 4K;

/* The last page of flash is left free for settings. */
_esettings = ORIGIN(FLASH) + LENGTH(FLASH);
_ssettings = _esettings - 4K;

/* Adds one rule to those of the board's script. */
SECTIONS
{
  .model : ALIGN(4) { _model = .; LONG(1200) } > FLASH
}
INSERT AFTER .rodata;
