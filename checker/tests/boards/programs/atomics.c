#define ORDER __ATOMIC_SEQ_CST

#define TRY(Type)                                                                      \
    do {                                                                               \
        static Type cells[3];                                                          \
        Type *cell = cells + 1, expected = 1;                                          \
        __atomic_store_n(cell, 12, ORDER);                                             \
        CLAIM(__atomic_fetch_add(cell, 3, ORDER) == 12);                               \
        CLAIM(__atomic_fetch_and(cell, 6, ORDER) == 15);                               \
        CLAIM(__atomic_fetch_or(cell, 3, ORDER) == 6);                                 \
        CLAIM(__atomic_fetch_xor(cell, 5, ORDER) == 7);                                \
        CLAIM(__atomic_fetch_sub(cell, 3, ORDER) == 2);                                \
        CLAIM(__atomic_exchange_n(cell, 9, ORDER) == (Type)-1);                        \
        CLAIM(!__atomic_compare_exchange_n(cell, &expected, 4, false, ORDER, ORDER));  \
        CLAIM(expected == 9 && __atomic_load_n(cell, ORDER) == 9);                     \
        CLAIM(__atomic_compare_exchange_n(cell, &expected, 4, false, ORDER, ORDER));   \
        CLAIM(cells[0] == 0 && cells[1] == 4 && cells[2] == 0);                        \
    } while (0)

#ifdef __arm__
static uint32_t interrupt_mask(void) {
    uint32_t mask;
    __asm__ volatile("mrs %0, primask" : "=r"(mask) : : "memory");
    return mask;
}
#endif

static void test(void) {
    TRY(uint32_t);
#ifdef __arm__ // the C6 has instructions, and no part of the board support is involved
    TRY(uint16_t);
    CLAIM(interrupt_mask() == 0);
    __asm__ volatile("cpsid i" : : : "memory");
    TRY(uint8_t);
    CLAIM(interrupt_mask() == 1);
#endif
}
