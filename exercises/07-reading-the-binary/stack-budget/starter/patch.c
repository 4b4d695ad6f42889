#include "picture.h"

uint32_t erase_patch(int x, int y) {
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || picture[y][x] != WARM) {
        return 0;
    }
    picture[y][x] = COLD;

    uint32_t pixels = 1;
    pixels += erase_patch(x + 1, y);
    pixels += erase_patch(x - 1, y);
    pixels += erase_patch(x, y + 1);
    pixels += erase_patch(x, y - 1);
    return pixels;
}
