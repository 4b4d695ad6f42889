// Direct boot. If flash starts with this word twice, the boot ROM maps flash at 0x42000000 and
// calls the address after the two words. It checks nothing else and copies nothing.
#include "registers.h"

#define DIRECT_BOOT_MAGIC 0xAEDB041D

// Some assemblers count the CSR instructions as part of rv32imac; newer ones have to be told.
    .option arch, +zicsr
// The linker may not pad or shorten anything here: the ROM relies on every offset.
    .option norelax

    .section .boot, "ax"
    .balign 4
    .type boot_header, %object
boot_header:
    .word DIRECT_BOOT_MAGIC, DIRECT_BOOT_MAGIC
    .size boot_header, . - boot_header

// A RISC-V core loads no stack pointer by itself, and C cannot run without one.
// gp stays unset. If a script defines __global_pointer$, GNU ld needs --no-relax to leave gp alone.
    .global _start
    .type _start, %function
_start:
    csrci mstatus, MSTATUS_MIE // the ROM leaves interrupts on
    la sp, _estack
    la t0, vector_table
    ori t0, t0, MTVEC_VECTORED
    csrw mtvec, t0
    tail reset_handler
    .size _start, . - _start
