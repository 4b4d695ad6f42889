#include "watchdog.h"

#include <stdint.h>

#include "watchdog_registers.h"

enum { LOCKED = 0 };

void watchdog_init(void) {
    REG(TIMG0_WDTWPROTECT) = WDT_UNLOCK_KEY;
    REG(TIMG0_WDTCONFIG0) &= ~(TIMG_WDT_EN | TIMG_WDT_FLASHBOOT_MOD_EN);
    REG(TIMG0_WDTCONFIG0) |= TIMG_WDT_CONF_UPDATE_EN;
    REG(TIMG0_WDTWPROTECT) = LOCKED;

}

void watchdog_feed(void) {
    REG(LP_WDT_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_FEED) = LP_WDT_FEED_NOW;
    REG(LP_WDT_WPROTECT) = LOCKED;
}
