#include <stdint.h>

uint32_t count_bits(uint32_t value) {
  uint32_t count = 0;
  // Each round clears the lowest bit that is set.
  for (; value != 0; value &= value - 1) count++;
  return count;
}
