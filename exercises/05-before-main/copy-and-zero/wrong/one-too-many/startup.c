// From reset to main. This file takes the place of the board's.
#include "board.h"

extern const uint8_t _data_load[];
extern uint8_t _data_start[], _data_end[], _bss_start[], _bss_end[];

int main(void);

__attribute__((noreturn)) void reset_handler(void) {
    const uint8_t *stored = _data_load;
    for (uint8_t *byte = _data_start; byte <= _data_end; byte++) {
        *byte = *stored++;
    }
    for (uint8_t *byte = _bss_start; byte <= _bss_end; byte++) {
        *byte = 0;
    }

    chip_init();
    main();
    sleep_forever();
}
