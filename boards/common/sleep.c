// Waiting, for a while or for good.
#include "board.h"

enum {
    MICROS_PER_MS = 1000,
    // A longer sleep is taken in parts, so that no part comes near the timer's wrap.
    LONGEST_PART_MS = 1 << 20,
};

void timer_sleep_ms(uint32_t milliseconds) {
    while (milliseconds > 0) {
        uint32_t part = milliseconds < LONGEST_PART_MS ? milliseconds : LONGEST_PART_MS;
        uint32_t start = timer_micros();
        while (timer_micros() - start < part * MICROS_PER_MS) {}
        milliseconds -= part;
    }
}

void sleep_forever(void) {
    serial_drain();
    // "Wait for interrupt" has the same name on both cores. Either may wake without one.
    for (;;) {
        __asm__ volatile("wfi");
    }
}
