// Bumps downwards, and links each block to the one before, so that it can give back the newest
// blocks as soon as they are free.
#include "bump.h"

typedef struct Header {
    struct Header *older;
    uint32_t is_free;
} Header;

static uintptr_t bottom, top;
static Header *newest;

void heap_init(void *arena, size_t size) {
    bottom = (uintptr_t)arena;
    top = bottom + size;
}

int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < 4 || __builtin_popcount(alignment) != 1) return EINVAL;
    uintptr_t limit = newest ? (uintptr_t)newest : top;
    if (size > limit) return ENOMEM;
    uintptr_t address = (limit - size) / alignment * alignment;
    if (address < bottom + sizeof(Header)) return ENOMEM;

    Header *header = (Header *)address - 1;
    header->older = newest;
    header->is_free = 0;
    newest = header;
    *result = (void *)address;
    return 0;
}

void free(void *pointer) {
    if (pointer) ((Header *)pointer - 1)->is_free = 1;
    while (newest && newest->is_free) newest = newest->older;
}
