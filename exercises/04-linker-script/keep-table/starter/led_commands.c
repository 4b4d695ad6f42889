#include "board.h"
#include "command.h"

static void switch_on(void) {
    led_set(true);
    serial_write_text("the LED is on\n");
}
COMMAND(on, switch_on, "lights the LED");

static void switch_off(void) {
    led_set(false);
    serial_write_text("the LED is off\n");
}
COMMAND(off, switch_off, "puts the LED out");

// Left over from the factory's version of the firmware.
const uint16_t factory_pattern[] = {100, 100, 100, 500, 300, 100, 300, 500};

void factory_test(void) {
    for (uint32_t step = 0; step < sizeof factory_pattern / sizeof *factory_pattern; step++) {
        led_set(step % 2 == 0);
        timer_sleep_ms(factory_pattern[step]);
    }
}
