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
    uint32_t pixels = 0;
    // Takes the newest first, so entries are used again, and 256 are enough for most pictures.
    while (found_count > 0) {
        found_count--;
        x = found[found_count].x;
        y = found[found_count].y;
        pixels++;
        visit(x + 1, y);
        visit(x - 1, y);
        visit(x, y + 1);
        visit(x, y - 1);
    }
    return pixels;
}
