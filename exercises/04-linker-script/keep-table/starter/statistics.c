// Only in the build `extended`.
#include "board.h"
#include "command.h"

static uint32_t highest;

static void record(void) {
    uint32_t value = serial_read_decimal();
    highest = value > highest ? value : highest;
}
COMMAND(record, record, "takes note of a number");

static void show_highest(void) {
    serial_write_decimal(highest);
    serial_write_byte('\n');
}
COMMAND(max, show_highest, "shows the highest number so far");
