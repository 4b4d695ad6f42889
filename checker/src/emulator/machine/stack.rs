//! How deep the stack has been, and which calls are on it.

use crate::emulator::isa::StackChange;
use crate::emulator::memory::AddressSpace;
use crate::emulator::{Fault, FaultKind};
use crate::text::count;

/// The extent of the stack. By default it is not being measured.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    measuring: bool,
    top: i64,
    lowest: i64,
    /// Where static data ends.
    floor: Option<u64>,
    pub deepest: u64,
}

impl Extent {
    pub fn new(top: u32, floor: Option<u64>) -> Self {
        Self { measuring: true, top: top.into(), lowest: top.into(), floor, deepest: 0 }
    }

    #[inline]
    pub fn covers(&self, address: i64) -> bool {
        address >= self.lowest
    }

    /// Takes note of a stack pointer that was computed.
    pub fn moved(&mut self, change: StackChange, sp: u32) {
        let is_new_stack = match change {
            StackChange::Relative => false,
            StackChange::Copied => self.deepest == 0 || i64::from(sp) > self.top,
            StackChange::Replaced => true,
        };
        if self.measuring && is_new_stack {
            (self.top, self.lowest) = (sp.into(), sp.into());
        }
    }

    /// Extends the stack down to `lowest`.
    pub fn grow(&mut self, lowest: i64, memory: &AddressSpace) -> Result<(), Fault> {
        if !self.measuring {
            return Ok(());
        }
        let (ram, top) = (memory.layout.ram, self.top as u64);
        if top <= ram.origin || top > ram.end() {
            return Err(FaultKind::Boot.because(format!(
                "The stack starts at {top:#010x}, outside RAM ({:#010x} to {:#010x}).",
                ram.origin,
                ram.end()
            )));
        }
        if top > memory.ram_ceiling {
            return Err(FaultKind::RamLimit.because(format!(
                "The stack starts at {top:#010x}, beyond the first {} of RAM that may be used.",
                count(memory.ram_ceiling - ram.origin, "byte")
            )));
        }
        let depth = (self.top - lowest) as u64;
        (self.lowest, self.deepest) = (lowest, self.deepest.max(depth));
        // A stack that starts below the data was put there on purpose, and grows away from it.
        let (limit, what) = match self.floor {
            Some(floor) if floor <= top => (floor, "into the data that ends"),
            _ => (ram.origin, "out of the RAM that starts"),
        };
        if lowest < limit as i64 {
            return Err(FaultKind::StackOverflow.because(format!(
                "The stack grew to {}, with room for {}, and ran {what} at {limit:#010x}.",
                count(depth, "byte"),
                count(top - limit, "byte"),
            )));
        }
        Ok(())
    }
}

/// The return addresses of the calls in progress.
#[derive(Clone, Default)]
pub struct Callers(Vec<u32>);

impl PartialEq for Callers {
    /// Innermost first, where they differ soonest. For so few words `memcmp` is far slower.
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().rev().eq(other.0.iter().rev())
    }
}

impl Callers {
    /// A call that never returns, such as a long jump, is dropped by one of this many around it.
    const SEARCHED: usize = 8;
    /// More than fit on any stack, so they are not calls.
    const MOST: usize = 1 << 17;

    pub fn push(&mut self, return_address: u32) {
        if self.0.len() == Self::MOST {
            self.0.clear();
        }
        self.0.push(return_address);
    }

    pub fn return_to(&mut self, address: u32) {
        let mut recent = self.0.iter().rev().take(Self::SEARCHED);
        if let Some(skipped) = recent.position(|&caller| caller == address) {
            self.0.truncate(self.0.len() - skipped - 1);
        }
    }

    pub fn innermost(&self) -> Option<u32> {
        self.0.last().copied()
    }
}
