// Says whether the stack is where the linker script wants it, then adds up numbers.
// The number 0 asks for a test of the vector table.
#include "board.h"

extern char _estack[];

// Parks the core where a debugger can find it.
void fault_handler(void) {
    for (;;) {}
}

static void test_vector_table(void) {
#ifdef __arm__
    const uintptr_t *table = (const uintptr_t *)0x10000100;
    for (uint32_t entry = 2; entry < 16; entry++) {
        bool is_used = entry <= 3 || entry == 11 || entry >= 14;
        if (table[entry] != (is_used ? (uintptr_t)fault_handler : 0)) {
            serial_write_text("entry ");
            serial_write_decimal(entry);
            serial_write_text(is_used ? " is not fault_handler\n" : " is not zero\n");
        }
    }
#endif
    serial_write_text("tested\n");
}

int main(void) {
    char local;
    uintptr_t depth = (uintptr_t)_estack - (uintptr_t)&local;
    serial_write_text(depth < 256 ? "the stack starts at _estack\n" : "the stack is somewhere else\n");

    for (uint32_t total = 0;;) {
        uint32_t number = serial_read_decimal();
        if (number == 0) {
            test_vector_table();
        }
        total += number;
        serial_write_decimal(total);
        serial_write_byte('\n');
    }
}
