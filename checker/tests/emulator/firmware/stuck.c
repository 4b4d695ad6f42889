// Loops that read a register for ever. Most wait for it, and some only seem to.
#include "cases.h"

#define PINS WORD(EITHER(0xD0000004, 0x6009103C))
#define OUTPUTS WORD(EITHER(0xD0000010, 0x60091004))
#define UART_STATUS WORD(EITHER(0x40034018, 0x6000001C))

#ifdef __arm__
#define PLL(offset) WORD(0x40028000 + (offset))

static void start_watchdog(void) {
    WORD(0x40058004) = 200000, WORD(0x40058000) = 1 << 30;
}

static void feed(void) {
    WORD(0x40058004) = 200000;
}

static void lock_pll(uint32_t feedback, uint32_t power) {
    WORD(0x4000F000) = 1 << 12, PLL(8) = feedback, PLL(4) = power;
    while (!(PLL(0) >> 31)) {}
}

static void stop_crystal(void) {
    WORD(0x40008030) = 0, WORD(0x40024000) = 0xD1EAA0;
}

static void chip_cases(void) {
    CASE("pll") lock_pll(125, 0);
    CASE("pll-off") lock_pll(125, 0x2D);
    CASE("pll-undivided") lock_pll(0, 0);
    CASE("pll-without-crystal") stop_crystal(), lock_pll(125, 0);
    CASE("crystal") for (stop_crystal(); !(WORD(0x40024004) >> 31);) {}
    CASE("crystal-backwards") while (WORD(0x40024004) >> 31) {}
    CASE("resets") while ((WORD(0x4000C008) & 0x3020) != 0x3020) {}
    CASE("clock") while (WORD(0x40008044) != 2) {}
    CASE("queue") while (UART_STATUS & 1 << 7) {}
    CASE("alarm") while (!(WORD(0x40054034) & 1)) {}
    CASE("systick") while (!(WORD(0xE000E010) & 1 << 16)) {}
    CASE("spinlock") for (int i = 0; i < 2; i++) while (!WORD(0xD0000100)) {}
}
#else
static void start_watchdog(void) {
    WORD(0x60008064) = 0x50D83AA1, WORD(0x60008048) = 1 << 14 | 1 << 22;
}

static void feed(void) {
    WORD(0x60008060) = 1;
}

static void chip_cases(void) {
    CASE("queue") while ((UART_STATUS >> 16 & 0xFF) != 5) {}
    CASE("usb") while (WORD(0x6000F004) & 2) {}
    CASE("snapshot") while (!(WORD(0x6000A008) & 1 << 29)) {}
    CASE("pulses") while (!(WORD(0x60006038) & 1)) {}
    CASE("setting") while (WORD(0x60096110) != 0x12345678) {}
}
#endif

APART bool is_pressed(void) {
    return PINS & 1 << 9;
}

int main(void) {
    read_case();
    chip_cases();
    CASE("button") while (!is_pressed()) {}
    CASE("buttons") while (!(PINS & 3 << 9)) {}
    CASE("button-slowly") while (!is_pressed()) for (int i = 0; i < 500; i++) hide(0);
    CASE("button-copied") for (;;) OUTPUTS = PINS >> 9 & 1;
    CASE("button-or-input") while (!is_pressed() && !serial_has_byte()) {}
    CASE("button-watched") for (start_watchdog(); !is_pressed();) {}
    CASE("button-feeding") for (start_watchdog(); !is_pressed();) feed();
    CASE("input-unread") while (serial_has_byte()) {}
    CASE("reading-idly") for (;;) (void)PINS;
    CASE("setting-again") for (;;) OUTPUTS |= 1 << 3;
    serial_write_text("done");
}
