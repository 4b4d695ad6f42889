// What main.c expects from the rest of the firmware. Each model needs only a part of it.
#pragma once

#include <stdint.h>

#include "product.h"

extern const uint32_t chute_count;

// Each scheme weighs the decimal digits of a number and adds them up. The check digit is what
// must be added to that total to reach a multiple of ten: 7 for a total of 23, and 0 for 30.

/// Every digit counts as itself.
uint32_t sum_digit(uint32_t number);
/// The last digit counts three times, and so does every second one before it.
uint32_t ean_digit(uint32_t number);
/// The last digit is doubled, and so is every second one before it. A double above 9 counts 9 less.
uint32_t luhn_digit(uint32_t number);

void log_parcel(uint32_t number);
void repeat_label(void);
void print_test_page(void);

// ## joins two words into one. The extra step makes SCHEME expand before it is joined.
#define JOIN(first, second) first##second
#define JOIN_EXPANDED(first, second) JOIN(first, second)
#define CHECK_DIGIT(number) JOIN_EXPANDED(SCHEME, _digit)(number)

#if LOG_LEVEL > 0
#define LOG(number) log_parcel(number)
#else
#define LOG(number)
#endif
