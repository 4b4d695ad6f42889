// What the Pico's drivers share with each other.
#pragma once

// The crystal. chip.c runs every clock straight from it.
enum { CLOCK_MHZ = 12 };

void serial_init(void);
