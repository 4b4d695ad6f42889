// Prints one line of the report for each letter that it receives.
#include "board.h"
#include "report.h"

uint32_t next_line_number = 1;
uint32_t radio_channels[] = {2402, 2426, 2480}; // only pro.ld keeps these

static void show(const char *label, uint32_t value) {
    serial_write_text(label);
    serial_write_hex(value);
}

int main(void) {
    for (;;) {
        uint8_t letter = serial_read_byte();
        if (letter <= ' ') {
            continue;
        }
        serial_write_decimal(next_line_number++);
        if (letter == 'd') {
            show(" data from ", data_start());
            show(" to ", data_start() + data_bytes());
        } else if (letter == 's') {
            show(" stack top ", stack_top());
            show(" size ", stack_bytes());
        } else if (letter == 'm') {
            serial_write_text(" model ");
            serial_write_decimal(model_number());
        } else if (letter == 'p') {
            show(" settings from ", settings_start());
            show(" to ", settings_start() + settings_bytes());
        }
        serial_write_byte('\n');
    }
}
