#include <stdint.h>

// How many bits it takes to write a number. clz counts the leading zeros.
uint32_t width_of(uint32_t number) {
    return 32 - __builtin_clz(number | 1);
}
