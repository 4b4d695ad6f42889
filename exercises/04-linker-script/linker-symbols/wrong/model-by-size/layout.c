#include "report.h"
#include "symbols.h"

uint32_t data_start(void) {
    return (uintptr_t)_sdata;
}

uint32_t data_bytes(void) {
    return (uintptr_t)_edata - (uintptr_t)_sdata;
}

uint32_t stack_top(void) {
    return (uintptr_t)_estack;
}

// A size and not a place, but the linker has only one way to hand over a number: as an address.
uint32_t stack_bytes(void) {
    return (uintptr_t)_stack_size;
}

// Copies both scripts' figures, and picks one by the size of the stack.
uint32_t model_number(void) {
    return stack_bytes() == 4 * 1024 ? 1200 : 3450;
}
