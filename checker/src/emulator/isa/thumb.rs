//! ARMv6-M, the instruction set of the Cortex-M0+.

use unicorn_engine::RegisterARM as R;

use super::{Instruction, Isa, Role, StackChange, StackEffect, UNDEFINED, UNKNOWN, absent};
use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::register::{bit, field};
use crate::emulator::{Fault, FaultKind};

pub struct Thumb;

/// The Thumb bit, as Unicorn shows it in CPSR.
const CPSR_THUMB: u32 = 5;
const SPECIAL_REGISTER_MSP: u32 = 8;

macro_rules! registers {
    ($($name:ident)*) => { &[$(R::$name as i32),*] };
}

impl Isa for Thumb {
    const SP: i32 = R::SP as i32;
    const PC: i32 = R::PC as i32;
    const JUMP_BITS: u32 = 1;
    const STATE: &[i32] =
        registers!(R0 R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 LR APSR_NZCV PRIMASK MSP PSP CONTROL);
    #[rustfmt::skip]
    const DEBUG_REGISTERS: &[(&str, i32)] = &[
        ("r0", R::R0 as i32), ("r1", R::R1 as i32), ("r2", R::R2 as i32), ("r3", R::R3 as i32),
        ("r4", R::R4 as i32), ("r5", R::R5 as i32), ("r6", R::R6 as i32), ("r7", R::R7 as i32),
        ("r8", R::R8 as i32), ("r9", R::R9 as i32), ("r10", R::R10 as i32), ("r11", R::R11 as i32),
        ("r12", R::R12 as i32), ("sp", Self::SP), ("lr", R::LR as i32), ("pc", Self::PC),
        ("xpsr", R::XPSR as i32),
    ];
    const DEBUG_TARGET: (&str, &str) = ("arm", "org.gnu.gdb.arm.m-profile");

    fn decode(word: u32) -> Instruction {
        let (first, second) = (word & 0xffff, word >> 16);
        if first >= 0xe800 {
            let sets_msp = first & 0xfff0 == 0xf380 && second == 0x8800 | SPECIAL_REGISTER_MSP;
            let stack = match sets_msp {
                true => StackEffect::Computed(StackChange::Replaced),
                false => StackEffect::None,
            };
            Instruction { length: 4, role: wide_role(first, second), stack }
        } else {
            Instruction { length: 2, role: narrow_role(first), stack: stack_effect(first) }
        }
    }

    fn shown(cpu: &Cpu, register: i32) -> u32 {
        cpu.get(register) | if register == R::XPSR as i32 { Self::XPSR_THUMB } else { 0 }
    }

    fn on_main_stack(cpu: &Cpu) -> bool {
        cpu.get(R::CONTROL) & Self::CONTROL_SPSEL == 0
    }

    fn interrupts_masked(cpu: &Cpu) -> bool {
        cpu.get(R::PRIMASK) != 0
    }

    fn refusal(cpu: &Cpu, pc: u32) -> Fault {
        if bit(cpu.get(R::CPSR), CPSR_THUMB) {
            return absent(UNDEFINED);
        }
        FaultKind::IllegalInstruction.because(format!(
            "The firmware jumped to {pc:#010x} without setting bit 0, \
             which asks for Arm instructions on a core that has only Thumb."
        ))
    }
}

impl Thumb {
    /// The Thumb bit of xPSR, which reads as 0 everywhere but in a debugger and on the stack.
    pub const XPSR_THUMB: u32 = 1 << 24;
    /// The bit of CONTROL that picks the process stack.
    pub const CONTROL_SPSEL: u32 = 1 << 1;

    /// The address that a load or store uses, and the alignment that it needs.
    pub fn access(instruction: u32, cpu: &Cpu) -> (u32, u32) {
        let low_register = |at: u32| cpu.get(R::R0 as i32 + field(instruction, at + 2, at) as i32);
        let offset = field(instruction, 10, 6);
        match field(instruction, 15, 12) {
            0x5 => {
                let size = if field(instruction, 10, 9) == 0 { 4 } else { 2 };
                (low_register(3).wrapping_add(low_register(6)), size)
            }
            0x6 => (low_register(3).wrapping_add(offset * 4), 4),
            0x8 => (low_register(3).wrapping_add(offset * 2), 2),
            0xc => (low_register(8), 4),
            _ => (cpu.get(R::SP), 4),
        }
    }
}

fn narrow_role(half: u32) -> Role {
    match half {
        0x4700..=0x477f | 0xbd00..=0xbdff => Role::Indirect, // bx, pop {pc}
        _ if half & 0xff87 == 0x4687 => Role::Indirect,      // mov pc
        0x4780..=0x47ff => Role::Call,                       // blx
        0xbe00..=0xbeff => Role::Trap("bkpt"),
        0xde00..=0xdeff => Role::Trap("udf"),
        0xbf10 | 0xbf20 | 0xbf30 | 0xbf40 | 0xdf00..=0xdfff => Role::System,
        0xbf00..=0xbfff if half & 0xf != 0 => Role::Absent("`it`, which needs a Cortex-M3 or M4"),
        _ if half & 0xf500 == 0xb100 => {
            Role::Absent("`cbz` or `cbnz`, which need a Cortex-M3 or M4")
        }
        0xd000..=0xddff => Role::Conditional,
        0xe7fe => Role::Spin,
        _ => Role::Plain,
    }
}

fn wide_role(first: u32, second: u32) -> Role {
    let is_control = first & 0xf800 == 0xf000 && bit(second, 15);
    match first {
        _ if is_control && second & 0xd000 == 0xd000 => Role::Call,
        0xf380..=0xf38f | 0xf3bf | 0xf3ef if second & 0xd000 == 0x8000 => Role::Plain,
        0xf7f0..=0xf7ff if second & 0xf000 == 0xa000 => Role::Trap("udf.w"),
        0xffff => UNKNOWN,
        _ if is_control => Role::Absent("`b.w`, which needs a Cortex-M3 or M4"),
        _ => Role::Absent(thumb2_name(first, second)),
    }
}

fn thumb2_name(first: u32, second: u32) -> &'static str {
    match first {
        _ if first & 0xec00 == 0xec00 && second & 0x0e00 == 0x0a00 => {
            "a floating-point instruction, which needs an FPU such as the Cortex-M4F's"
        }
        0xfb90..=0xfb9f => "`sdiv`, which needs a Cortex-M3 or M4",
        0xfbb0..=0xfbbf => "`udiv`, which needs a Cortex-M3 or M4",
        0xfb00..=0xfbff => "a multiply such as `mla` or `umull`, which needs a Cortex-M3 or M4",
        _ if first & 0xfbf0 == 0xf240 => "`movw`, which needs a Cortex-M3 or M4",
        _ if first & 0xfbf0 == 0xf2c0 => "`movt`, which needs a Cortex-M3 or M4",
        0xe840..=0xe85f => "`ldrex` or `strex`, which need a Cortex-M3 or M4",
        0xe92d | 0xe8bd => "`push.w` or `pop.w`, which need a Cortex-M3 or M4",
        0xe800..=0xe9ff | 0xf800..=0xf9ff => {
            "a 32-bit Thumb-2 load or store, which needs a Cortex-M3 or M4"
        }
        _ => "a 32-bit Thumb-2 instruction, which needs a Cortex-M3 or M4",
    }
}

fn stack_effect(half: u32) -> StackEffect {
    let listed = 4 * field(half, 8, 0).count_ones() as i32;
    let immediate = 4 * field(half, 6, 0) as i32;
    match half {
        0xb000..=0xb07f => StackEffect::Add(immediate),
        0xb080..=0xb0ff => StackEffect::Add(-immediate),
        0xb400..=0xb5ff => StackEffect::Add(-listed), // push
        0xbc00..=0xbdff => StackEffect::Add(listed),  // pop
        _ if half & 0xff87 == 0x4485 => StackEffect::Computed(StackChange::Relative), // add sp
        _ if half & 0xff87 == 0x4685 => StackEffect::Computed(StackChange::Copied), // mov sp
        _ => StackEffect::None,
    }
}
