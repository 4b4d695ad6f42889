// Clocks and resets. The RP2040 wakes on an inexact oscillator, with most of its blocks off.
#include "board.h"
#include "chip.h"
#include "registers.h"

// In units of 256 cycles, so 5.5 ms. The Pico's crystal settles in about one.
enum { SETTLING_DELAY = 256 };

static void start_crystal(void) {
    REG(XOSC_STARTUP) = FIELD(XOSC_STARTUP_DELAY, SETTLING_DELAY);
    REG(XOSC_CTRL) = FIELD(XOSC_CTRL_ENABLE, XOSC_ENABLE_KEY)
        | FIELD(XOSC_CTRL_FREQ_RANGE, FREQ_RANGE_1_15MHZ);
    while (!(REG(XOSC_STATUS) & XOSC_STATUS_STABLE)) {}
}

// crystal -> clk_ref -> clk_sys -> clk_peri, none of them divided.
static void run_from_crystal(void) {
    REG(CLK_SYS_CTRL) &= ~CLK_SYS_CTRL_SRC;
    while (REG(CLK_SYS_SELECTED) != BIT(CLK_SYS_SRC_CLK_REF)) {}
    REG(CLK_REF_DIV) = FIELD(CLK_REF_DIV_INT, 1);
    REG(CLK_SYS_DIV) = FIELD(CLK_SYS_DIV_INT, 1);
    REG(CLK_REF_CTRL) = FIELD(CLK_REF_CTRL_SRC, CLK_REF_SRC_XOSC);
    while (REG(CLK_REF_SELECTED) != BIT(CLK_REF_SRC_XOSC)) {}
    REG(CLK_PERI_CTRL) = CLK_PERI_CTRL_ENABLE;
}

static void release_from_reset(uint32_t blocks) {
    REG(RESETS_RESET + CLEAR_ALIAS) = blocks;
    while (blocks & ~REG(RESETS_RESET_DONE)) {}
}

void chip_init(void) {
    REG(CLK_SYS_RESUS_CTRL) = 0; // an earlier program may have left the clock's rescue circuit on
    start_crystal();
    run_from_crystal();
    REG(WATCHDOG_TICK) = WATCHDOG_TICK_ENABLE | FIELD(WATCHDOG_TICK_CYCLES, CLOCK_MHZ); // 1 MHz

    // Last, because the UART needs its clock to come out of reset.
    release_from_reset(RESETS_IO_BANK0 | RESETS_PADS_BANK0 | RESETS_TIMER | RESETS_UART0);
    REG(TIMER_DBGPAUSE) = 0; // or time stands still while a debugger holds either core
    serial_init();
}
