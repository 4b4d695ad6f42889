// The sensor maker's driver. This is also Swift's bridging header.
#pragma once

#include "board.h"

/// The weight that counts as nothing.
extern uint32_t load_cell_offset;

/// Takes a raw reading from 0 to 1023, and returns the mean of the last four, in grams.
uint32_t load_cell_grams(uint32_t raw);
/// From now on, the latest weight counts as nothing.
void load_cell_tare(void);
