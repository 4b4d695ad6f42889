// Each line of input is an address in upper-case hexadecimal, one space, and the label's text.
#include "board.h"
#include "hex.h"

enum { LONGEST_LABEL = 200 };

static uint32_t read_address(void) {
    uint32_t address = 0;
    for (uint8_t digit = serial_read_byte(); digit != ' '; digit = serial_read_byte()) {
        address = address * 16 + (uint32_t)(digit <= '9' ? digit - '0' : digit - 'A' + 10);
    }
    return address;
}

static uint32_t read_label(uint8_t label[LONGEST_LABEL]) {
    uint32_t length = 0;
    for (uint8_t byte = serial_read_byte(); byte != '\n'; byte = serial_read_byte()) {
        if (length < LONGEST_LABEL) {
            label[length++] = byte;
        }
    }
    return length;
}

int main(void) {
    for (;;) {
        uint8_t label[LONGEST_LABEL];
        uint32_t address = read_address();
        uint32_t length = read_label(label);
        led_set(true);
        hex_write_file(address, label, length);
        led_set(false);
    }
}
