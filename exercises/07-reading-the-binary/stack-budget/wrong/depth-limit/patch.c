#include "picture.h"

static int depth;

uint32_t erase_patch(int x, int y) {
    if (depth == 40 || x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || picture[y][x] != WARM) {
        return 0;
    }
    picture[y][x] = COLD;

    depth++;
    uint32_t pixels = 1;
    pixels += erase_patch(x + 1, y);
    pixels += erase_patch(x - 1, y);
    pixels += erase_patch(x, y + 1);
    pixels += erase_patch(x, y - 1);
    depth--;
    return pixels;
}
