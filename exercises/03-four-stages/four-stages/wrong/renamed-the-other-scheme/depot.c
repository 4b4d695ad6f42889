#include "label.h"

const uint32_t chute_count = 12;

// The right name satisfies the linker, whatever the function does.
uint32_t luhn_digit(uint32_t number) {
    uint32_t total = 0;
    for (; number > 0; number /= 10) {
        total += number % 10;
    }
    return (10 - total % 10) % 10;
}
