// From reset to main. This file takes the place of the board's.
#include "board.h"

extern const uint8_t _data_load[];
extern uint8_t _data_start[], _data_end[], _ram_start[], _ram_end[];

int main(void);

__attribute__((noreturn)) void reset_handler(void) {
    for (uint8_t *byte = _ram_start; byte < _ram_end; byte++) {
        *byte = 0;
    }
    const uint8_t *stored = _data_load;
    for (uint8_t *byte = _data_start; byte < _data_end; byte++) {
        *byte = *stored++;
    }

    chip_init();
    main();
    sleep_forever();
}
