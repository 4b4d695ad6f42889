// The vector table: where the core finds its stack, and what it runs at reset and on a fault.

extern char _estack[]; // from the linker script
void reset_handler(void);

// Parks the core where a debugger can find it. It is weak: define your own to replace it.
__attribute__((weak)) void fault_handler(void) {
    for (;;) {}
}

typedef void (*Handler)(void);

// Only the core's own 16 entries. A program that enables interrupt n needs entry 16 + n as well.
__attribute__((section(".vectors"), used)) const struct {
    void *stack_top;
    Handler reset, nmi, hard_fault, reserved_4_to_10[7];
    Handler sv_call, reserved_12_to_13[2], pend_sv, sys_tick;
} vector_table = {
    .stack_top = _estack,
    .reset = reset_handler,
    .nmi = fault_handler,
    .hard_fault = fault_handler,
    .sv_call = fault_handler,
    .pend_sv = fault_handler,
    .sys_tick = fault_handler,
};
