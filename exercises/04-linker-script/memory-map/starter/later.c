// Only in the build `grown`: what a later version of the program might add.
#include <stdint.h>

uint32_t later_zeros[2048];
