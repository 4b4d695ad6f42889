//! The sources of clocks: the ring oscillator, the crystal (XOSC) and the two PLLs.

use super::bus::Change;
use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, field, flag};
use crate::emulator::time::{Picos, duration};
use crate::emulator::world::Obstacle;

const CRYSTAL_HZ: u64 = 12_000_000;

/// A clock signal. The default is none.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Signal {
    pub hz: u64,
    /// It comes from the ring oscillator, whose speed differs from chip to chip.
    pub wanders: bool,
}

/// The ring oscillator at its typical speed.
pub const RING: Signal = Signal { hz: 6_500_000, wanders: true };

#[derive(Clone, PartialEq)]
pub struct Crystal {
    control: u32,
    startup: u32,
    /// Set while it is enabled.
    stable_at: Option<Picos>,
}

impl Default for Crystal {
    fn default() -> Self {
        Self { control: Self::DISABLE << 12 | 0xaa0, startup: 0xc4, stable_at: None }
    }
}

impl Crystal {
    const CTRL: u32 = 0x00;
    const STATUS: u32 = 0x04;
    const STARTUP: u32 = 0x0c;
    const ENABLE: u32 = 0xfab;
    const DISABLE: u32 = 0xd1e;

    pub fn signal(&self) -> Signal {
        Signal { hz: if self.stable_at.is_some() { CRYSTAL_HZ } else { 0 }, wanders: false }
    }

    pub fn is_stable(&self, now: Picos) -> bool {
        self.stable_at.is_some_and(|at| at <= now)
    }

    pub fn next_event(&self, now: Picos) -> Option<Picos> {
        self.stable_at.filter(|&at| at > now)
    }

    /// Why it will not become stable.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let why = "The firmware waits for the crystal (XOSC), which it has not enabled.";
        self.stable_at.is_none().then_some((FaultKind::Unclocked, why))
    }

    pub fn read(&self, offset: u32, now: Picos) -> Access<u32> {
        match offset {
            Self::CTRL => Ok(self.control),
            Self::STARTUP => Ok(self.startup),
            Self::STATUS => Ok(flag(self.is_stable(now), 31) | flag(self.stable_at.is_some(), 12)),
            _ => Err(Refusal::Unmodelled),
        }
    }

    pub fn write(&mut self, offset: u32, change: Change, now: Picos) -> Access {
        match offset {
            Self::CTRL => change.apply(&mut self.control, 0x00ff_ffff),
            Self::STARTUP => change.apply(&mut self.startup, 0x0010_3fff),
            _ => return Err(Refusal::Unmodelled),
        }
        let cycles = u64::from(field(self.startup, 13, 0)) * 256;
        let delay = duration(if bit(self.startup, 20) { 4 * cycles } else { cycles }, CRYSTAL_HZ);
        match field(self.control, 23, 12) {
            Self::ENABLE => self.stable_at = self.stable_at.or(Some(now + delay)),
            Self::DISABLE => self.stable_at = None,
            _ => {}
        }
        Ok(())
    }
}

/// The registers CS, PWR, FBDIV_INT and PRIM of a PLL, which locks at once if it can.
#[derive(Clone, PartialEq)]
pub struct Pll([u32; 4]);

impl Default for Pll {
    fn default() -> Self {
        Self([0x1, 0x2d, 0x0, 0x0007_7000])
    }
}

impl Pll {
    const EXISTING_BITS: [u32; 4] = [0x13f, 0x2d, 0xfff, 0x0007_7000];
    const LOCK: u32 = 31;
    const POWER_DOWN: u32 = 0x21;
    const POST_DIVIDERS_DOWN: u32 = 0x08;

    pub fn signal(&self, crystal: Signal) -> Signal {
        let [status, power, feedback, post] = self.0;
        let divisor = field(status, 5, 0) * field(post, 18, 16) * field(post, 14, 12);
        let running = power & (Self::POWER_DOWN | Self::POST_DIVIDERS_DOWN) == 0;
        let hz = (crystal.hz * u64::from(feedback)).checked_div(divisor.into());
        Signal { hz: hz.filter(|_| running).unwrap_or(0), wanders: false }
    }

    /// Why it does not lock.
    pub fn obstacle(&self, crystal: Signal) -> Option<Obstacle> {
        let [_, power, feedback, _] = self.0;
        let why = if power & Self::POWER_DOWN != 0 {
            "The firmware waits for a PLL to lock, but has not cleared PD and VCOPD in its PWR."
        } else if crystal.hz == 0 {
            "The firmware waits for a PLL to lock, but has not started the crystal (XOSC) for it."
        } else if !(16..=320).contains(&feedback) {
            "The firmware waits for a PLL to lock, but its FBDIV_INT is not from 16 to 320."
        } else {
            return None;
        };
        Some((FaultKind::EndlessWait, why))
    }

    pub fn read(&self, offset: u32, crystal: Signal) -> Access<u32> {
        let locked = offset == 0 && self.obstacle(crystal).is_none();
        Ok(self.0.get(offset as usize / 4).ok_or(Refusal::Unmodelled)? | flag(locked, Self::LOCK))
    }

    pub fn write(&mut self, offset: u32, change: Change) -> Access {
        let index = offset as usize / 4;
        change.apply(self.0.get_mut(index).ok_or(Refusal::Unmodelled)?, Self::EXISTING_BITS[index]);
        Ok(())
    }
}
