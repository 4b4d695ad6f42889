#pragma once

#include <stdint.h>

// A sample has ten bits, and swings either side of silence.
enum { SILENCE = 512, HIGHEST_SAMPLE = 1023 };

/// The volume is in quarters, from 0 to 40, so 4 changes nothing. The result is a sample too.
uint32_t amplify(uint32_t sample, uint32_t volume);
