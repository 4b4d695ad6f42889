//! WATCHDOG: the tick that the timers count, and the countdown to a reset.

use super::bus::Change;
use crate::emulator::FaultKind;
use crate::emulator::model::Countdown;
use crate::emulator::register::{Access, Refusal, bit, field, flag, nth, refuse};
use crate::emulator::time::{Counter, Picos};
use crate::emulator::world::World;

const CTRL: u32 = 0x00;
const LOAD: u32 = 0x04;
const REASON: u32 = 0x08;
const SCRATCH0: u32 = 0x0c;
const TICK: u32 = 0x2c;

const CTRL_TRIGGER: u32 = 31;
const CTRL_ENABLE: u32 = 30;
const TICK_ENABLE: u32 = 9;
const TICK_RUNNING: u32 = 10;
/// Erratum RP2040-E1: the countdown falls by two on every tick.
const STEPS_PER_TICK: u64 = 2;

#[derive(Clone, PartialEq)]
pub struct Watchdog {
    control: u32,
    load: u32,
    /// The steps since it was last loaded.
    spent: Counter,
    fed_at: Picos,
    scratch: [u32; 8],
    tick: u32,
}

impl Default for Watchdog {
    fn default() -> Self {
        let (spent, tick) = (Counter::default(), 1 << TICK_ENABLE);
        Self { control: 0x0700_0000, load: 0, spent, fed_at: 0, scratch: [0; 8], tick }
    }
}

impl Watchdog {
    /// Makes the tick from clk_ref, and gives its frequency.
    pub fn divide(&mut self, reference_hz: u64, now: Picos) -> u64 {
        let hz = reference_hz.checked_div(field(self.tick, 8, 0).into()).unwrap_or(0);
        let hz = if bit(self.tick, TICK_ENABLE) { hz } else { 0 };
        let counting = bit(self.control, CTRL_ENABLE);
        self.spent.set_speed(if counting { hz * STEPS_PER_TICK } else { 0 }, now);
        hz
    }

    pub fn countdown(&self) -> Option<Countdown> {
        let fires_at = self.spent.reaches(self.load.into())?;
        Some(Countdown { name: "watchdog", fed_at: self.fed_at, fires_at })
    }

    pub fn read(&self, offset: u32, world: &mut World) -> Access<u32> {
        Ok(match offset {
            CTRL => self.control | self.load.saturating_sub(self.spent.at(world.sample()) as u32),
            LOAD | REASON => 0,
            SCRATCH0..TICK => self.scratch[nth(offset, SCRATCH0, 4)],
            TICK => self.tick | flag(bit(self.tick, TICK_ENABLE), TICK_RUNNING),
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn write(&mut self, offset: u32, change: Change, now: Picos) -> Access {
        match offset {
            CTRL if bit(change.applied_to(self.control), CTRL_TRIGGER) => {
                return refuse(
                    FaultKind::Watchdog,
                    "The firmware had the watchdog reset the chip.",
                );
            }
            CTRL => change.apply(&mut self.control, 0x4700_0000),
            LOAD => {
                (self.load, self.fed_at) = (field(change.bits, 23, 0), now);
                self.spent.set(0, now);
            }
            SCRATCH0..TICK => change.apply(&mut self.scratch[nth(offset, SCRATCH0, 4)], u32::MAX),
            TICK => change.apply(&mut self.tick, 0x3ff),
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }
}
