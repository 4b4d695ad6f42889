//! RV32IMAC, the instruction set of the ESP32-C6.

use unicorn_engine::RegisterRISCV as R;

use super::{Instruction, Isa, Role, StackChange, StackEffect, UNKNOWN, signed};
use crate::emulator::register::{bit, field};

pub struct RiscV;

const SP: u32 = 2;
const NAMES: [&str; 32] = [
    "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "fp", "s1", "a0", "a1", "a2", "a3", "a4",
    "a5", "a6", "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4",
    "t5", "t6",
];

const LOAD: u32 = 0x03;
const OP_IMM: u32 = 0x13;
const AUIPC: u32 = 0x17;
const STORE: u32 = 0x23;
const OP: u32 = 0x33;
const LUI: u32 = 0x37;
const BRANCH: u32 = 0x63;
const JALR: u32 = 0x67;
const JAL: u32 = 0x6f;
const SYSTEM: u32 = 0x73;

const FLOATING: Role = Role::Absent("a floating-point instruction, which needs an FPU (F or D)");
const BITWISE: Role = Role::Absent("one from an extension beyond RV32IMAC, such as Zba or Zbb");
const WIDE: Role = Role::Absent("a 64-bit instruction, which needs an RV64 core");

impl RiscV {
    /// Unicorn's name for register x`number`.
    pub const fn x(number: u32) -> i32 {
        R::X0 as i32 + number as i32
    }
}

impl Isa for RiscV {
    const SP: i32 = Self::x(SP);
    const PC: i32 = R::PC as i32;
    const JUMP_BITS: u32 = 0;
    const STATE: &[i32] = &{
        let mut state = [0; 31];
        let mut index = 0;
        while index < state.len() {
            state[index] = Self::x(index as u32 + 1);
            index += 1;
        }
        state
    };
    const DEBUG_REGISTERS: &[(&str, i32)] = &{
        let mut registers = [("pc", Self::PC); 33];
        let mut index = 0;
        while index < NAMES.len() {
            registers[index] = (NAMES[index], Self::x(index as u32));
            index += 1;
        }
        registers
    };
    const DEBUG_TARGET: (&str, &str) = ("riscv:rv32", "org.gnu.gdb.riscv.cpu");

    fn decode(word: u32) -> Instruction {
        if word & 3 == 3 {
            Instruction { length: 4, role: role(word), stack: stack_effect(word) }
        } else {
            let half = word & 0xffff;
            Instruction { length: 2, role: short_role(half), stack: short_stack_effect(half) }
        }
    }
}

fn role(word: u32) -> Role {
    let links = field(word, 11, 7) != 0;
    match (field(word, 6, 0), field(word, 14, 12), field(word, 31, 25)) {
        _ if word == JAL => Role::Spin,
        (JAL | JALR, ..) if links => Role::Call,
        (JALR, ..) => Role::Indirect,
        (BRANCH, ..) => Role::Conditional,
        (SYSTEM, ..) => match word {
            0x0000_0073 => Role::Trap("ecall"),
            0x0010_0073 => Role::Trap("ebreak"),
            0xc000_1073 => Role::Trap("unimp"),
            _ => Role::System,
        },
        (0x07 | 0x27 | 0x43 | 0x47 | 0x4b | 0x4f | 0x53, ..) => FLOATING,
        (0x1b | 0x3b, ..) | (LOAD, 3 | 6, _) | (STORE, 3, _) => WIDE,
        (OP, _, 0 | 1) | (OP, 0 | 5, 0x20) | (OP_IMM, 1 | 5, 0) | (OP_IMM, 5, 0x20) => Role::Plain,
        (OP, ..) | (OP_IMM, 1 | 5, _) => BITWISE,
        (0x7f, ..) => UNKNOWN,
        _ => Role::Plain,
    }
}

/// A compressed instruction is told by its quadrant and its top three bits.
fn short_opcode(half: u32) -> (u32, u32) {
    (field(half, 1, 0), field(half, 15, 13))
}

fn short_role(half: u32) -> Role {
    match short_opcode(half) {
        _ if half == 0x0000 => Role::Trap("unimp"),
        _ if half == 0x9002 => Role::Trap("ebreak"),
        _ if half == 0xa001 => Role::Spin,
        (0 | 2, 1 | 3 | 5 | 7) => FLOATING,
        (0, 4) => BITWISE,
        (1, 1) => Role::Call,
        (1, 6 | 7) => Role::Conditional,
        (2, 4) if field(half, 6, 2) == 0 && bit(half, 12) => Role::Call,
        (2, 4) if field(half, 6, 2) == 0 => Role::Indirect,
        _ => Role::Plain,
    }
}

fn stack_effect(word: u32) -> StackEffect {
    let from_sp = field(word, 19, 15) == SP;
    let opcode = field(word, 6, 0);
    StackEffect::Computed(match opcode {
        _ if field(word, 11, 7) != SP => return StackEffect::None,
        OP_IMM if from_sp && field(word, 14, 12) == 0 => {
            return StackEffect::Add(signed(word >> 20, 12));
        }
        OP | OP_IMM if from_sp || (opcode == OP && field(word, 24, 20) == SP) => {
            StackChange::Relative
        }
        OP | OP_IMM => StackChange::Copied,
        LUI | AUIPC | LOAD | SYSTEM => StackChange::Replaced,
        _ => return StackEffect::None,
    })
}

fn short_stack_effect(half: u32) -> StackEffect {
    let moved = |from: u32, to: u32| field(half, from, from) << to;
    match short_opcode(half) {
        _ if field(half, 11, 7) != SP => StackEffect::None,
        (1, 0) => StackEffect::Add(signed(moved(12, 5) | field(half, 6, 2), 6)), // c.addi
        (1, 3) => {
            // c.addi16sp
            let bits = moved(12, 9) | field(half, 4, 3) << 7 | moved(5, 6) | moved(2, 5);
            StackEffect::Add(signed(bits | moved(6, 4), 10))
        }
        (1, 2) | (2, 2) => StackEffect::Computed(StackChange::Replaced), // c.li, c.lwsp
        (2, 4) if field(half, 6, 2) == 0 => StackEffect::None,
        (2, 4) if !bit(half, 12) => StackEffect::Computed(StackChange::Copied), // c.mv
        (2, 0 | 4) => StackEffect::Computed(StackChange::Relative),             // c.slli, c.add
        _ => StackEffect::None,
    }
}
