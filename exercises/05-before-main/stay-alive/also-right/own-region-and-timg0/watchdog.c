#include <stdint.h>

#include "watchdog_registers.h"

// From the reference manual: how many ticks of the 40 MHz crystal TIMG0 waits for.
#define TIMG0_WDTCONFIG2 0x60008050

// Keeps TIMG0, with more patience, and stops the other two.
void watchdog_init(void) {
    REG(TIMG0_WDTWPROTECT) = WDT_UNLOCK_KEY;
    REG(TIMG0_WDTCONFIG2) = 3 * 40000000;
    REG(TIMG0_WDTCONFIG0) |= TIMG_WDT_CONF_UPDATE_EN;

    REG(LP_WDT_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_CONFIG0) &= ~LP_WDT_FLASHBOOT_MOD_EN;
    REG(LP_WDT_SWD_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_SWD_CONFIG) |= LP_WDT_SWD_DISABLE;
}

void watchdog_feed(void) {
    REG(TIMG0_WDTFEED) = 1;
}
