ENTRY(reset_handler)

/* Declare the Pico's memories here. */

INCLUDE layout.ld
