// For the ESP32-C6 only. This file takes the place of the board's.
#include "watchdog.h"

#include <stdint.h>

#include "watchdog_registers.h"

void watchdog_init(void) {
    // Switch the watchdog off.
    REG(TIMG0_WDTCONFIG0) &= ~TIMG_WDT_EN;
}

void watchdog_feed(void) {}
