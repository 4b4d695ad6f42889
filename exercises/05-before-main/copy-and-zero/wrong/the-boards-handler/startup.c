// The board's startup.c, pasted.
#include "board.h"

// The linker script defines these. Only their addresses mean anything.
extern uint32_t _sidata[]; // the first values of .data, in flash
extern uint32_t _sdata[], _edata[];
extern uint32_t _sbss[], _ebss[];

int main(void);

// The boot code has set the stack pointer. The rest of RAM holds garbage.
__attribute__((noreturn)) void reset_handler(void) {
    const uint32_t *stored = _sidata;
    for (uint32_t *word = _sdata; word < _edata; word++) {
        *word = *stored++;
    }
    for (uint32_t *word = _sbss; word < _ebss; word++) {
        *word = 0;
    }

    chip_init();
    main();
    sleep_forever();
}
