#include <stdatomic.h>
#include <stdint.h>

uint32_t divide(uint32_t a, uint32_t b) { return a / b; }
uint64_t multiply_wide(uint64_t a, uint64_t b) { return a * b; }
uint64_t divide_wide(uint64_t a, uint64_t b) { return a / b; }
float add_floats(float a, float b) { return a + b; }
int count_up(atomic_int *counter) { return atomic_fetch_add(counter, 1); }
