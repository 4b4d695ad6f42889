#include "board.h"

uint32_t percent_left(void);

const char *unit = "%\n";
uint32_t last_percent;

int main(void) {
    last_percent = percent_left();
    serial_write_decimal(last_percent);
    serial_write_text(unit);
    return 0;
}
