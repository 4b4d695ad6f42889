// The board's heap.c, with just enough added for it to link.

// The allocator behind Swift's classes, arrays and strings. Not for use in interrupt handlers.
//
// The arena is a row of blocks, each a header followed by its contents. Allocating takes the first
// free block that is large enough, joining free neighbours on the way, and cuts it to size.
#include <stddef.h>
#include <stdint.h>

enum { ARENA_BYTES = 16 * 1024 };
enum { ENOMEM = 12, EINVAL = 22 };
// IN_USE is an unlikely value, so that free can tell a header from other data.
enum { FREE = 0, IN_USE = 0x55534544 };

// All lengths are counted in headers, so `block + block->length` is the next block.
typedef struct {
    _Alignas(8) size_t length; // this header included
    uint32_t state;
} Header;

enum { ARENA_LENGTH = ARENA_BYTES / sizeof(Header) };

// In .bss, so `size` shows it, and only in a program that allocates.
static Header heap_arena[ARENA_LENGTH];
static Header *const arena_end = heap_arena + ARENA_LENGTH;

static void join_free_neighbours(Header *block) {
    while (block + block->length < arena_end && block[block->length].state == FREE) {
        block->length += block[block->length].length;
    }
}

// Shortens a block to `length`. What is cut off becomes a free block.
static void cut(Header *block, size_t length) {
    if (length < block->length) {
        block[length].length = block->length - length;
        block[length].state = FREE;
        block->length = length;
    }
}

int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)) != 0) {
        return EINVAL; // not a power of two, or too small
    }
    if (size > ARENA_BYTES) {
        return ENOMEM; // and the sums below cannot overflow
    }
    if (heap_arena[0].length == 0) {
        heap_arena[0].length = ARENA_LENGTH; // the first call: all is one free block
    }

    size_t length = 1 + (size + sizeof(Header) - 1) / sizeof(Header);
    for (Header *block = heap_arena; block < arena_end; block += block->length) {
        if (block->state != FREE) {
            continue;
        }
        join_free_neighbours(block);
        // How far the block must move up for its contents to be aligned.
        size_t padding = (-(uintptr_t)(block + 1) & (alignment - 1)) / sizeof(Header);
        if (padding + length > block->length) {
            continue;
        }
        if (padding > 0) {
            cut(block, padding);
            block += padding;
        }
        cut(block, length);
        block->state = IN_USE;
        *result = block + 1;
        return 0;
    }
    return ENOMEM;
}

void free(void *pointer) {
    if (pointer == NULL) {
        return;
    }
    Header *block = (Header *)pointer - 1;
    if (block < heap_arena || block >= arena_end || block->state != IN_USE) {
        __builtin_trap(); // freed twice, or never allocated
    }
    block->state = FREE;
}

void heap_init(void *arena, size_t size) {}
