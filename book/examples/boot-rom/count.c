#include "board.h"

int main(void) {
    for (uint32_t count = 1; count <= 5; count++) {
        serial_write_decimal(count);
        serial_write_text("\n");
        timer_sleep_ms(250);
    }
    return 0;
}
