// From reset to main. This file takes the place of the board's.
#include "board.h"

// Declared as arrays, so that each name stands for its address. Nothing is stored in them.
extern const uint8_t _data_load[];
extern uint8_t _data_start[], _data_end[], _bss_start[], _bss_end[];

int main(void);

__attribute__((noreturn)) void reset_handler(void) {
    // A byte at a time. The script promises no alignment: a word could fault on the Pico, and on
    // either chip the last one could spill into a record. Each end is one past the last byte, and
    // testing first makes an empty section no special case.
    const uint8_t *stored = _data_load;
    for (uint8_t *byte = _data_start; byte < _data_end; byte++) {
        *byte = *stored++;
    }
    // Minds the end of .bss, but takes its start to be a multiple of 4.
    uint8_t *byte = _bss_start;
    for (; _bss_end - byte >= 4; byte += 4) {
        *(uint32_t *)byte = 0;
    }
    for (; byte < _bss_end; byte++) {
        *byte = 0;
    }

    chip_init();
    main();
    sleep_forever();
}
