int posix_memalign(void **, size_t, size_t);
void free(void *), arc4random_buf(void *, size_t);

enum { ENOMEM = 12, EINVAL = 22, LARGEST = 16 * 1024 - 8, SLOTS = 16 };

static void claim_all_is_free(void) {
    void *all, *more;
    CLAIM(posix_memalign(&all, 8, LARGEST) == 0);
    CLAIM(posix_memalign(&more, 4, 1) == ENOMEM);
    free(all);
}

// Each block is filled with its slot's number, so blocks that overlap spoil each other.
static void churn(void) {
    static uint8_t *blocks[SLOTS], sizes[SLOTS];
    for (int round = 0; round < 2000; round++) {
        uint8_t dice[3];
        arc4random_buf(dice, sizeof dice);
        uint8_t slot = dice[0] % SLOTS;
        for (int i = 0; i < sizes[slot]; i++) CLAIM(blocks[slot][i] == slot);
        free(blocks[slot]);

        void *block;
        size_t alignment = 4u << (dice[1] % 8);
        CLAIM(posix_memalign(&block, alignment, dice[2]) == 0);
        CLAIM((uintptr_t)block % alignment == 0);
        blocks[slot] = block;
        sizes[slot] = dice[2];
        for (int i = 0; i < sizes[slot]; i++) blocks[slot][i] = slot;
    }
    for (int slot = 0; slot < SLOTS; slot++) free(blocks[slot]);
}

static void test(void) {
    void *block = NULL;
    CLAIM(posix_memalign(&block, 0, 1) == EINVAL && posix_memalign(&block, 2, 1) == EINVAL);
    CLAIM(posix_memalign(&block, 24, 1) == EINVAL);
    CLAIM(posix_memalign(&block, 8, LARGEST + 1) == ENOMEM);
    CLAIM(posix_memalign(&block, 8, SIZE_MAX) == ENOMEM);
    CLAIM(posix_memalign(&block, 1u << 31, 1) == ENOMEM);
    CLAIM(block == NULL);
    claim_all_is_free();
    churn();
    claim_all_is_free();
}
