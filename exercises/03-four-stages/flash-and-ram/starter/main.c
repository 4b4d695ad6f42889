// Reads three numbers at a time in place of the sensors: the pulses in a second, the vane's
// position, and for how many seconds (1 or more) the wind stays so. It reports after each.
#include "board.h"
#include "station.h"

int main(void) {
    for (;;) {
        uint8_t pulses = (uint8_t)serial_read_decimal();
        uint8_t vane = (uint8_t)serial_read_decimal();
        for (uint32_t seconds = serial_read_decimal(); seconds > 0; seconds--) {
            record_second(pulses, vane);
        }

        serial_write_text("mean ");
        serial_write_decimal(mean_speed());
        serial_write_text(" lowest ");
        serial_write_decimal(lowest_speed());
        serial_write_text(" mostly ");
        serial_write_text(prevailing_wind());
        serial_write_text("\n");
    }
}
