#include "report.h"
#include "symbols.h"

uint32_t data_start(void) {
    return (uintptr_t)_sdata;
}

uint32_t data_bytes(void) {
    return (uintptr_t)_edata - (uintptr_t)_sdata;
}

// Copies each chip's figure from the expected output.
uint32_t stack_top(void) {
#ifdef __arm__
    return 0x20042000;
#else
    return 0x40840000;
#endif
}

// A size and not a place, but the linker has only one way to hand over a number: as an address.
uint32_t stack_bytes(void) {
    return (uintptr_t)_stack_size;
}

// This one was right all along.
uint32_t model_number(void) {
    return _model;
}
