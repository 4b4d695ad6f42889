#include "board.h"
#include "command.h"

static void show_hex(void) {
    serial_write_hex(serial_read_decimal());
    serial_write_byte('\n');
}
COMMAND(hex, show_hex, "shows a number in hexadecimal");

static void add(void) {
    uint32_t first = serial_read_decimal();
    serial_write_decimal(first + serial_read_decimal());
    serial_write_byte('\n');
}
COMMAND(add, add, "adds two numbers");
