// The start-up code of every jig on the line. It takes the place of the board's.
#include "board.h"

extern uint32_t _sidata[], _sdata[], _edata[], _sbss[], _ebss[];

// What main returns.
enum { SHIP = 0, SCRAP = 1, SORT_BY_HAND = 2 };
int main(void);

// Not every jig measures something, so this does nothing unless a jig brings its own.
__attribute__((weak)) void jig_set_limits(uint32_t nominal, uint32_t tolerance) {}

static const char *action_for(int status) {
    switch (status) {
    case SHIP: return "ship the batch\n";
    case SCRAP: return "scrap the batch\n";
    case SORT_BY_HAND: return "sort the batch by hand\n";
    default: return "main returned an unknown status\n";
    }
}

__attribute__((noreturn)) void reset_handler(void) {
    const uint32_t *stored = _sidata;
    for (uint32_t *word = _sdata; word < _edata; word++) {
        *word = *stored++;
    }
    for (uint32_t *word = _sbss; word < _ebss; word++) {
        *word = 0;
    }
    chip_init();

    uint32_t nominal = serial_read_decimal();
    uint32_t tolerance = serial_read_decimal();
    jig_set_limits(nominal, tolerance);

    serial_write_text(action_for(main()));
    sleep_forever();
}
