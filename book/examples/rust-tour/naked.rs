#![no_std]

/// Returns how many bytes of stack are in use.
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub extern "C" fn stack_in_use() -> usize {
    #[cfg(target_arch = "arm")]
    core::arch::naked_asm!("ldr r0, =_estack", "mov r1, sp", "subs r0, r0, r1", "bx lr");
    #[cfg(target_arch = "riscv32")]
    core::arch::naked_asm!("la a0, _estack", "sub a0, a0, sp", "ret");
}
