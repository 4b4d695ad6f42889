// The bridging header: the board, and the wheel that this model is built for.
#pragma once

#include "board.h"

#ifndef WHEEL_MM
#define WHEEL_MM 1590 // the prototype's
#endif

static inline uint32_t wheel_millimetres(void) {
    return WHEEL_MM;
}
