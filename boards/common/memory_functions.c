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
