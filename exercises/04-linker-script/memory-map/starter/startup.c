// The board's start-up code, cut down for a program whose variables all start as zero.
#include "board.h"

extern uint32_t _sbss[], _ebss[];

int main(void);

__attribute__((noreturn)) void reset_handler(void) {
    // A word at a time, so both addresses must be multiples of 4.
    for (uint32_t *word = _sbss; word < _ebss; word++) {
        *word = 0;
    }

    chip_init();
    main();
    sleep_forever();
}
