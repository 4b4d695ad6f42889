// The other product: writes each reading as a line of CSV.
#include "decoder.h"

void on_reading(Reading reading) {
    serial_write_decimal(reading.sequence);
    serial_write_byte(',');
    serial_write_byte(reading.channel);
    serial_write_byte(',');
    serial_write_decimal(reading.value);
    serial_write_byte('\n');
}

void on_overflow(uint8_t channel) {
    serial_write_byte(',');
    serial_write_byte(channel);
    serial_write_text(",overflow\n");
}

int main(void) {
    for (;;) {
        decoder_feed(serial_read_byte());
    }
}
