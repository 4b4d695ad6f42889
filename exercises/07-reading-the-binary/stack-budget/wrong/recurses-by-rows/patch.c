#include "picture.h"

// Recurses once for each run of pixels, and not for each pixel. That is shallow for most pictures.
uint32_t erase_patch(int x, int y) {
    if (y < 0 || y >= HEIGHT || picture[y][x] != WARM) {
        return 0;
    }
    int left = x, right = x;
    while (left > 0 && picture[y][left - 1] == WARM) left--;
    while (right < WIDTH - 1 && picture[y][right + 1] == WARM) right++;
    for (x = left; x <= right; x++) picture[y][x] = COLD;

    uint32_t pixels = (uint32_t)(right - left + 1);
    for (x = left; x <= right; x++) {
        pixels += erase_patch(x, y - 1);
        pixels += erase_patch(x, y + 1);
    }
    return pixels;
}
