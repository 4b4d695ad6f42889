// From reset to main. This file takes the place of the board's.
#include "board.h"

int main(void);

// The boot code has set the stack pointer, so local variables and calls work. Globals do not, yet.
__attribute__((noreturn)) void reset_handler(void) {
    chip_init();
    main();
    sleep_forever();
}
