// A picture arrives as 24 numbers, one for each row, with a bit for each pixel.
#include "board.h"
#include "picture.h"

uint8_t picture[HEIGHT][WIDTH];

static void read_picture(void) {
    for (int y = 0; y < HEIGHT; y++) {
        uint32_t row = serial_read_decimal();
        for (int x = 0; x < WIDTH; x++) {
            picture[y][x] = row >> x & 1 ? WARM : COLD;
        }
    }
}

int main(void) {
    for (;;) {
        read_picture();
        serial_write_text("patches:");
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (picture[y][x] == WARM) {
                    serial_write_byte(' ');
                    serial_write_decimal(erase_patch(x, y));
                }
            }
        }
        serial_write_byte('\n');
    }
}
