// Reads temperatures in tenths of a degree, and decides whether to heat. + and - move the target.
// A reading looks like t198.
#include "board.h"

enum { STEP = 5 };

uint32_t target = 205;
uint32_t tolerance = 10;
bool heating;

const char heater_states[2][sizeof " heater off\n"] = {" heater off\n", " heater on\n"};

__attribute__((section(".ramfunc"), noinline)) bool heater_needed(uint32_t temperature) {
    return heating ? temperature < target + tolerance : temperature + tolerance < target;
}

int main(void) {
    for (;;) {
        switch (serial_read_byte()) {
        case '+':
            target += STEP;
            break;
        case '-':
            target -= STEP;
            break;
        case 't':
            heating = heater_needed(serial_read_decimal());
            led_set(heating);
            serial_write_text("target ");
            serial_write_decimal(target);
            serial_write_text(heater_states[heating]);
            break;
        }
    }
}
