// Arm's own names for the memory functions, which Swift, Rust and clang call instead of C's.
// The forms that end in 4 and 8 promise aligned addresses. Ours gain nothing from that, so they
// are more names for the same code.
#include <stddef.h>

void *memcpy(void *restrict destination, const void *restrict source, size_t count);
void *memmove(void *destination, const void *source, size_t count);
void *memset(void *destination, int value, size_t count);

#define ALIGNED_FORMS(name) \
    __typeof__(name) name##4 __attribute__((alias(#name))), name##8 __attribute__((alias(#name)))

void __aeabi_memcpy(void *destination, const void *source, size_t count) {
    memcpy(destination, source, count);
}
ALIGNED_FORMS(__aeabi_memcpy);

void __aeabi_memmove(void *destination, const void *source, size_t count) {
    memmove(destination, source, count);
}
ALIGNED_FORMS(__aeabi_memmove);

// The count comes before the value here, the other way round from memset.
void __aeabi_memset(void *destination, size_t count, int value) {
    memset(destination, value, count);
}
ALIGNED_FORMS(__aeabi_memset);

void __aeabi_memclr(void *destination, size_t count) {
    memset(destination, 0, count);
}
ALIGNED_FORMS(__aeabi_memclr);

// Unwinding tables name these. Nothing here throws a C++ exception, so they are never called, but
// left undefined they would bring in libgcc's whole unwinder.
void __aeabi_unwind_cpp_pr0(void) {}
void __aeabi_unwind_cpp_pr1(void) {}
