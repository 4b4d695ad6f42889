// Hands out a numbered ticket for each key that is pressed.
#include "board.h"

const char greeting[] = "Take a ticket\n";
uint32_t next_ticket = 100;
uint32_t tickets_today;

void start_new_day(void) {
    tickets_today = 0;
}

int main(void) {
    serial_write_text(greeting);
    while (serial_read_byte() != '\n') {
        serial_write_decimal(next_ticket++);
        serial_write_text(", today's number ");
        serial_write_decimal(++tickets_today);
        serial_write_byte('\n');
    }
    return 0;
}
