#include "bump.h"

void heap_init(void *arena, size_t size) {
}

int posix_memalign(void **result, size_t alignment, size_t size) {
    return ENOMEM;
}

void free(void *pointer) {
}
