// No list at all: marks the pixels that are still to do in the picture, and sweeps until none is left.
#include <stdbool.h>

#include "picture.h"

enum { PENDING = 2 };

static void mark(int x, int y) {
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && picture[y][x] == WARM) picture[y][x] = PENDING;
}

uint32_t erase_patch(int x, int y) {
    uint32_t pixels = 0;
    mark(x, y);
    for (bool again = true; again;) {
        again = false;
        for (y = 0; y < HEIGHT; y++) {
            for (x = 0; x < WIDTH; x++) {
                if (picture[y][x] != PENDING) continue;
                picture[y][x] = COLD;
                pixels++;
                again = true;
                mark(x + 1, y);
                mark(x - 1, y);
                mark(x, y + 1);
                mark(x, y - 1);
            }
        }
    }
    return pixels;
}
