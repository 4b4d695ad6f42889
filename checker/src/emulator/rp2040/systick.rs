//! SysTick, the core's own 24-bit down-counter.

use std::ops::Range;

use crate::emulator::register::{Access, Refusal, bit, field, flag};
use crate::emulator::time::{Counter, Picos, duration};
use crate::emulator::world::World;

pub const REGISTERS: Range<u32> = CSR..CALIB + 4;
const CSR: u32 = 0x10;
const RVR: u32 = 0x14;
const CVR: u32 = 0x18;
const CALIB: u32 = 0x1c;

const ENABLE: u32 = 0;
const TICKINT: u32 = 1;
const CORE_CLOCK: u32 = 2;
const COUNTFLAG: u32 = 16;

#[derive(Clone, Default, PartialEq)]
pub struct SysTick {
    control: u32,
    reload: u32,
    ticks: Counter,
    /// The tick at which it reaches 0 next if `counting_down`, and otherwise last did.
    zero_at: u64,
    /// It is still counting down from an earlier `reload`.
    counting_down: bool,
    reached_zero: bool,
}

impl SysTick {
    pub fn set_speed(&mut self, core_hz: u64, tick_hz: u64, now: Picos) {
        let hz = if bit(self.control, CORE_CLOCK) { core_hz } else { tick_hz };
        self.ticks.set_speed(if bit(self.control, ENABLE) { hz } else { 0 }, now);
    }

    fn period(&self) -> u64 {
        u64::from(self.reload) + 1
    }

    /// The tick of the next 0 that has not been dealt with.
    fn next_zero(&self) -> Option<u64> {
        match self.counting_down {
            true => Some(self.zero_at),
            false => (self.reload != 0).then(|| self.zero_at + self.period()),
        }
    }

    pub fn next_event(&self, is_pending: bool) -> Option<Picos> {
        let would_show = !self.reached_zero || (bit(self.control, TICKINT) && !is_pending);
        self.ticks.reaches(self.next_zero().filter(|_| would_show)?)
    }

    /// Says whether it has asked for its interrupt since the last call.
    pub fn catch_up(&mut self, now: Picos) -> bool {
        if !self.ticks.is_running() {
            return false;
        }
        let ticks = self.ticks.at(now);
        let Some(zero) = self.next_zero().filter(|&zero| zero <= ticks) else { return false };
        self.zero_at = ticks - (ticks - zero) % self.period();
        (self.counting_down, self.reached_zero) = (false, true);
        bit(self.control, TICKINT)
    }

    fn value(&self, now: Picos) -> u64 {
        self.next_zero().map_or(0, |zero| {
            let ticks = self.ticks.at(now);
            if ticks == self.zero_at { 0 } else { zero.saturating_sub(ticks) }
        })
    }

    pub fn read(&mut self, offset: u32, world: &mut World) -> Access<u32> {
        Ok(match offset {
            CSR => self.control | flag(std::mem::take(&mut self.reached_zero), COUNTFLAG),
            RVR => self.reload,
            CVR => {
                self.value(world.sample_every(duration(self.period(), self.ticks.hz()) / 4)) as u32
            }
            CALIB => 0,
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn write(&mut self, offset: u32, value: u32, now: Picos) -> Access {
        match offset {
            CSR => self.control = field(value, CORE_CLOCK, ENABLE),
            RVR => {
                // The count in progress is not affected.
                let left = self.value(now);
                (self.zero_at, self.counting_down) = (self.ticks.at(now) + left, left != 0);
                self.reload = field(value, 23, 0);
            }
            CVR => {
                (self.zero_at, self.counting_down, self.reached_zero) =
                    (self.ticks.at(now), false, false)
            }
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }
}
