// The Cortex-M0+ has no atomic instructions, so compilers call these functions instead. Swift uses
// them for reference counts. Masking interrupts is enough while the second core stays asleep,
// and it satisfies every memory order, so those arguments are ignored.
#include <stdbool.h>
#include <stdint.h>

// Returns the mask as it was: the caller may have masked interrupts already.
static inline uint32_t mask_interrupts(void) {
    uint32_t mask;
    __asm__ volatile("mrs %0, primask\n cpsid i" : "=r"(mask) : : "memory");
    return mask;
}

static inline void restore_interrupts(uint32_t mask) {
    __asm__ volatile("msr primask, %0" : : "r"(mask) : "memory");
}

#define IGNORED __attribute__((unused))

// Stores `result`, worked out from `old` and `value`, and returns `old`.
#define READ_MODIFY_WRITE(name, Type, result)                          \
    Type name(volatile void *address, Type value, int order IGNORED) { \
        uint32_t mask = mask_interrupts();                             \
        Type old = *(volatile Type *)address;                          \
        *(volatile Type *)address = (Type)(result);                    \
        restore_interrupts(mask);                                      \
        return old;                                                    \
    }

// Each name ends in the size of its operand. One load or one store is atomic as it is.
#define ATOMICS(size, Type)                                                                   \
    Type __atomic_load_##size(const volatile void *address, int order IGNORED) {              \
        return *(const volatile Type *)address;                                               \
    }                                                                                         \
    void __atomic_store_##size(volatile void *address, Type value, int order IGNORED) {       \
        *(volatile Type *)address = value;                                                    \
    }                                                                                         \
    bool __atomic_compare_exchange_##size(volatile void *address, void *expected, Type value, \
                                          bool weak IGNORED, int order IGNORED,               \
                                          int failure_order IGNORED) {                        \
        uint32_t mask = mask_interrupts();                                                    \
        Type old = *(volatile Type *)address;                                                 \
        bool matches = old == *(Type *)expected;                                              \
        if (matches) {                                                                        \
            *(volatile Type *)address = value;                                                \
        } else {                                                                              \
            *(Type *)expected = old;                                                          \
        }                                                                                     \
        restore_interrupts(mask);                                                             \
        return matches;                                                                       \
    }                                                                                         \
    READ_MODIFY_WRITE(__atomic_exchange_##size, Type, value)                                  \
    READ_MODIFY_WRITE(__atomic_fetch_add_##size, Type, old + value)                           \
    READ_MODIFY_WRITE(__atomic_fetch_sub_##size, Type, old - value)                           \
    READ_MODIFY_WRITE(__atomic_fetch_and_##size, Type, old & value)                           \
    READ_MODIFY_WRITE(__atomic_fetch_or_##size, Type, old | value)                            \
    READ_MODIFY_WRITE(__atomic_fetch_xor_##size, Type, old ^ value)

ATOMICS(1, unsigned char)
ATOMICS(2, unsigned short)
ATOMICS(4, unsigned int)
