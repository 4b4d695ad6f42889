// Text and numbers over the serial port, for a small fraction of the cost of printf.
#include "board.h"

void serial_write_text(const char *text) {
    while (*text != '\0') {
        serial_write_byte((uint8_t)*text++);
    }
}

// Subtracts instead of dividing. The Pico's core has no divide instruction, and the routine that
// stands in for it is larger than this whole file.
void serial_write_decimal(uint32_t value) {
    static const uint32_t powers_of_ten[] = {
        1000000000, 100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1,
    };
    uint32_t rest = value;
    for (const uint32_t *power = powers_of_ten; *power > 1; power++) {
        uint8_t digit = '0';
        for (; rest >= *power; rest -= *power) {
            digit++;
        }
        if (value >= *power) { // no leading zeros
            serial_write_byte(digit);
        }
    }
    serial_write_byte((uint8_t)('0' + rest));
}

void serial_write_hex(uint32_t value) {
    for (int shift = 28; shift >= 0; shift -= 4) {
        uint32_t digit = (value >> shift) % 16;
        serial_write_byte((uint8_t)(digit < 10 ? '0' + digit : 'a' + digit - 10));
    }
}

static bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

uint32_t serial_read_decimal(void) {
    uint8_t byte;
    do {
        byte = serial_read_byte();
    } while (!is_digit(byte));

    uint32_t value = 0;
    for (; is_digit(byte); byte = serial_read_byte()) {
        value = value * 10 + (uint32_t)(byte - '0');
    }
    return value;
}
