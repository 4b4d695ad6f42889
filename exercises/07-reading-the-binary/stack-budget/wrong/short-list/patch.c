#include "picture.h"

static struct {
    uint8_t x, y;
} found[256];
static uint32_t found_count;

static void visit(int x, int y) {
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && picture[y][x] == WARM &&
        found_count < 256) {
        picture[y][x] = COLD;
        found[found_count].x = (uint8_t)x;
        found[found_count].y = (uint8_t)y;
        found_count++;
    }
}

uint32_t erase_patch(int x, int y) {
    found_count = 0;
    visit(x, y);
    for (uint32_t next = 0; next < found_count; next++) {
        x = found[next].x;
        y = found[next].y;
        visit(x + 1, y);
        visit(x - 1, y);
        visit(x, y + 1);
        visit(x, y - 1);
    }
    return found_count;
}
