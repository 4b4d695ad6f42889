#include "board.h"

uint32_t beat = 0xC0FFEE00;

int main(void) {
    for (;;) {
        serial_write_hex(beat++);
        serial_write_text("\n");
        led_set(beat % 2 == 1);
        timer_sleep_ms(500);
    }
}
