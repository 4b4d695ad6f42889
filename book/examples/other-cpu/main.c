#include "board.h"

uint32_t width_of(uint32_t number);

int main(void) {
    serial_write_text("1000 takes ");
    serial_write_decimal(width_of(1000));
    serial_write_text(" bits\n");
    return 0;
}
