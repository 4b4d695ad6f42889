// A watchdog resets the chip unless it is fed in time. Three are running when the boot ROM hands
// over, and the first bites in under a second. Each ignores writes until it is unlocked.
#include <stdint.h>

#include "registers.h"

enum { LOCKED = 0 };

// Clearing the enable bit would not do: it is clear already. What keeps the watchdog running is
// its "flash boot" bit, so the whole register is cleared.
static void stop_timer_group_watchdog(uintptr_t lock, uintptr_t config) {
    REG(lock) = WDT_UNLOCK_KEY;
    REG(config) = 0;
    REG(config) = TIMG_WDT_CONF_UPDATE_EN;
    REG(lock) = LOCKED;
}

static void stop_rtc_watchdog(void) {
    REG(LP_WDT_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_CONFIG0) = 0;
    REG(LP_WDT_WPROTECT) = LOCKED;
}

static void let_super_watchdog_feed_itself(void) {
    REG(LP_WDT_SWD_WPROTECT) = WDT_UNLOCK_KEY;
    REG(LP_WDT_SWD_CONFIG) |= LP_WDT_SWD_AUTO_FEED_EN;
    REG(LP_WDT_SWD_WPROTECT) = LOCKED;
}

void watchdog_init(void) {
    stop_timer_group_watchdog(TIMG0_WDTWPROTECT, TIMG0_WDTCONFIG0);
    stop_rtc_watchdog();
    let_super_watchdog_feed_itself();
    // The ROM does not start this fourth one, but an earlier program may have.
    stop_timer_group_watchdog(TIMG1_WDTWPROTECT, TIMG1_WDTCONFIG0);
}
