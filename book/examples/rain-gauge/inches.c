#include "board.h"

// Tenths of a millimetre to hundredths of an inch.
int main(void) {
    uint32_t rain = serial_read_decimal();
#ifdef WITH_DOUBLE
    serial_write_decimal((uint32_t)(rain / 2.54 + 0.5));
#else
    serial_write_decimal((rain * 100 + 127) / 254);
#endif
    serial_write_byte('\n');
    return 0;
}
