// The system timer counts from power-on at 16 MHz, whatever the core's clock.
#include "board.h"
#include "registers.h"

enum { TICKS_PER_MICRO = 16 };

uint32_t timer_micros(void) {
    // The count is wider than a register, so it is read from a snapshot. Writing back the "valid"
    // bit of the last snapshot clears it.
    REG(SYSTIMER_UNIT0_OP) |= SYSTIMER_UNIT0_UPDATE;
    while (!(REG(SYSTIMER_UNIT0_OP) & SYSTIMER_UNIT0_VALUE_VALID)) {}
    uint64_t high = REG(SYSTIMER_UNIT0_VALUE_HI);
    uint64_t ticks = high << 32 | REG(SYSTIMER_UNIT0_VALUE_LO);
    return (uint32_t)(ticks / TICKS_PER_MICRO);
}
