// Puts the allocator on trial. The input starts with two numbers: how far the arena lies past a
// multiple of 256, and its size, up to 1,024. Then come commands:
//   a ALIGNMENT SIZE   allocate
//   f N                free one of the blocks that are in use
//   e                  free every block
//   n                  free NULL
// Each is answered with "ok", which may be a fair refusal, or with the rule that was broken.
#include "board.h"
#include "bump.h"

enum { MARGIN = 256, LARGEST_ARENA = 1024, MOST_BLOCKS = 256, OVERHEAD = 16, UNTOUCHED = 0xEE };

typedef struct {
    uint8_t *start;
    size_t size;
} Block;

static _Alignas(256) uint8_t memory[MARGIN + 256 + LARGEST_ARENA + MARGIN];
static Block arena, blocks[MOST_BLOCKS];
static size_t block_count;
// The most that the blocks can fairly have cost since the heap was last empty.
static uint64_t spent;

static void paint(Block block) {
    for (size_t i = 0; i < block.size; i++) block.start[i] = UNTOUCHED;
}

static bool is_painted(Block block) {
    for (size_t i = 0; i < block.size; i++) {
        if (block.start[i] != UNTOUCHED) return false;
    }
    return true;
}

static const char *accept(Block block, size_t alignment) {
    size_t offset = (uintptr_t)block.start - (uintptr_t)arena.start;
    if (offset > arena.size || block.size > arena.size - offset) return "not inside the arena";
    if ((uintptr_t)block.start % alignment != 0) return "not aligned";
    for (const Block *other = blocks; other < blocks + block_count; other++) {
        if (block.start < other->start + other->size && other->start < block.start + block.size) {
            return "overlaps a block in use";
        }
    }
    paint(block);
    blocks[block_count++] = block;
    return "ok";
}

static const char *allocate(size_t alignment, size_t size) {
    void *result = memory;
    int status = posix_memalign(&result, alignment, size);
    if (status != 0 && result != memory) return "refused, but changed *result";
    if (alignment < sizeof(void *) || __builtin_popcount(alignment) != 1) {
        return status == EINVAL ? "ok" : "should be EINVAL";
    }
    uint64_t cost = (uint64_t)size + alignment + OVERHEAD;
    if (status == ENOMEM) return spent + cost > arena.size ? "ok" : "refused, but there is room";
    if (status != 0) return "should be 0 or ENOMEM";
    spent += cost;
    return accept((Block){result, size}, alignment);
}

static void release(size_t index) {
    free(blocks[index].start);
    blocks[index] = blocks[--block_count];
    if (block_count == 0) spent = 0;
}

// Returns the verdict, unless the allocator has written where it should not.
static const char *unless_damaged(const char *verdict) {
    for (size_t i = 0; i < block_count; i++) {
        if (!is_painted(blocks[i])) return "wrote in a block in use";
    }
    bool is_intact = is_painted((Block){arena.start - MARGIN, MARGIN}) &&
                     is_painted((Block){arena.start + arena.size, MARGIN});
    return is_intact ? verdict : "wrote outside the arena";
}

int main(void) {
    paint((Block){memory, sizeof memory});
    arena.start = memory + MARGIN + serial_read_decimal();
    arena.size = serial_read_decimal();
    heap_init(arena.start, arena.size);

    for (;;) {
        const char *verdict = "ok";
        uint8_t command = serial_read_byte();
        if (command == 'a') {
            size_t alignment = serial_read_decimal(), size = serial_read_decimal();
            serial_write_text("size ");
            serial_write_decimal(size);
            serial_write_text(" aligned to ");
            serial_write_decimal(alignment);
            verdict = allocate(alignment, size);
        } else if (command == 'f') {
            serial_write_text("free one");
            size_t choice = serial_read_decimal();
            if (block_count > 0) release(choice % block_count);
        } else if (command == 'e') {
            serial_write_text("free all");
            while (block_count > 0) release(0);
        } else if (command == 'n') {
            serial_write_text("free NULL");
            free(NULL);
        } else {
            continue;
        }
        serial_write_text(": ");
        serial_write_text(unless_damaged(verdict));
        serial_write_byte('\n');
    }
}
