#include "bump.h"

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

    size_t padding = -next & low_bits;
    size_t room = end - next;
    if (padding > room || size > room - padding) {
        return ENOMEM;
    }

    *result = (void *)(next + padding);
    next += padding + size;
    blocks_in_use++;
    return 0;
}

void free(void *pointer) {
    if (pointer != NULL) {
        next = start;
    }
}
