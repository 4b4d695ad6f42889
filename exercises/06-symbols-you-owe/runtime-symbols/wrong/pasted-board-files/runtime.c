// Four files of the board support, end to end.

// The four functions that compilers call on their own, to copy, clear and compare memory.
// They go a byte at a time: slow, but small, and right for any alignment.
// Compile with -ffreestanding, or the compiler may turn each loop into a call to itself.
#include <stddef.h>

void *memcpy(void *restrict destination, const void *restrict source, size_t count) {
    unsigned char *to = destination;
    const unsigned char *from = source;
    for (size_t i = 0; i < count; i++) {
        to[i] = from[i];
    }
    return destination;
}

// The two areas may overlap, so each byte must be read before it is overwritten.
void *memmove(void *destination, const void *source, size_t count) {
    unsigned char *to = destination;
    const unsigned char *from = source;
    if (to < from) {
        for (size_t i = 0; i < count; i++) {
            to[i] = from[i];
        }
    } else {
        while (count-- > 0) {
            to[count] = from[count];
        }
    }
    return destination;
}

void *memset(void *destination, int value, size_t count) {
    unsigned char *to = destination;
    for (size_t i = 0; i < count; i++) {
        to[i] = (unsigned char)value;
    }
    return destination;
}

int memcmp(const void *first, const void *second, size_t count) {
    const unsigned char *a = first, *b = second;
    for (size_t i = 0; i < count; i++) {
        if (a[i] != b[i]) {
            return a[i] - b[i];
        }
    }
    return 0;
}

// Arm's own names for the memory functions, which Swift, Rust and clang call instead of C's.
// The forms that end in 4 and 8 promise aligned addresses. Ours gain nothing from that, so they
// are more names for the same code.
#include <stddef.h>

void *memcpy(void *restrict destination, const void *restrict source, size_t count);
void *memmove(void *destination, const void *source, size_t count);
void *memset(void *destination, int value, size_t count);

#define ALIGNED_FORMS(name) \
    __typeof__(name) name##4 __attribute__((alias(#name))), name##8 __attribute__((alias(#name)))

void __aeabi_memcpy(void *destination, const void *source, size_t count) {
    memcpy(destination, source, count);
}
ALIGNED_FORMS(__aeabi_memcpy);

void __aeabi_memmove(void *destination, const void *source, size_t count) {
    memmove(destination, source, count);
}
ALIGNED_FORMS(__aeabi_memmove);

// The count comes before the value here, the other way round from memset.
void __aeabi_memset(void *destination, size_t count, int value) {
    memset(destination, value, count);
}
ALIGNED_FORMS(__aeabi_memset);

void __aeabi_memclr(void *destination, size_t count) {
    memset(destination, 0, count);
}
ALIGNED_FORMS(__aeabi_memclr);

// Unwinding tables name these. Nothing here throws a C++ exception, so they are never called, but
// left undefined they would bring in libgcc's whole unwinder.
void __aeabi_unwind_cpp_pr0(void) {}
void __aeabi_unwind_cpp_pr1(void) {}

// Swift's print sends its text here, a byte at a time.
#include "board.h"

int putchar(int character) {
    serial_write_byte((uint8_t)character);
    return (uint8_t)character;
}

// A function with a buffer on its stack stores this value beside the buffer, and compares it
// before returning. Swift adds that check on its own; C does with -fstack-protector.
#include <stdint.h>

// A desktop picks a random value. This one holds the bytes that end a string or a line, which a
// runaway copy of text cannot write and then carry on.
const uintptr_t __stack_chk_guard = 0xFF0A0D00;

__attribute__((noreturn)) void __stack_chk_fail(void) {
    __builtin_trap();
}
