// From reset to main. This file takes the place of the board's.
#include <stddef.h>

#include "board.h"

extern char _data_load, _data_start, _data_end, _bss_start, _bss_end;

// These use no global variables, so they work this early.
void *memcpy(void *destination, const void *source, size_t count);
void *memset(void *destination, int value, size_t count);

int main(void);

__attribute__((noreturn)) void reset_handler(void) {
    memset(&_bss_start, 0, (uintptr_t)&_bss_end - (uintptr_t)&_bss_start);
    memcpy(&_data_start, &_data_load, (uintptr_t)&_data_end - (uintptr_t)&_data_start);

    chip_init();
    main();
    sleep_forever();
}
