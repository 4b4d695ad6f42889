#include <stdio.h>
#include "board.h"

static int put(char character, FILE *stream) {
    serial_write_byte((uint8_t)character);
    return (uint8_t)character;
}

static FILE serial = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdout = &serial;
