#include <stdint.h>

const uint8_t chute_count = 12;

// Two digits at a time, with the doubles looked up.
uint32_t luhn_digit(uint32_t number) {
    static const uint8_t doubled[] = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};
    uint32_t total = 0;
    for (; number > 0; number /= 100) {
        total += doubled[number % 10] + number / 10 % 10;
    }
    return total * 9 % 10;
}
