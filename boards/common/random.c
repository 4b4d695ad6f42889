// Swift asks for random bytes in `random(in:)` and to seed Set and Dictionary.
// These are NOT fit for keys or secrets: the sequence is the same after every reset.
#include <stddef.h>
#include <stdint.h>

// A linear congruential generator, with the constants from Numerical Recipes.
enum { MULTIPLIER = 1664525, INCREMENT = 1013904223 };

void arc4random_buf(void *buffer, size_t count) {
    static uint32_t state;
    uint8_t *bytes = buffer;
    for (size_t i = 0; i < count; i++) {
        state = state * MULTIPLIER + INCREMENT;
        bytes[i] = (uint8_t)(state >> 24); // the top byte is the least regular
    }
}
