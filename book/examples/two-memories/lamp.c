#include "board.h"

// ANCHOR: variables
// The eye is not linear: these look like sixteen even steps of brightness.
uint32_t steps[16] = {
    0, 169, 778, 1900, 3578, 5845, 8730, 12254,
    16439, 21301, 26858, 33124, 40112, 47835, 56306, 65535,
};

const char *label = "duty ";
uint8_t pixels[200];
uint8_t mask[100] = {1};
// ANCHOR_END: variables

int main(void) {
    for (;;) {
        uint32_t pixel = serial_read_decimal() % 128;
        pixels[pixel] += mask[pixel / 2]++;
        serial_write_text(label);
        serial_write_decimal(steps[pixels[pixel] % 16]);
        serial_write_byte('\n');
    }
}
