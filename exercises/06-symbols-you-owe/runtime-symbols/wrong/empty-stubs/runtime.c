// Enough to silence the linker.
#define STUB(name) void name(void) {}
#define STUBS(name) STUB(name) STUB(__aeabi_##name) STUB(__aeabi_##name##4) STUB(__aeabi_##name##8)

STUBS(memcpy)
STUBS(memmove)
STUBS(memset)
STUBS(memclr)
STUB(memcmp)
STUB(putchar)
STUB(__stack_chk_fail)
int __stack_chk_guard;
