#include "bump.h"

// Addresses as integers, so that they can be masked. Always start <= next <= end.
static uintptr_t start, next, end;
static size_t blocks_in_use;

void heap_init(void *arena, size_t size) {
    start = next = (uintptr_t)arena;
    end = start + size;
}

int posix_memalign(void **result, size_t alignment, size_t size) {
    size_t low_bits = alignment - 1;
    if (alignment < sizeof(void *) || (alignment & low_bits) != 0) {
        return EINVAL;
    }

    // The distance up to the next multiple of the alignment; zero if `next` is one.
    size_t padding = -next & low_bits;
    // Subtract from the room, and never add to the size: a sum could wrap round.
    size_t room = end - next;
    if (padding > room || size > room - padding) {
        return ENOMEM;
    }

    *result = (void *)(next + padding);
    next += padding + size;
    blocks_in_use++;
    return 0;
}

// It does not matter which block comes back, only whether it was the last.
void free(void *pointer) {
    if (pointer != NULL && --blocks_in_use == 0) {
        next = start;
    }
}
