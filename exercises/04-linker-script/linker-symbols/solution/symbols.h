// The symbols of the linker script. This is also Swift's bridging header.
#pragma once

#include <stdint.h>

#include "board.h"

// Only the addresses of these mean anything. The name of an array is its address, so nobody can
// forget the &, and a difference between two char pointers is in bytes.
extern char _sdata[], _edata[];
extern char _estack[], _stack_size[];
extern char _ssettings[], _esettings[];

// The script really does store a word at this one, with LONG.
extern const uint32_t _model;

// Swift cannot import an array of unknown length, so C takes the addresses for it.
static inline uint32_t settings_start_address(void) {
    return (uintptr_t)_ssettings;
}

static inline uint32_t settings_end_address(void) {
    return (uintptr_t)_esettings;
}
