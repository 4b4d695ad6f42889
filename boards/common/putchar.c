// Swift's print sends its text here, a byte at a time.
#include "board.h"

int putchar(int character) {
    serial_write_byte((uint8_t)character);
    return (uint8_t)character;
}
