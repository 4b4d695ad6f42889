#include "board.h"

uint32_t day_of_year(uint32_t month, uint32_t day);

int main(void) {
    uint32_t month = serial_read_decimal();
    serial_write_decimal(day_of_year(month, serial_read_decimal()));
    serial_write_byte('\n');
    return 0;
}
