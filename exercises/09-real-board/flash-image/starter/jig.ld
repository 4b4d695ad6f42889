/* The board's usual layout, and then the jig's own settings. */

INCLUDE memory.ld

SECTIONS
{
  /* Flash is erased a sector at a time. In a sector of their own, the settings can be replaced
     without touching the code. */
  .settings : ALIGN(4096) { KEEP(*(.settings)) } > FLASH
}
