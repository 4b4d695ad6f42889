//! CLOCKS: which source drives the core, the timers and the UART.

use super::bus::Change;
use super::oscillators::{Crystal, Pll, RING, Signal};
use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, field, refuse};
use crate::emulator::time::Picos;

/// Each of ten generators has these three registers.
const CTRL: u32 = 0x0;
const DIV: u32 = 0x4;
const STRIDE: u32 = 0xc;
const RESUS_CTRL: u32 = 0x78;

const REFERENCE: usize = 4;
const SYSTEM: usize = 5;
const PERIPHERAL: usize = 6;
const SOURCE_CRYSTAL: u32 = 2;
const ENABLE: u32 = 11;
/// A divisor of 1, with its eight bits of fraction.
const UNDIVIDED: u32 = 0x100;

#[derive(Clone, PartialEq)]
pub struct Clocks {
    pub crystal: Crystal,
    pub system_pll: Pll,
    pub usb_pll: Pll,
    control: [u32; 10],
    divisor: [u32; 10],
    resuscitation: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Speeds {
    pub reference: Signal,
    pub system: Signal,
    pub peripheral: Signal,
}

impl Default for Clocks {
    fn default() -> Self {
        Self {
            crystal: Crystal::default(),
            system_pll: Pll::default(),
            usb_pll: Pll::default(),
            control: [0; 10],
            divisor: [UNDIVIDED; 10],
            resuscitation: 0xff,
        }
    }
}

impl Default for Speeds {
    fn default() -> Self {
        Clocks::default().speeds()
    }
}

impl Clocks {
    pub fn speeds(&self) -> Speeds {
        let crystal = self.crystal.signal();
        let (system_pll, usb_pll) = (self.system_pll.signal(crystal), self.usb_pll.signal(crystal));
        let auxiliary = |generator: usize, sources: &[Signal]| {
            sources.get(field(self.control[generator], 7, 5) as usize).copied().unwrap_or_default()
        };
        let reference = match self.source(REFERENCE) {
            0 => RING,
            SOURCE_CRYSTAL => crystal,
            _ => auxiliary(REFERENCE, &[usb_pll]),
        };
        let reference = self.divided(REFERENCE, reference);
        let system = match self.source(SYSTEM) {
            0 => reference,
            _ => auxiliary(SYSTEM, &[system_pll, usb_pll, RING, crystal]),
        };
        let system = self.divided(SYSTEM, system);
        let peripheral = match bit(self.control[PERIPHERAL], ENABLE) {
            true => auxiliary(PERIPHERAL, &[system, system_pll, usb_pll, RING, crystal]),
            false => Signal::default(),
        };
        Speeds { reference, system, peripheral }
    }

    /// The setting of a generator's glitchless multiplexer, which only two of them have.
    fn source(&self, generator: usize) -> u32 {
        match generator {
            REFERENCE => field(self.control[generator], 1, 0),
            SYSTEM => field(self.control[generator], 0, 0),
            _ => 0,
        }
    }

    fn divided(&self, generator: usize, source: Signal) -> Signal {
        let divisor = match self.divisor[generator] {
            small if small < UNDIVIDED => UNDIVIDED << 16,
            divisor => divisor,
        };
        Signal { hz: source.hz * u64::from(UNDIVIDED) / u64::from(divisor), ..source }
    }

    pub fn read(&self, offset: u32) -> Access<u32> {
        let generator = (offset / STRIDE) as usize;
        match offset % STRIDE {
            _ if offset == RESUS_CTRL => Ok(self.resuscitation),
            _ if offset > RESUS_CTRL => Err(Refusal::Unmodelled),
            CTRL => Ok(self.control[generator]),
            DIV => Ok(self.divisor[generator]),
            _ => Ok(1 << self.source(generator)),
        }
    }

    pub fn write(&mut self, offset: u32, change: Change, now: Picos) -> Access {
        let generator = (offset / STRIDE) as usize;
        match offset % STRIDE {
            _ if offset == RESUS_CTRL => change.apply(&mut self.resuscitation, 0x0001_11ff),
            _ if offset > RESUS_CTRL => return Err(Refusal::Unmodelled),
            CTRL => change.apply(&mut self.control[generator], u32::MAX),
            DIV => change.apply(&mut self.divisor[generator], u32::MAX),
            _ => {}
        }
        if self.source(REFERENCE) == SOURCE_CRYSTAL && !self.crystal.is_stable(now) {
            let message = "clk_ref was switched to the crystal (XOSC) before that was stable.";
            return refuse(FaultKind::Unclocked, message);
        }
        Ok(())
    }
}
