// The RP2040's own mistakes, and its interrupts.
#include "cases.h"

#define RESET_SET WORD(0x4000E000)
#define RESET_CLEAR WORD(0x4000F000)
#define RESET_DONE WORD(0x4000C008)
#define CLK_PERI_CTRL WORD(0x40008048)
#define GPIO_CTRL(pin) WORD(0x40014004 + 8 * (pin))
#define UART(offset) WORD(0x40034000 + (offset))
#define TIMER(offset) WORD(0x40054000 + (offset))
#define WATCHDOG(offset) WORD(0x40058000 + (offset))
#define SIO(offset) WORD(0xD0000000 + (offset))
#define CORE(offset) WORD(0xE000E000 + (offset))
enum { SVCALL = 11, PENDSV = 14, SYSTICK = 15, ALARM0 = 16, ALARM1 = 17, UART0 = 36 };

static void (*volatile table[48])(void) __attribute__((aligned(256)));
static volatile uint32_t ticks;

static void handle(int exception, void (*handler)(void)) {
    table[exception] = handler;
    CORE(0xD08) = (uintptr_t)table;
    if (exception >= 16) {
        CORE(0x100) = 1u << (exception - 16);
    }
}

void tick(void) {
    ticks++;
}

static void start_systick(uint32_t cycles, uint32_t control) {
    handle(SYSTICK, tick);
    CORE(0x14) = cycles - 1;
    CORE(0x18) = 0;
    CORE(0x10) = control;
}

static void alarm(void) {
    TIMER(0x34) = 1;
    led_set(++ticks % 2);
    if (ticks < 4) {
        TIMER(0x10) += 250000;
    }
}

static void echo(void) {
    while (serial_has_byte()) {
        serial_write_byte(serial_read_byte());
    }
}

static void urgent(void) {
    serial_write_byte('u');
}

static void later(void) {
    serial_write_byte('l');
}

static void middle(void) {
    serial_write_byte('(');
    CORE(0xD04) = 1 << 28;
    CORE(0x200) = 2;
    __asm__ volatile("isb");
    serial_write_byte(')');
}

APART static uint32_t work(void) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < 20000; i++) {
        sum = sum * 31 + (hide(i) > sum % 32768 ? 1 : 2);
    }
    return sum;
}

static void work_and_stop(void) {
    say(work());
    CORE(0x10) = 0;
    sleep_forever();
}

APART void count_down(uint32_t turns) {
    while (hide(--turns) != 0) {}
}

static void start_watchdog(void) {
    WATCHDOG(0x04) = 2 * 100000;
    WATCHDOG(0x00) = 1 << 30;
}

int main(void) {
    read_case();
    CASE("uart-in-reset") RESET_SET = 1 << 22;
    CASE("uart-unclocked") CLK_PERI_CTRL = 0;
    CASE("uart-disabled") UART(0x30) = 0x300;
    CASE("uart-on-ring") CLK_PERI_CTRL = 0x860;
    CASE("uart-slow") UART(0x24) = 78, UART(0x2C) = 0x70;
    CASE("uart-divisor-not-latched") UART(0x24) = 78;
    CASE("uart-parity") UART(0x2C) = 0x72;
    CASE("uart-not-routed") GPIO_CTRL(0) = 31;
    CASE("uart-deaf") GPIO_CTRL(1) = 31, serial_read_byte();
    CASE("uart-overfilled") for (int i = 0; i < 40; i++) UART(0) = 'x';
    CASE("reset-never-done") {
        RESET_SET = 1 << 22, CLK_PERI_CTRL = 0, RESET_CLEAR = 1 << 22;
        while (!(RESET_DONE & 1 << 22)) {}
    }
    CASE("pwm-in-reset") WORD(0x40050000) = 1;
    CASE("timer-without-tick") WATCHDOG(0x2C) = 0x200, timer_micros();
    CASE("led-not-routed") SIO(0x24) = 1 << 25, SIO(0x1C) = 1 << 25, SIO(0x1C) = 1 << 25;
    CASE("udiv") __asm__ volatile(".inst.w 0xFBB0F0F1");
    CASE("vadd") __asm__ volatile(".inst.w 0xEE300A20");
    CASE("cbz") __asm__ volatile(".inst.n 0xB100\n nop");
    CASE("it") __asm__ volatile(".inst.n 0xBF08\n nop");
    CASE("arm-state") ((void (*)(void))hide((uintptr_t)tick & ~1u))();
    CASE("rom-table") say(*(volatile uint16_t *)hide(0x14));
    CASE("hints") __asm__ volatile("yield\n sev\n wfe\n dmb");
    CASE("divider") SIO(0x68) = -70, SIO(0x6C) = -8, say(SIO(0x74) + 10), say(SIO(0x70));
    CASE("watchdog-spin") for (start_watchdog();;) {}
    CASE("watchdog-asleep") start_watchdog();
    CASE("watchdog-fed") for (start_watchdog(); timer_micros() < 1000000 || (WATCHDOG(0) = 0);) WATCHDOG(4) = 200000;
    CASE("watchdog-fed-for-ever") for (start_watchdog();;) WATCHDOG(4) = 200000;
    CASE("watchdog-fed-a-while") {
        start_watchdog();
        for (ticks = serial_read_decimal();;) {
            if (ticks > 0) {
                ticks--, WATCHDOG(4) = 200000;
            }
        }
    }
    CASE("systick-asleep") for (start_systick(12000, 7); ticks < 100 || (CORE(0x10) = 0);) __asm__ volatile("wfi");
    CASE("systick-spin") for (start_systick(12000, 7); ticks < 100 || (CORE(0x10) = 0);) {}
    CASE("systick-flag") for (start_systick(1000, 1); ticks < 100 || (CORE(0x10) = 0);) ticks += CORE(0x10) >> 16;
    CASE("systick-value") {
        start_systick(1 << 24, 5);
        while (-CORE(0x18) % (1 << 24) < 1200000) {}
        CORE(0x10) = 0;
    }
    CASE("systick-masked") {
        __asm__ volatile("cpsid i");
        start_systick(12000, 7);
        timer_sleep_ms(5);
        say(ticks);
        CORE(0x10) = 0;
        __asm__ volatile("cpsie i\n isb");
        say(ticks);
    }
    CASE("no-handler") start_systick(1000, 7), handle(SYSTICK, 0);
    CASE("alarm") handle(ALARM0, alarm), TIMER(0x38) = 1, TIMER(0x10) = timer_micros() + 250000;
    CASE("uart-interrupt") handle(UART0, echo), UART(0x38) = 0x50;
    CASE("priorities") {
        handle(SVCALL, middle), handle(PENDSV, later), handle(ALARM1, urgent);
        CORE(0xD1C) = 0x80000000, CORE(0xD20) = 0x00C00000;
        __asm__ volatile("svc 0");
    }
    CASE("calls-interrupted") {
        start_systick(97, 7);
        for (int i = 0; i < 700; i++) {
            count_down(hide(50));
        }
        CORE(0x10) = 0;
        __asm__ volatile("isb");
        say(ticks);
    }
    CASE("work") work_and_stop();
    CASE("work-interrupted") start_systick(97, 7), work_and_stop();
    CASE("work-on-process-stack") {
        static uint64_t stack[64];
        start_systick(97, 7);
        __asm__ volatile("msr psp, %0\n msr control, %1\n isb\n bx %2" ::"r"(stack + 64), "r"(2), "r"(work_and_stop));
    }
    serial_write_text("done");
}
