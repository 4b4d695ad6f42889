#include "report.h"
#include "symbols.h"

uint32_t data_start(void) {
    return _sdata;
}

uint32_t data_bytes(void) {
    return (uint32_t)(&_edata - &_sdata);
}

uint32_t stack_top(void) {
    return _estack;
}

uint32_t stack_bytes(void) {
    return _stack_size;
}

uint32_t model_number(void) {
    return _model;
}
