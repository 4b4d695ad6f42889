// The symbols of the linker script. This is also Swift's bridging header.
#pragma once

#include <stdint.h>

#include "board.h"

extern uint32_t _sdata, _edata;
extern uint32_t _estack, _stack_size;
extern const uint32_t _model;
extern const uint32_t _ssettings, _esettings;
