ENTRY(_start)

/* Declare the ESP32-C6's memories here. */

INCLUDE layout.ld
