// Prints the Fletcher checksum of each line.
#include "board.h"
#include "checksums.h"

int main(void) {
    for (;;) {
        uint16_t sums = 0;
        for (uint8_t byte = serial_read_byte(); byte != '\n'; byte = serial_read_byte()) {
            sums = fletcher16(sums, byte);
        }
        serial_write_decimal(sums);
        serial_write_byte('\n');
    }
}
