#include "board.h"

void read_group(void);

// ANCHOR: paint
extern uint32_t _sheap[], _estack[];
enum { PAINT = 0x5AFE57AC, MARGIN = 32 };

// Fills the free RAM, stopping a little short of the frames that are in use.
__attribute__((noinline)) static void paint_stack(void) {
    uintptr_t end = (uintptr_t)__builtin_frame_address(0) - MARGIN;
    for (volatile uint32_t *word = _sheap; (uintptr_t)word < end; word++) {
        *word = PAINT;
    }
}

static uint32_t deepest_stack(void) {
    const volatile uint32_t *word = _sheap;
    while (*word == PAINT) {
        word++;
    }
    return (uintptr_t)_estack - (uintptr_t)word;
}
// ANCHOR_END: paint

int main(void) {
    paint_stack();
    while (serial_read_byte() != '(') {}
    read_group();
    serial_write_text("\npaint is gone to a depth of ");
    serial_write_decimal(deepest_stack());
    serial_write_byte('\n');
    return 0;
}
