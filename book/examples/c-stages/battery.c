#include "battery.h"

// How full the battery is, from 0 to 100.
uint32_t percent_left(void) {
    uint32_t millivolts = read_millivolts();
    TRACE(millivolts);
    if (CELLS > 2) {
        balance_cells();
    }
    return millivolts * 100 / FULL_MILLIVOLTS;
}

void recalibrate(void) {
    discharge_fully();
}
