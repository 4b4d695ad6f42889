// What is particular to this depot.
#include <stdbool.h>

// With the header included, the compiler compares each definition with what main.c was promised.
// The linker never would: it matches names and knows nothing of types.
#include "label.h"

// Without `static`, the symbol is global, and can satisfy a reference from another object.
const uint32_t chute_count = 12;

// main.i shows that CHECK_DIGIT means this function on the model 340. The three other undefined
// functions need no body, since no call to them survives to the end of the build.
uint32_t luhn_digit(uint32_t number) {
    uint32_t total = 0;
    for (bool doubled = true; number > 0; number /= 10, doubled = !doubled) {
        uint32_t value = number % 10 * (doubled ? 2 : 1);
        total += value > 9 ? value - 9 : value;
    }
    return (10 - total % 10) % 10;
}
