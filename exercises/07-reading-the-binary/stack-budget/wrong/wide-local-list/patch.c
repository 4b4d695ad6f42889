#include "picture.h"

uint32_t erase_patch(int x, int y) {
    static const int8_t steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint32_t pending[WIDTH * HEIGHT];
    uint32_t count = 0, pixels = 0;
    picture[y][x] = COLD;
    pending[count++] = (uint32_t)(y * WIDTH + x);
    while (count > 0) {
        unsigned pixel = pending[--count];
        pixels++;
        for (int i = 0; i < 4; i++) {
            unsigned column = pixel % WIDTH + steps[i][0], row = pixel / WIDTH + steps[i][1];
            if (column < WIDTH && row < HEIGHT && picture[row][column] == WARM) {
                picture[row][column] = COLD;
                pending[count++] = (uint32_t)(row * WIDTH + column);
            }
        }
    }
    return pixels;
}
