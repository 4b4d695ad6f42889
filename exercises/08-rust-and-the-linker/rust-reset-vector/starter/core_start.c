// ESP32-C6 only: the rest of the core's set-up. Being C, it needs a stack.
#include "registers.h"

extern char vector_table[];
__attribute__((noreturn)) void reset_handler(void);

__attribute__((noreturn)) void core_start(void) {
    __asm__ volatile(".option arch, +zicsr\n"
                     "csrc mstatus, %0\n" // the ROM leaves interrupts on
                     "csrw mtvec, %1"
                     :
                     : "r"(MSTATUS_MIE), "r"(vector_table + MTVEC_VECTORED));
    reset_handler();
}
