//! TIMER: a 64-bit count of the watchdog's ticks, with four alarms.

use super::bus::Change;
use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, flag, nth, refuse};
use crate::emulator::time::{Counter, Picos};
use crate::emulator::world::World;

const TIMEHW: u32 = 0x00;
const TIMELW: u32 = 0x04;
const TIMEHR: u32 = 0x08;
const TIMELR: u32 = 0x0c;
const ALARM0: u32 = 0x10;
const ARMED: u32 = 0x20;
const TIMERAWH: u32 = 0x24;
const TIMERAWL: u32 = 0x28;
const DBGPAUSE: u32 = 0x2c;
const PAUSE: u32 = 0x30;
const INTR: u32 = 0x34;
const INTE: u32 = 0x38;
const INTF: u32 = 0x3c;
const INTS: u32 = 0x40;
const ALL_ALARMS: u32 = 0xf;

#[derive(Clone, Default, PartialEq)]
pub struct Timer {
    counter: Counter,
    /// The half that waits for the other to be read, or written.
    latched_high: u32,
    written_low: u32,
    /// The whole count at which each alarm fires.
    alarms: [u64; 4],
    armed: u32,
    fired: u32,
    enabled: u32,
    forced: u32,
    paused: u32,
    /// DBGPAUSE, inverted so that it starts at 0.
    ignores_debugger: u32,
}

impl Timer {
    pub fn set_speed(&mut self, hz: u64, now: Picos) {
        self.counter.set_speed(if self.paused == 0 { hz } else { 0 }, now);
    }

    fn armed_alarms(&self) -> impl Iterator<Item = (u32, Picos)> {
        let armed = (0..4).filter(|&alarm| bit(self.armed, alarm));
        armed.filter_map(|alarm| Some((alarm, self.counter.reaches(self.alarms[alarm as usize])?)))
    }

    pub fn next_event(&self) -> Option<Picos> {
        self.armed_alarms().map(|(_, at)| at).min()
    }

    pub fn catch_up(&mut self, now: Picos) {
        if self.armed == 0 {
            return;
        }
        let due: u32 = self.armed_alarms().map(|(alarm, at)| flag(at <= now, alarm)).sum();
        self.fired |= due;
        self.armed &= !due;
    }

    /// The lines of IRQs 0 to 3.
    pub fn interrupts(&self) -> u32 {
        (self.fired & self.enabled) | self.forced
    }

    fn sample(&self, world: &mut World) -> Access<u64> {
        if !self.counter.is_running() && self.paused == 0 {
            let message = "TIMER was read, but it stands still: the watchdog's TICK is not set up.";
            return refuse(FaultKind::Unclocked, message);
        }
        Ok(self.counter.at(world.sample()))
    }

    pub fn read(&mut self, offset: u32, world: &mut World) -> Access<u32> {
        Ok(match offset {
            TIMEHR => self.latched_high,
            TIMELR => {
                let count = self.sample(world)?;
                self.latched_high = (count >> 32) as u32;
                count as u32
            }
            TIMERAWH => (self.sample(world)? >> 32) as u32,
            TIMERAWL => self.sample(world)? as u32,
            ALARM0..ARMED => self.alarms[nth(offset, ALARM0, 4)] as u32,
            ARMED => self.armed,
            DBGPAUSE => self.ignores_debugger ^ 0b110,
            PAUSE => self.paused,
            INTR => self.fired,
            INTE => self.enabled,
            INTF => self.forced,
            INTS => self.interrupts(),
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn write(&mut self, offset: u32, change: Change, now: Picos) -> Access {
        match offset {
            TIMELW => self.written_low = change.bits,
            TIMEHW => {
                self.counter.set(u64::from(change.bits) << 32 | u64::from(self.written_low), now);
                for alarm in 0..self.alarms.len() {
                    self.aim(alarm, self.alarms[alarm] as u32, now);
                }
            }
            ALARM0..ARMED => {
                let alarm = nth(offset, ALARM0, 4);
                self.aim(alarm, change.applied_to(self.alarms[alarm] as u32), now);
                self.armed |= 1 << alarm;
            }
            ARMED => self.armed &= !change.bits,
            DBGPAUSE => self.ignores_debugger = !change.applied_to(!self.ignores_debugger) & 0b110,
            PAUSE => change.apply(&mut self.paused, 1),
            INTR => self.fired &= !change.bits,
            INTE => change.apply(&mut self.enabled, ALL_ALARMS),
            INTF => change.apply(&mut self.forced, ALL_ALARMS),
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }

    /// An alarm compares only the low half, so one that has just passed is 71 minutes away.
    fn aim(&mut self, alarm: usize, low: u32, now: Picos) {
        let count = self.counter.at(now);
        self.alarms[alarm] = count.wrapping_add(low.wrapping_sub(count as u32).into());
    }
}
