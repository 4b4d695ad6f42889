#include "board.h"

uint32_t colour = 0x00c0ffee;
uint32_t presses;

int main(void) {
    serial_write_hex(colour);
    serial_write_text(" ");
    serial_write_hex(presses);
    serial_write_text("\n");
    return 0;
}
