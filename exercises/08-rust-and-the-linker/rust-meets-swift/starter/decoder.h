// The decoder's contract with a product. Swift sees it as its bridging header.
#pragma once

#include "board.h"

typedef struct {
    uint8_t channel; // 'A' to 'Z'
    uint32_t value;
    uint16_t sequence; // counts the readings, from 1
} Reading;

// The decoder defines this.

void decoder_feed(uint8_t byte);

// Every product defines this.

void on_reading(Reading reading);

// A product may define these. After either, the decoder skips the rest of the line.

void on_bad_byte(uint8_t byte);
void on_overflow(uint8_t channel);
