#pragma once

#include <stdint.h>

enum { WIDTH = 32, HEIGHT = 24 };
enum { COLD = 0, WARM = 1 };

extern uint8_t picture[HEIGHT][WIDTH];

/// Makes the warm pixel at (x, y) cold, with every warm pixel that is joined to it by steps up, down,
/// left or right. Returns how many pixels that was.
uint32_t erase_patch(int x, int y);
