//! The core's control and status registers.
//! Unicorn's are another core's, and follow the host's clock.

use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::isa::{RiscV, absent};
use crate::emulator::model::Resume;
use crate::emulator::register::{bit, field, flag};
use crate::emulator::time::{Counter, Picos};
use crate::emulator::world::World;
use crate::emulator::{Fault, FaultKind};

const MRET: u32 = 0x3020_0073;
const WFI: u32 = 0x1050_0073;

const MSTATUS: u32 = 0x300;
const MTVEC: u32 = 0x305;
const MEPC: u32 = 0x341;
/// The performance counter: which event it counts, whether it is on, and its value.
const MPCER: u32 = 0x7e0;
const MPCMR: u32 = 0x7e1;
const MPCCR: u32 = 0x7e2;
/// The same three as user mode sees them.
const USER_COUNTER: u32 = 0x800;
const MSTATUS_MIE: u32 = 3;
const MSTATUS_MPIE: u32 = 7;

/// The registers that hold whatever is written, and what the ROM leaves in them.
const PLAIN: [(u32, u32); 11] = [
    (MSTATUS, 0x9),
    (0x303, 0), // mideleg
    (0x304, 0), // mie
    (MTVEC, 0x4000_1501),
    (0x340, 0), // mscratch
    (MEPC, 0),
    (0x342, 0), // mcause
    (0x343, 0), // mtval
    (0x344, 0), // mip
    (MPCER, 0),
    (MPCMR, 0),
];

#[derive(Clone, PartialEq)]
pub struct Csrs {
    plain: [(u32, u32); PLAIN.len()],
    cycles: Counter,
}

impl Default for Csrs {
    fn default() -> Self {
        Self { plain: PLAIN, cycles: Counter::default() }
    }
}

impl Csrs {
    fn get(&self, csr: u32) -> Option<u32> {
        self.plain.iter().find(|(number, _)| *number == csr).map(|&(_, value)| value)
    }

    fn set(&mut self, csr: u32, value: u32) {
        self.plain
            .iter_mut()
            .filter(|(number, _)| *number == csr)
            .for_each(|entry| entry.1 = value);
    }

    pub fn set_speed(&mut self, cpu_hz: u64, now: Picos) {
        let counting =
            self.get(MPCER) == Some(1) && self.get(MPCMR).is_some_and(|mode| bit(mode, 0));
        self.cycles.set_speed(if counting { cpu_hz } else { 0 }, now);
    }

    /// Carries out an instruction of the SYSTEM opcode.
    pub fn execute(
        &mut self,
        encoding: u32,
        next: u32,
        cpu_hz: u64,
        cpu: &mut Cpu,
        world: &mut World,
    ) -> Result<Resume, Fault> {
        match encoding {
            WFI => return Ok(Resume { pc: next, sleep: true }),
            MRET => {
                let status = self.get(MSTATUS).unwrap_or(0);
                let enabled = flag(bit(status, MSTATUS_MPIE), MSTATUS_MIE);
                self.set(MSTATUS, status & !(1 << MSTATUS_MIE) | enabled | 1 << MSTATUS_MPIE);
                return Ok(Resume::at(self.get(MEPC).unwrap_or(0) & !1));
            }
            _ if field(encoding, 13, 12) == 0 => return Err(absent("a privileged instruction")),
            _ => {}
        }
        let csr = match field(encoding, 31, 20) {
            user @ USER_COUNTER..=0x802 => user - USER_COUNTER + MPCER,
            csr => csr,
        };
        let source = field(encoding, 19, 15);
        let operand = if bit(encoding, 14) { source } else { cpu.get(RiscV::x(source)) };
        let old = self.read(csr, world)?;
        match field(encoding, 13, 12) {
            1 => self.write(csr, operand, world.now()),
            _ if source == 0 => {}
            2 => self.write(csr, old | operand, world.now()),
            _ => self.write(csr, old & !operand, world.now()),
        }
        self.set_speed(cpu_hz, world.now());
        if field(encoding, 11, 7) != 0 {
            cpu.set(RiscV::x(field(encoding, 11, 7)), old);
        }
        Ok(Resume::at(next))
    }

    fn read(&self, csr: u32, world: &mut World) -> Result<u32, Fault> {
        match csr {
            MPCCR if self.cycles.is_running() => Ok(self.cycles.at(world.sample()) as u32),
            MPCCR => {
                let why = "The firmware waits on the cycle counter without having started it \
                           by writing 1 to CSRs 0x7e0 and 0x7e1.";
                world.interest.obstacle = Some((FaultKind::Unclocked, why));
                Ok(self.cycles.at(world.now()) as u32)
            }
            0x301 => Ok(0x4090_1105), // misa
            0xf11 => Ok(0x612),       // mvendorid
            0xf12 => Ok(0x8000_0002), // marchid
            0xf13 => Ok(2),           // mimpid
            0xf14 => Ok(0),           // mhartid
            0x001..=0x003 => Err(absent("a use of the floating-point status, which needs an FPU")),
            0xb00..=0xb9f | 0xc00..=0xc9f => Err(absent(
                "a use of `mcycle`, `cycle`, `time` or `instret`; CSR 0x7e2 counts cycles",
            )),
            0x000..=0x044 | 0x3a0..=0x3bf | 0x7a0..=0x7b3 | 0x803..=0x805 | 0xbc0..=0xbdf => {
                let message =
                    format!("The firmware used CSR {csr:#x}, which the emulator does not model.");
                Err(FaultKind::UnmodelledRegister.because(message))
            }
            _ => self.get(csr).ok_or_else(|| absent(&format!("a use of CSR {csr:#x}"))),
        }
    }

    fn write(&mut self, csr: u32, value: u32, now: Picos) {
        match csr {
            MPCCR => self.cycles.set(value.into(), now),
            // Only vectored mode exists, with a table aligned to 256 bytes.
            MTVEC => self.set(csr, value & !0xff | 1),
            _ => self.set(csr, value),
        }
    }
}
