//! The NVIC and the system control block: which exception runs next.

use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, field, flag, nth, refuse};

const ISER: u32 = 0x100;
const ICER: u32 = 0x180;
const ISPR: u32 = 0x200;
const ICPR: u32 = 0x280;
const IPR0: u32 = 0x400;
const IPR_END: u32 = 0x420;
const CPUID: u32 = 0xd00;
const ICSR: u32 = 0xd04;
pub const VTOR: u32 = 0xd08;
const AIRCR: u32 = 0xd0c;
const SCR: u32 = 0xd10;
const CCR: u32 = 0xd14;
const SHPR2: u32 = 0xd1c;
const SHPR3: u32 = 0xd20;

const NMI: u32 = 2;
pub const SVCALL: u32 = 11;
const PENDSV: u32 = 14;
pub const SYSTICK: u32 = 15;
pub const FIRST_IRQ: u32 = 16;
const SYSTEM_EXCEPTIONS: u64 = (1 << FIRST_IRQ) - 1;
/// Only the top two bits of each priority exist.
const PRIORITY_BITS: u32 = 0xc0c0_c0c0;
/// Below every exception's, since a lower number is a higher priority.
const THREAD_PRIORITY: i32 = 256;

/// Its sets have a bit for each exception number.
#[derive(Clone, Default, PartialEq)]
pub struct Nvic {
    pub vector_table: u32,
    enabled: u64,
    pending: u64,
    active: u64,
    /// A byte for each exception number.
    priorities: [u32; 12],
    sleep_control: u32,
    /// The latch that `sev` sets and `wfe` waits for.
    pub event: bool,
}

impl Nvic {
    pub fn pend(&mut self, exception: u32) {
        self.pending |= 1 << exception;
    }

    pub fn is_pending(&self, exception: u32) -> bool {
        self.pending >> exception & 1 != 0
    }

    /// Takes in the levels of the IRQ lines.
    pub fn raise(&mut self, lines: u32) {
        self.pending |= u64::from(lines) << FIRST_IRQ & !self.active;
    }

    fn priority(&self, exception: u32) -> i32 {
        let byte = self.priorities[exception as usize / 4].to_le_bytes()[exception as usize % 4];
        if exception == NMI { -2 } else { byte.into() }
    }

    /// The exception with the highest priority in a set.
    fn foremost(&self, set: u64) -> Option<u32> {
        let members = set.trailing_zeros()..u64::BITS - set.leading_zeros();
        members.filter(|number| set >> number & 1 != 0).min_by_key(|&number| self.priority(number))
    }

    /// The exception whose handler is running.
    pub fn running(&self) -> Option<u32> {
        self.foremost(self.active)
    }

    /// Whether it is enabled and outranks the running code.
    pub fn could_take(&self, exception: u32) -> bool {
        let running = self.running().map_or(THREAD_PRIORITY, |number| self.priority(number));
        (self.enabled | SYSTEM_EXCEPTIONS) >> exception & 1 != 0
            && self.priority(exception) < running
    }

    pub fn waiting(&self) -> Option<u32> {
        let ready = self.pending & (self.enabled | SYSTEM_EXCEPTIONS);
        self.foremost(ready).filter(|&exception| self.could_take(exception))
    }

    pub fn activate(&mut self, exception: u32) {
        self.pending &= !(1 << exception);
        self.active |= 1 << exception;
        self.event = true;
    }

    pub fn deactivate(&mut self, exception: u32) {
        self.active &= !(1 << (exception % u64::BITS));
        self.event = true;
    }

    pub fn sleeps_on_exit(&self) -> bool {
        bit(self.sleep_control, 1)
    }

    /// Whether a pending interrupt ends `wfe` even if it is disabled.
    pub fn wakes_on_pending(&self) -> bool {
        bit(self.sleep_control, 4)
    }

    fn priority_word(offset: u32) -> Access<usize> {
        match offset {
            SHPR2 | SHPR3 => Ok(2 + nth(offset, SHPR2, 4)),
            IPR0..IPR_END => Ok(4 + nth(offset, IPR0, 4)),
            _ => Err(Refusal::Unmodelled),
        }
    }

    pub fn read(&self, offset: u32) -> Access<u32> {
        Ok(match offset {
            ISER | ICER => (self.enabled >> FIRST_IRQ) as u32,
            ISPR | ICPR => (self.pending >> FIRST_IRQ) as u32,
            CPUID => 0x410c_c601,
            ICSR => {
                flag(self.is_pending(PENDSV), 28)
                    | flag(self.is_pending(SYSTICK), 26)
                    | flag(self.pending >> FIRST_IRQ != 0, 22)
                    | self.waiting().unwrap_or(0) << 12
                    | self.running().unwrap_or(0)
            }
            VTOR => self.vector_table,
            AIRCR => 0xfa05_0000,
            SCR => self.sleep_control,
            CCR => 0x208,
            _ => self.priorities[Self::priority_word(offset)?],
        })
    }

    pub fn write(&mut self, offset: u32, value: u32) -> Access {
        let irqs = u64::from(value) << FIRST_IRQ;
        match offset {
            ISER => self.enabled |= irqs,
            ICER => self.enabled &= !irqs,
            ISPR => self.pending |= irqs,
            ICPR => self.pending &= !irqs,
            ICSR => {
                let chosen = |at: u32, exception: u32| u64::from(flag(bit(value, at), exception));
                self.pending |= chosen(31, NMI) | chosen(28, PENDSV) | chosen(26, SYSTICK);
                self.pending &= !(chosen(27, PENDSV) | chosen(25, SYSTICK));
            }
            VTOR => self.vector_table = value & !0xff,
            AIRCR if field(value, 31, 16) == 0x05fa && bit(value, 2) => {
                return refuse(FaultKind::Trap, "The firmware asked for the chip to be reset.");
            }
            AIRCR => {}
            SCR => self.sleep_control = value & 0x16,
            _ => self.priorities[Self::priority_word(offset)?] = value & PRIORITY_BITS,
        }
        Ok(())
    }
}
