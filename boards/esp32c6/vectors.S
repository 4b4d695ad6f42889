// The trap table. An exception jumps to slot 0, and interrupt n to slot n.

#define SLOTS 32

    .section .vectors, "ax"
    .option push
    .option norvc // every slot is four bytes, so no compressed jumps,
    .option norelax // and the linker may not shorten them either
    .balign 256 // the core ignores the low eight bits of the table's address
    .global vector_table
    .type vector_table, %function
vector_table:
    .rept SLOTS
    j fault_handler
    .endr
    .size vector_table, . - vector_table
    .option pop

// Parks the core where a debugger can find it. It is weak: define your own to replace it.
    .section .text.fault_handler, "ax"
    .balign 2
    .weak fault_handler
    .type fault_handler, %function
fault_handler:
1:  j 1b
    .size fault_handler, . - fault_handler
