// Links and runs, but label.h promises a constant.
#include <stdint.h>

uint32_t chute_count = 12;

uint32_t luhn_digit(uint32_t number) {
    uint32_t total = 0;
    for (uint32_t weight = 2; number > 0; number /= 10, weight = 3 - weight) {
        uint32_t value = number % 10 * weight;
        total += value / 10 + value % 10;
    }
    return (10 - total % 10) % 10;
}
