// The boot ROM has done most of the work: the core runs from the 40 MHz crystal, the timer counts,
// and both serial ports are ready. But it has also left the watchdogs running.
#include "board.h"

void watchdog_init(void);

void chip_init(void) {
    watchdog_init();
}
