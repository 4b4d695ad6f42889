// Each test program reads one line, the name of a case, and runs that case.
#include "board.h"

#define WORD(address) (*(volatile uint32_t *)(address))
#define APART __attribute__((noinline))
#define CASE(name) if (is(chosen, name))

static char chosen[32];

static void read_case(void) {
    for (char *next = chosen; (*next = (char)serial_read_byte()) != '\n' || (*next = 0); next++) {}
}

APART static bool is(const char *a, const char *b) {
    for (; *a != 0 && *a == *b; a++, b++) {}
    return *a == *b;
}

static void say(uint32_t number) {
    serial_write_decimal(number);
    serial_write_byte('\n');
}

// A value that the compiler cannot reason about.
static inline uintptr_t hide(uintptr_t value) {
    __asm__ volatile("" : "+r"(value));
    return value;
}

#ifdef __arm__
#define EITHER(pico, esp32c6) pico
#else
#define EITHER(pico, esp32c6) esp32c6
#endif
