//! As much of each instruction set as it takes to watch over Unicorn, which does the executing.

mod riscv;
mod thumb;

pub use riscv::RiscV;
pub use thumb::Thumb;

use super::cpu::{Cpu, Registers};
use super::{Fault, FaultKind};

/// An instruction set, and the names of its registers in Unicorn.
pub trait Isa {
    const SP: i32;
    const PC: i32;
    /// What must be added to an address to jump to it.
    const JUMP_BITS: u32;
    /// All of the core's state except the PC. It is restored from last to first.
    const STATE: &[i32];
    /// The registers as GDB numbers and names them.
    const DEBUG_REGISTERS: &[(&str, i32)];
    /// GDB's names for the architecture and for that set of registers.
    const DEBUG_TARGET: (&str, &str);

    /// Decodes the instruction whose first two halfwords are `word`.
    fn decode(word: u32) -> Instruction;

    /// A register as a debugger sees it.
    fn shown(cpu: &Cpu, register: i32) -> u32 {
        cpu.get(register)
    }

    /// Whether the stack in use is the one that the firmware started on.
    fn on_main_stack(_cpu: &Cpu) -> bool {
        true
    }

    fn interrupts_masked(_cpu: &Cpu) -> bool {
        false
    }

    /// Why Unicorn gave up at `pc`, when no hook says why.
    fn refusal(_cpu: &Cpu, _pc: u32) -> Fault {
        absent(UNDEFINED)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Instruction {
    pub length: u32,
    pub role: Role,
    pub stack: StackEffect,
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Role {
    #[default]
    Plain,
    Call,
    /// A jump through a register, which may be a return.
    Indirect,
    Conditional,
    /// A jump to itself.
    Spin,
    /// Carried out by the chip's model and not by Unicorn.
    System,
    /// A deliberate stop, with its mnemonic.
    Trap(&'static str),
    /// Not on this core, with a description.
    Absent(&'static str),
}

impl Role {
    /// The fault that executing it is.
    pub fn fault(self) -> Option<Fault> {
        match self {
            Self::Trap(mnemonic) => Some(FaultKind::Trap.because(format!(
                "The firmware stopped itself with a trap instruction ({mnemonic}), \
                 as it does when a check fails."
            ))),
            Self::Absent(what) => Some(absent(what)),
            _ => None,
        }
    }
}

/// The fault for an instruction that the core lacks.
pub fn absent(what: &str) -> Fault {
    FaultKind::IllegalInstruction
        .because(format!("This core does not have the instruction here: {what}."))
}

/// What an instruction does to the stack pointer.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum StackEffect {
    #[default]
    None,
    Add(i32),
    /// The new value is known only once it has run.
    Computed(StackChange),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StackChange {
    /// From its old value, as for a large frame.
    Relative,
    /// From another register: a frame's, or the stack's first position.
    Copied,
    /// To another stack.
    Replaced,
}

const UNDEFINED: &str = "its encoding is undefined";
const UNKNOWN: Role = Role::Absent("its encoding is undefined, so it may be data");

/// The lowest `bits` bits of `value` as a signed number.
fn signed(value: u32, bits: u32) -> i32 {
    (value << (32 - bits)) as i32 >> (32 - bits)
}
