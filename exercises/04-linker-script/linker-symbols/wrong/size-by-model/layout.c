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

// Copies both scripts' figures, and picks one by the product.
uint32_t stack_bytes(void) {
    return _model == 1200 ? 4 * 1024 : 24 * 1024;
}

// This one was right all along.
uint32_t model_number(void) {
    return _model;
}
