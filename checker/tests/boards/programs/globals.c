// Large and small globals of odd sizes, and arithmetic that needs libgcc.
#include "board.h"

volatile char letters[13] = "abc", one = 1;
volatile char zeros[101], zero;

static void show(uint32_t value) {
    serial_write_byte(' ');
    serial_write_decimal(value);
}

int main(void) {
    serial_write_text((const char *)letters);
    show(one);
    show(zero);
    show(zeros[0] | zeros[100]);
    uint32_t divisor = serial_read_decimal();
    show(1000 / divisor);
    show(1000 % divisor);
    show((uint32_t)(((uint64_t)one << 32) / divisor));
    serial_write_byte('\n');
    return 0;
}
