#include "label.h"

const uint32_t chute_count = 12;

uint32_t luhn_digit(uint32_t number) {
    return 0;
}
