#include <stdint.h>

static uint8_t bits_in[1 << 16];

uint32_t count_bits(uint32_t value) {
  if (bits_in[1] == 0) {
    for (uint32_t i = 1; i < sizeof bits_in; i++) bits_in[i] = bits_in[i / 2] + i % 2;
  }
  return bits_in[value >> 16] + bits_in[value & 0xffff];
}
