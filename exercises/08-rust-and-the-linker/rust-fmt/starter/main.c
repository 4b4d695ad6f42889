// Reads pairs of numbers: a rail, and its voltage in millivolts.
#include "board.h"

#define RAILS 4

/// Prints the row. `rail` must be less than RAILS. Returns whether the rail is out of tolerance.
bool report(uint32_t rail, uint16_t millivolts);

int main(void) {
    for (;;) {
        uint32_t rail = serial_read_decimal();
        uint32_t millivolts = serial_read_decimal();
        if (rail >= RAILS || millivolts > UINT16_MAX) {
            serial_write_text("bad reading\n");
        } else if (report(rail, (uint16_t)millivolts)) {
            serial_write_text("ALARM\n");
        }
    }
}
