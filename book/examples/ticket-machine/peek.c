#include "board.h"

extern uint32_t _label;
extern char _paper_width[];

static void show(const char *text, uint32_t value) {
    serial_write_hex(value);
    serial_write_text(text);
}

int main(void) {
    show("  &_label\n", (uintptr_t)&_label);
    show("  _label\n", _label);
    show("  _paper_width\n", (uintptr_t)_paper_width);
    return 0;
}
