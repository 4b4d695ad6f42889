// From reset to main. This file takes the place of the board's.
#include "board.h"

extern const uint32_t _data_load[];
extern uint32_t _data_start[], _data_end[], _bss_start[], _bss_end[];

int main(void);

__attribute__((noreturn)) void reset_handler(void) {
    const uint32_t *stored = _data_load;
    for (uint32_t *word = _data_start; word < _data_end; word++) {
        *word = *stored++;
    }
    for (uint32_t *word = _bss_start; word < _bss_end; word++) {
        *word = 0;
    }

    chip_init();
    main();
    sleep_forever();
}
