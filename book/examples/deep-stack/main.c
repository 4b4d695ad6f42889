#include "board.h"

void read_group(void);

int main(void) {
    while (serial_read_byte() != '(') {}
    read_group();
    serial_write_byte('\n');
    return 0;
}
