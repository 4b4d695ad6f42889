// Reads pairs of numbers, a volume and a sample, and prints what would go to the loudspeaker.
#include "board.h"
#include "volume.h"

int main(void) {
    serial_write_text("ready\n");
    for (;;) {
        uint32_t volume = serial_read_decimal();
        uint32_t sample = serial_read_decimal();
        serial_write_decimal(amplify(sample, volume));
        serial_write_byte('\n');
    }
}
