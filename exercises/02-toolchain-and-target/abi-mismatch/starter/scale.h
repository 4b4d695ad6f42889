// The load cell's driver. This is Swift's bridging header too.
#pragma once

#include "board.h"

enum scale_unit { SCALE_GRAMS, SCALE_OUNCES };
enum scale_status { SCALE_STEADY, SCALE_EMPTY, SCALE_OVERLOAD };

struct scale_reading {
    enum scale_status status;
    enum scale_unit unit; // the caller sets this, and the driver sets the rest
    uint16_t sequence;
    int32_t weight;
};

/// Turns a count from the load cell into a weight, in the unit that `reading` asks for.
void scale_convert(uint32_t count, struct scale_reading *reading);
