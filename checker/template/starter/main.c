#include "board.h"

uint32_t count_bits(uint32_t value);

int main(void) {
  for (;;) {
    serial_write_decimal(count_bits(serial_read_decimal()));
    serial_write_byte('\n');
  }
}
