void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
int memcmp(const void *, const void *, size_t);

enum { SIZE = 24 };
static _Alignas(8) uint8_t bytes[SIZE];

static void number_the_bytes(void) {
    for (size_t i = 0; i < SIZE; i++) bytes[i] = (uint8_t)i;
}

// Whether `count` bytes at `to` run from `first` in steps of `step`, and no other has changed.
static bool holds(size_t to, size_t count, size_t first, size_t step) {
    bool right = true;
    for (size_t i = 0; i < SIZE; i++) {
        right &= bytes[i] == (i >= to && i < to + count ? first + (i - to) * step : i);
    }
    number_the_bytes();
    return right;
}

#ifdef __arm__
#define FORMS(name, ...) void name(__VA_ARGS__), name##4(__VA_ARGS__), name##8(__VA_ARGS__)
FORMS(__aeabi_memcpy, void *, const void *, size_t);
FORMS(__aeabi_memmove, void *, const void *, size_t);
FORMS(__aeabi_memset, void *, size_t, int);
FORMS(__aeabi_memclr, void *, size_t);

#define TRY_FORM(suffix)                                                \
    CLAIM((__aeabi_memcpy##suffix(bytes, bytes + 8, 7), holds(0, 7, 8, 1)));    \
    CLAIM((__aeabi_memmove##suffix(bytes + 8, bytes, 13), holds(8, 13, 0, 1))); \
    CLAIM((__aeabi_memset##suffix(bytes + 8, 3, 9), holds(8, 3, 9, 0)));        \
    CLAIM((__aeabi_memclr##suffix(bytes + 8, 5), holds(8, 5, 0, 0)))
#endif

static void test(void) {
    number_the_bytes();
    for (size_t count = 0; count <= 9; count++) {
        for (size_t to = 0; to < 6; to++) {
            CLAIM(memset(bytes + to, 0x1F0, count) == bytes + to && holds(to, count, 0xF0, 0));
            CLAIM(memcpy(bytes + to, bytes + 15, count) == bytes + to && holds(to, count, 15, 1));
            for (size_t from = 0; from < 6; from++) {
                CLAIM(memmove(bytes + to, bytes + from, count) == bytes + to);
                CLAIM(holds(to, count, from, 1));
            }
        }
    }
    CLAIM(memcmp("abc", "abd", 2) == 0 && memcmp("a", "b", 0) == 0);
    CLAIM(memcmp("a\0c", "a\0d", 3) < 0 && memcmp("ba", "ab", 2) > 0);
    CLAIM(memcmp("\x80", "\x7F", 1) > 0);
#ifdef __arm__
    TRY_FORM();
    TRY_FORM(4);
    TRY_FORM(8);
#endif
}
