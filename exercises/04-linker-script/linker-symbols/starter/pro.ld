INCLUDE memory.ld

/* This product has more variables. EXTERN keeps them, as if some code used them. */
EXTERN(radio_channels)

_stack_size = 24K;

/* The settings come just below the last 64K of flash, which are for the radio. */
_esettings = ORIGIN(FLASH) + LENGTH(FLASH) - 64K;
_ssettings = _esettings - 16K;

/* Adds one rule to those of the board's script. */
SECTIONS
{
  .model : ALIGN(4) { _model = .; LONG(3450) } > FLASH
}
INSERT AFTER .rodata;
