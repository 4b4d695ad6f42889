// The three watchdogs that are running when the ESP32-C6's boot ROM hands over.
// Under each address come the masks of its fields. REG and BIT are from bits.h.
#pragma once

#include "bits.h"

// A watchdog ignores all writes, feeding too, unless its own WPROTECT register holds this key.
// Any other value there locks it.
#define WDT_UNLOCK_KEY                  0x50D83AA1

// TIMG0's watchdog bites after about 0.65 s. It runs while either of its two EN bits is set,
// but without the flash-boot bit it bites only if STG0_RESET is set too.
#define TIMG0_WDTCONFIG0                0x60008048
#define   TIMG_WDT_EN                   BIT(31) // clear at reset
#define   TIMG_WDT_STG0_RESET           (BIT(30) | BIT(29)) // clear at reset
#define   TIMG_WDT_CONF_UPDATE_EN       BIT(22) // no change takes effect until this is written as 1
#define   TIMG_WDT_FLASHBOOT_MOD_EN     BIT(14) // set at reset
#define TIMG0_WDTFEED                   0x60008060 // any write feeds it
#define TIMG0_WDTWPROTECT               0x60008064

// The RTC watchdog bites after about 2.9 s. It runs while either of its two EN bits is set,
// but without the flash-boot bit it bites only if STG0_RESET is set too.
#define LP_WDT_CONFIG0                  0x600B1C00
#define   LP_WDT_EN                     BIT(31) // clear at reset
#define   LP_WDT_STG0_RESET             (BIT(29) | BIT(28)) // clear at reset
#define   LP_WDT_FLASHBOOT_MOD_EN       BIT(12) // set at reset
#define LP_WDT_FEED                     0x600B1C14
#define   LP_WDT_FEED_NOW               BIT(31)
#define LP_WDT_WPROTECT                 0x600B1C18

// The super watchdog (SWD) bites after just under 1 s. Keep the bits that are not named here.
#define LP_WDT_SWD_CONFIG               0x600B1C1C
#define   LP_WDT_SWD_FEED               BIT(31)
#define   LP_WDT_SWD_DISABLE            BIT(30)
#define   LP_WDT_SWD_AUTO_FEED_EN       BIT(18) // the hardware feeds it
#define LP_WDT_SWD_WPROTECT             0x600B1C20
