// A function with a buffer on its stack stores this value beside the buffer, and compares it
// before returning. Swift adds that check on its own; C does with -fstack-protector.
#include <stdint.h>

// A desktop picks a random value. This one holds the bytes that end a string or a line, which a
// runaway copy of text cannot write and then carry on.
const uintptr_t __stack_chk_guard = 0xFF0A0D00;

__attribute__((noreturn)) void __stack_chk_fail(void) {
    __builtin_trap();
}
