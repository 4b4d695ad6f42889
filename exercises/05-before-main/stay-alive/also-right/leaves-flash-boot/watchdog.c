// For the ESP32-C6 only. This file takes the place of the board's.
#include "watchdog.h"

#include <stdint.h>

#include "watchdog_registers.h"

enum { LOCKED = 0 };

// The program goes two seconds between feeds. Two of the watchdogs cannot wait that long, so they
// have to go. The RTC watchdog can, so it stays, to catch a hang.
void watchdog_init(void) {
    // It is the flash-boot bit that keeps this one running, and the change has to be applied.
    REG(TIMG0_WDTWPROTECT) = WDT_UNLOCK_KEY;
    REG(TIMG0_WDTCONFIG0) &= ~(TIMG_WDT_EN | TIMG_WDT_FLASHBOOT_MOD_EN);
    REG(TIMG0_WDTCONFIG0) |= TIMG_WDT_CONF_UPDATE_EN;
    REG(TIMG0_WDTWPROTECT) = LOCKED;

    REG(LP_WDT_SWD_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_SWD_CONFIG) |= LP_WDT_SWD_AUTO_FEED_EN;
    REG(LP_WDT_SWD_WPROTECT) = LOCKED;

    // Booting is over, so the RTC watchdog runs by its ordinary settings.
    REG(LP_WDT_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_CONFIG0) |= LP_WDT_EN | LP_WDT_STG0_RESET;
    REG(LP_WDT_CONFIG0) &= ~LP_WDT_FLASHBOOT_MOD_EN;
    REG(LP_WDT_WPROTECT) = LOCKED;
}

// Locking it again keeps a program that has run wild from feeding or stopping it by accident.
void watchdog_feed(void) {
    REG(LP_WDT_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_FEED) = LP_WDT_FEED_NOW;
    REG(LP_WDT_WPROTECT) = LOCKED;
}
