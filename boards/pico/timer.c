// The timer counts microseconds by itself, once chip.c has started its tick.
#include "board.h"
#include "registers.h"

uint32_t timer_micros(void) {
    return REG(TIMER_TIMERAWL);
}
