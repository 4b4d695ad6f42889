#include "board.h"

_Alignas(4) const uint8_t bytes[] = {1, 2, 3, 4, 5};
// volatile, or the compiler would see that the address is odd and read single bytes.
const uint8_t *volatile second = bytes + 1;

int main(void) {
    serial_write_hex(*(const uint32_t *)second);
    serial_write_text("\n");
    return 0;
}
