// The allocator.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { ENOMEM = 12, EINVAL = 22 };

/// Called once, before any allocation, with the memory that the heap may use.
void heap_init(void *arena, size_t size);
int posix_memalign(void **result, size_t alignment, size_t size);
void free(void *pointer);
