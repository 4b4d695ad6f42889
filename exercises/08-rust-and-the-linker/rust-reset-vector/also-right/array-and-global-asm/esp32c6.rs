#![no_std]

#[unsafe(no_mangle)]
#[unsafe(link_section = ".reset.header")]
static MAGIC: u64 = 0xAEDB041D_AEDB041D;

core::arch::global_asm!(
    ".section .reset.code, \"ax\"",
    ".global _start",
    "_start:",
    "lui sp, %hi(_estack)",
    "addi sp, sp, %lo(_estack)",
    "j core_start",
);
