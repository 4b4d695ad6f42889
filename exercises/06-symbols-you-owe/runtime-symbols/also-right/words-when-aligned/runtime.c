// Copies whole words when it can, and gives Arm's names only to Arm, as aliases.
#include <stddef.h>
#include <stdint.h>

#include "board.h"

typedef uint32_t __attribute__((may_alias)) Word;

void *memcpy(void *to, const void *from, size_t count) {
    size_t done = 0;
    if (((uintptr_t)to | (uintptr_t)from) % sizeof(Word) == 0) {
        for (; count - done >= sizeof(Word); done += sizeof(Word)) {
            *(Word *)((char *)to + done) = *(const Word *)((const char *)from + done);
        }
    }
    for (; done < count; done++) ((char *)to)[done] = ((const char *)from)[done];
    return to;
}

void *memmove(void *to, const void *from, size_t count) {
    if ((uintptr_t)to - (uintptr_t)from >= count) return memcpy(to, from, count);
    while (count--) ((char *)to)[count] = ((const char *)from)[count];
    return to;
}

void *memset(void *to, int value, size_t count) {
    while (count--) ((char *)to)[count] = (char)value;
    return to;
}

int memcmp(const void *a, const void *b, size_t count) {
    for (const uint8_t *x = a, *y = b; count--; x++, y++) {
        if (*x != *y) return *x < *y ? -1 : 1;
    }
    return 0;
}

#ifdef __arm__
static void fill(void *to, size_t count, int value) { memset(to, value, count); }
static void clear(void *to, size_t count) { memset(to, 0, count); }

#define ALIASES(name, target) \
    __attribute__((alias(#target))) __typeof__(target) name, name##4, name##8
ALIASES(__aeabi_memcpy, memcpy);
ALIASES(__aeabi_memmove, memmove);
ALIASES(__aeabi_memset, fill);
ALIASES(__aeabi_memclr, clear);
#endif

int putchar(int character) {
    serial_write_byte((uint8_t)character);
    return character;
}

uint32_t __stack_chk_guard = 0xDEADBEEF;

void __stack_chk_fail(void) {
    serial_write_text("stack smashed\n");
    for (;;) {}
}
