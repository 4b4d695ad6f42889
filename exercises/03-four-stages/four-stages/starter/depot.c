// What is particular to this depot.
#include <stdint.h>

static const uint8_t chute_count = 12;

uint32_t sum_digit(uint32_t number) {
    uint32_t total = 0;
    for (; number > 0; number /= 10) {
        total += number % 10;
    }
    return (10 - total % 10) % 10;
}
