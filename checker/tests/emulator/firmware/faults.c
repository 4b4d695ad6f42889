// Mistakes that can be made on either chip.
#include "cases.h"

enum { RAM = EITHER(0x20000000, 0x40800000), FLASH = EITHER(0x10000000, 0x42000000) };
static uint32_t words[2];
static volatile uint8_t reserved[100000];

APART void store(uintptr_t address) {
    WORD(address) = 1; // the line of the store
}

APART uint32_t load(uintptr_t address) {
    return WORD(address);
}

APART void jump(uintptr_t address) {
    ((void (*)(void))address)();
    hide(0);
}

APART void trap(void) {
    __builtin_trap();
}

APART void recurse(uint32_t levels) {
    volatile uint8_t frame[1000];
    frame[hide(0)] = 0;
    if (levels > 0) {
        recurse(levels - 1);
    }
    frame[1] = frame[0];
}

// A frame that is made and dropped with no jump and no store in between.
APART void flicker(void) {
    __asm__ volatile(EITHER("sub sp, #400\n add sp, #400", "addi sp, sp, -400\n addi sp, sp, 400"));
}

APART void flicker_by(uintptr_t bytes) {
    __asm__ volatile(EITHER("add sp, %0\n add sp, %1", "add sp, sp, %0\n add sp, sp, %1")
                     :
                     : "r"(-bytes), "r"(bytes));
}

APART void allocate(uint32_t bytes) {
    volatile uint8_t frame[bytes];
    frame[0] = 0;
}

APART void counted(uint32_t turns) {
    while (hide(--turns) != 0) {}
}

// Puts a function that returns `number`, which is below 32, at `code`, and calls it.
APART uint32_t write_and_call(volatile uint16_t *code, uint32_t number) {
    code[0] = EITHER(0x2000 | number, 0x4501 | number << 2);
    code[1] = EITHER(0x4770, 0x8082);
    return hide(((uint32_t (*)(void))((uintptr_t)code | EITHER(1, 0)))());
}

int main(void) {
    read_case();
    reserved[0] = 0;
    CASE("store") store(RAM + serial_read_decimal());
    CASE("store-null") store(hide(8));
    CASE("store-flash") store(hide(FLASH + 512));
    CASE("store-flash-after-wait") {
        static const uint32_t constant = 42;
        timer_sleep_ms(20);
        if (load(hide((uintptr_t)&constant)) == 42) {
            store(hide((uintptr_t)&constant));
        }
    }
    CASE("store-nowhere") store(hide(0x70000000));
    CASE("load-null") say(load(hide(0)));
    CASE("load-dirt") say(load(hide(RAM + 120000)));
    CASE("load-erased") say(load(hide(FLASH + 1000000)));
    CASE("load-unaligned") say(load(hide((uintptr_t)words + 1)));
    CASE("load-unmodelled") say(load(hide(EITHER(0x40060000, 0x60004000))));
    CASE("jump-null") jump(hide(0));
    CASE("jump") jump(serial_read_decimal() | EITHER(1, 0));
    CASE("trap") trap();
    CASE("recurse") recurse(serial_read_decimal());
    CASE("flicker") flicker();
    CASE("flicker-by") flicker_by(serial_read_decimal());
    CASE("allocate") allocate(serial_read_decimal());
    CASE("calls") {
        for (uint32_t calls = serial_read_decimal(); calls > 0; calls--) {
            counted(hide(5));
        }
    }
    CASE("rewrite") {
        volatile uint16_t *code = (volatile uint16_t *)(RAM + serial_read_decimal());
        uint32_t right = 0;
        for (uint32_t turn = 0; turn < 2000; turn++) {
            right += write_and_call(code, turn % 31) == turn % 31;
        }
        say(right);
    }
    serial_write_text("done");
}
