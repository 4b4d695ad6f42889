// Waters a greenhouse. Each order is one digit, the number of doses, and the LED stands for the valve.
#include "board.h"
#include "watchdog.h"

enum { DOSE_MS = 2000, IDLE_MS = 500 };

static uint32_t next_order(void) {
    for (;;) {
        watchdog_feed();
        if (!serial_has_byte()) {
            timer_sleep_ms(IDLE_MS);
            continue;
        }
        uint8_t byte = serial_read_byte();
        if (byte >= '0' && byte <= '9') {
            return byte - '0';
        }
    }
}

int main(void) {
    uint32_t total = 0;
    for (;;) {
        uint32_t doses = next_order();
        led_set(true);
        if (doses == 0) {
            for (;;) {} // the hang that the watchdog is there for
        }

        for (uint32_t dose = 0; dose < doses; dose++) {
            watchdog_feed();
            timer_sleep_ms(DOSE_MS);
        }
        led_set(false);

        total += doses;
        serial_write_decimal(total);
        serial_write_text(" doses so far\n");
    }
}
