// Only in the builds `grown` and `more-zeros`: what a later version of the program might add.
#include <stdint.h>

uint32_t later_zeros[2048];
uint32_t later_values[2048] = {1};
const void *const later_constants[64] = {later_zeros, later_values};
