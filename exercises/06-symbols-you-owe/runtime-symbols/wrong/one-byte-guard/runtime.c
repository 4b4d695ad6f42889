// What the compilers call on their own. The linker drops whatever a build does not use.
#include <stddef.h>
#include <stdint.h>

#include "board.h"

// Bytes, not words, so that any address will do.
void *memmove(void *to, const void *from, size_t count) {
    unsigned char *target = to;
    const unsigned char *source = from;
    if ((uintptr_t)to < (uintptr_t)from) {
        for (size_t i = 0; i < count; i++) {
            target[i] = source[i];
        }
    } else {
        // Moving up: start at the end, so that each byte is read before it is overwritten.
        while (count-- > 0) {
            target[count] = source[count];
        }
    }
    return to;
}

// memmove does all that memcpy promises.
void *memcpy(void *to, const void *from, size_t count) {
    return memmove(to, from, count);
}

void *memset(void *to, int value, size_t count) {
    unsigned char *target = to;
    while (count-- > 0) {
        *target++ = (unsigned char)value;
    }
    return to;
}

int memcmp(const void *a, const void *b, size_t count) {
    const unsigned char *left = a, *right = b;
    for (size_t i = 0; i < count; i++) {
        if (left[i] != right[i]) {
            return left[i] - right[i];
        }
    }
    return 0;
}

// Arm's names. Which forms are called depends on the compiler, so here is the whole family.
#define ARM_FORMS(suffix)                                                    \
    void __aeabi_memcpy##suffix(void *to, const void *from, size_t count) {  \
        memcpy(to, from, count);                                             \
    }                                                                        \
    void __aeabi_memmove##suffix(void *to, const void *from, size_t count) { \
        memmove(to, from, count);                                            \
    }                                                                        \
    void __aeabi_memset##suffix(void *to, size_t count, int value) {         \
        memset(to, value, count);                                            \
    }                                                                        \
    void __aeabi_memclr##suffix(void *to, size_t count) {                    \
        memset(to, 0, count);                                                \
    }

ARM_FORMS()
ARM_FORMS(4)
ARM_FORMS(8)

int putchar(int character) {
    serial_write_byte((uint8_t)character);
    return (uint8_t)character;
}

// The compiler reads three bytes of whatever comes next as well.
_Alignas(4) const uint8_t __stack_chk_guard = 0xC1;

// The caller's return address cannot be trusted, so this never goes back.
void __stack_chk_fail(void) {
    serial_write_text("stack smashed\n");
    sleep_forever();
}
