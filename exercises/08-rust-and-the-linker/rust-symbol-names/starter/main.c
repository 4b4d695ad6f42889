// Reads lines, and prints the checksums of as much of each as fits in a frame.
#include "board.h"
#include "checksum.h"

static size_t read_frame(uint8_t *frame, size_t capacity) {
    size_t length = 0;
    for (uint8_t byte; (byte = serial_read_byte()) != '\n';) {
        if (length < capacity && length < CHECKSUM(max_frame)) {
            frame[length++] = byte;
        }
    }
    return length;
}

static void print(const char *label, uint32_t value) {
    serial_write_text(label);
    serial_write_decimal(value);
}

int main(void) {
    for (;;) {
        uint8_t frame[64];
        size_t length = read_frame(frame, sizeof frame);

        uint8_t crc8 = 0;
        uint16_t crc16 = 0xffff;
        for (size_t i = 0; i < length; i++) {
            crc8 = CHECKSUM(crc8)(crc8, frame[i]);
            crc16 = CHECKSUM(crc16)(crc16, frame[i]);
        }
        print("length ", length);
        print(" crc8 ", crc8);
        print(" crc16 ", crc16);
        serial_write_byte('\n');

        AdlerSums sums = CHECKSUM(adler)(frame, length);
        print("adler ", sums.bytes);
        print(" ", sums.weighted);
        serial_write_byte('\n');
    }
}
