// The ESP32-C6's own mistakes. Its watchdogs are left running until a case deals with them.
#include "cases.h"

#define UART(offset) WORD(0x60000000 + (offset))
#define RMT(offset) WORD(0x60006000 + (offset))
#define TIMG0(offset) WORD(0x60008000 + (offset))
#define USB(offset) WORD(0x6000F000 + (offset))
#define IO_MUX(pin) WORD(0x60090004 + 4 * (pin))
#define PCR(offset) WORD(0x60096000 + (offset))
#define LP_WDT(offset) WORD(0x600B1C00 + (offset))
#define CSR(instruction, ...) __asm__ volatile(".option arch, +zicsr\n" instruction __VA_ARGS__)
enum { KEY = 0x50D83AA1, ZERO = 0x00098003, ONE = 0x00038009, CHANNEL = 0x00010440 };

void chip_init(void) {}

static void stop_timg0(void) {
    TIMG0(0x64) = KEY, TIMG0(0x48) = 1 << 22, TIMG0(0x64) = 0;
}

static void stop_rtc(void) {
    LP_WDT(0x18) = KEY, LP_WDT(0x00) = 0, LP_WDT(0x18) = 0;
}

static void stop_super(void) {
    LP_WDT(0x20) = KEY, LP_WDT(0x1C) |= 1 << 30, LP_WDT(0x20) = 0;
}

static void feed(void) {
    TIMG0(0x64) = KEY, TIMG0(0x60) = 1, TIMG0(0x64) = 0;
    LP_WDT(0x18) = KEY, LP_WDT(0x14) = 1u << 31, LP_WDT(0x18) = 0;
    LP_WDT(0x20) = KEY, LP_WDT(0x1C) |= 1u << 31, LP_WDT(0x20) = 0;
}

// Sends pulses of our own, once the board support has connected the LED.
static void send(uint32_t channel, uint32_t word, int words) {
    led_set(false);
    timer_sleep_ms(1);
    for (int i = 0; i <= words; i++) {
        RMT(0x400 + 4 * i) = i < words ? word : 0;
    }
    RMT(0x10) = channel | 1 << 24 | 6;
    RMT(0x10) = channel | 1;
}

static uint32_t cycles(void) {
    uint32_t count;
    CSR("csrr %0, 0x7E2", : "=r"(count));
    return count;
}

static void watchdog_cases(void) {
    CASE("watchdogs-asleep") sleep_forever();
    CASE("watchdogs-spin") for (;;) {}
    CASE("watchdogs-waiting") timer_sleep_ms(5000);
    CASE("watchdogs-listening") serial_read_byte();
    CASE("watchdogs-not-applied") stop_rtc(), stop_super(), TIMG0(0x48) = 0, sleep_forever();
    CASE("watchdogs-locked") stop_timg0(), stop_super(), LP_WDT(0) = 0, sleep_forever();
    CASE("watchdogs-but-super") stop_timg0(), stop_rtc(), sleep_forever();
    CASE("watchdogs-fed") while (timer_micros() < 5000000) feed();
    CASE("watchdogs-fed-in-time") for (int i = 0; i < 10; i++) feed(), timer_sleep_ms(500);
    CASE("watchdogs-fed-too-late") for (int i = 0; i < 10; i++) feed(), timer_sleep_ms(700);
    CASE("watchdogs-fed-for-ever") for (;;) feed();
    CASE("watchdogs-fed-listening") while (!serial_has_byte()) feed();
}

int main(void) {
    read_case();
    watchdog_cases();
    stop_timg0(), stop_rtc(), stop_super();
    CASE("uart-in-reset") PCR(0x00) = 3;
    CASE("uart-unclocked") PCR(0x04) = 0;
    CASE("uart-slow") UART(0x14) = 4000, UART(0x98) = 1;
    CASE("uart-divisor-not-latched") UART(0x14) = 4000;
    CASE("uart-not-routed") IO_MUX(16) = 0x1800;
    CASE("uart-overfilled") for (int i = 0; i < 140; i++) UART(0) = 'x';
    CASE("uart-narrow") *(volatile uint8_t *)0x60000000 = 'x';
    CASE("usb-only") USB(0) = 'o', USB(0) = 'k', USB(4) = 1, USB(0) = '?', sleep_forever();
    CASE("timer-unclocked") PCR(0x54) = 0, timer_micros();
    CASE("led-white") send(CHANNEL, ONE, 24);
    CASE("led-black") send(CHANNEL, ZERO, 24);
    CASE("led-short") send(CHANNEL, ONE, 23);
    CASE("led-slow") send(CHANNEL + 0x400, ONE, 24);
    CASE("led-carrier") send(CHANNEL | 1 << 21, ONE, 24);
    CASE("led-not-routed") led_set(false), IO_MUX(8) = 0x0800, led_set(true);
    CASE("led-steady") IO_MUX(8) = 0x1800, WORD(0x60091024) = 1 << 8, WORD(0x60091008) = 1 << 8;
    CASE("fadd") __asm__ volatile(".4byte 0x00107053");
    CASE("sh1add") __asm__ volatile(".4byte 0x20B52533");
    CASE("mcycle") CSR("csrr zero, mcycle");
    CASE("ebreak") __asm__ volatile("ebreak");
    CASE("atomic-unaligned") __asm__ volatile("amoadd.w zero, zero, (%0)" ::"r"(0x40800102));
    CASE("rom-call") ((void (*)(void))hide(0x40000040))();
    CASE("cycles") {
        CSR("csrwi 0x7E0, 1\n csrwi 0x7E1, 1");
        for (uint32_t start = cycles(); cycles() - start < 4000000;) {}
    }
    CASE("cycles-stopped") while (cycles() < 100) {}
    serial_write_text("done");
}
