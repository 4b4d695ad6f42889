#include <stdint.h>

uint32_t count_bits(uint32_t value) { return value != 0; }
