//! RESETS: which blocks are held in reset.

use super::bus::Change;
use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, flag};
use crate::emulator::world::Obstacle;

const RESET: u32 = 0x0;
const WDSEL: u32 = 0x4;
const RESET_DONE: u32 = 0x8;

pub const IO_BANK0: u32 = 5;
pub const IO_QSPI: u32 = 6;
pub const PADS_BANK0: u32 = 8;
pub const PADS_QSPI: u32 = 9;
pub const PLL_SYS: u32 = 12;
pub const PLL_USB: u32 = 13;
pub const TIMER: u32 = 21;
pub const UART0: u32 = 22;
const ALL: u32 = 0x01ff_ffff;

#[derive(Clone, PartialEq)]
pub struct Resets {
    held: u32,
    reset_by_watchdog: u32,
}

impl Default for Resets {
    /// As the boot ROM leaves it.
    fn default() -> Self {
        let released = 1 << IO_QSPI | 1 << PADS_QSPI | 1 << TIMER | 1 << PADS_BANK0;
        Self { held: ALL & !released, reset_by_watchdog: 0 }
    }
}

impl Resets {
    pub fn holds(&self, block: u32) -> bool {
        bit(self.held, block)
    }

    fn uart_lacks_clock(&self, has_clk_peri: bool) -> bool {
        !self.holds(UART0) && !has_clk_peri
    }

    /// Why a block is not done with its reset.
    pub fn obstacle(&self, has_clk_peri: bool) -> Obstacle {
        if self.uart_lacks_clock(has_clk_peri) {
            let why = "The firmware waits for UART0 to leave reset, \
                       which it cannot do while its clock (clk_peri) is off.";
            (FaultKind::Unclocked, why)
        } else {
            let why = "The firmware waits for a block to leave reset \
                       without having cleared its bit in RESETS.";
            (FaultKind::BlockInReset, why)
        }
    }

    pub fn read(&self, offset: u32, has_clk_peri: bool) -> Access<u32> {
        match offset {
            RESET => Ok(self.held),
            WDSEL => Ok(self.reset_by_watchdog),
            RESET_DONE => Ok(ALL & !self.held & !flag(self.uart_lacks_clock(has_clk_peri), UART0)),
            _ => Err(Refusal::Unmodelled),
        }
    }

    pub fn write(&mut self, offset: u32, change: Change) -> Access {
        match offset {
            RESET => change.apply(&mut self.held, ALL),
            WDSEL => change.apply(&mut self.reset_by_watchdog, ALL),
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }
}
