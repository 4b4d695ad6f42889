#include "board.h"

// Reads up to the closing bracket, and echoes each group's own letters when that group ends.
void read_group(void) {
    char letters[100];
    uint32_t count = 0;
    for (uint8_t byte = serial_read_byte(); byte != ')'; byte = serial_read_byte()) {
        if (byte == '(') {
            read_group();
        } else if (count < sizeof letters - 1) {
            letters[count++] = (char)byte;
        }
    }
    letters[count] = '\0';
    serial_write_text(letters);
}
