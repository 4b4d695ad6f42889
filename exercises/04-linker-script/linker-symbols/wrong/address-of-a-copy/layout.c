#include "report.h"
#include "symbols.h"

uint32_t data_start(void) {
    return (uintptr_t)&_sdata;
}

uint32_t data_bytes(void) {
    return (uint32_t)(&_edata - &_sdata) * sizeof _sdata;
}

uint32_t stack_top(void) {
    return (uintptr_t)&_estack;
}

uint32_t stack_bytes(void) {
    return (uintptr_t)&_stack_size;
}

uint32_t model_number(void) {
    return _model;
}
