//! The four watchdogs: one in each timer group, and the RTC and super watchdogs of LP_WDT.

use crate::emulator::model::Countdown;
use crate::emulator::register::{Access, Refusal, bit, field, nth};
use crate::emulator::time::{Counter, Picos};

/// Writes are dropped unless the lock register holds this.
const KEY: u32 = 0x50d8_3aa1;
const ENABLE: u32 = 31;
/// A stage's action from which on it resets the core or the chip.
const FIRST_RESETTING_ACTION: u32 = 2;

/// The counter that every watchdog has.
#[derive(Clone, Default, PartialEq)]
struct Hunger {
    ticks: Counter,
    fed_at: Picos,
}

impl Hunger {
    fn feed(&mut self, now: Picos) {
        self.ticks.set(0, now);
        self.fed_at = now;
    }

    /// Counts at `hz` towards `limit`, or stops. It starts afresh after being stopped.
    fn run(&mut self, limit: Option<u64>, hz: u64, now: Picos) {
        if !self.ticks.is_running() && limit.is_some() && hz != 0 {
            self.feed(now);
        }
        self.ticks.set_speed(limit.map_or(0, |_| hz), now);
    }

    fn countdown(
        &self,
        name: &'static str,
        limit: impl FnOnce() -> Option<u64>,
    ) -> Option<Countdown> {
        let limit = self.ticks.is_running().then(limit)??;
        Some(Countdown { name, fed_at: self.fed_at, fires_at: self.ticks.reaches(limit)? })
    }
}

/// The ticks until the first of four stages that resets. Flash boot makes that the very first.
fn ticks_to_reset(
    holds: [u64; 4],
    action: impl Fn(u32) -> u32,
    enabled: bool,
    booting: bool,
) -> Option<u64> {
    let resetting = (0..4).find(|&stage| enabled && action(stage) >= FIRST_RESETTING_ACTION);
    let last = if booting { Some(0) } else { resetting };
    Some(holds[..=last? as usize].iter().sum())
}

/// The watchdog of TIMG0 or TIMG1.
#[derive(Clone, PartialEq)]
pub struct TimerGroup {
    /// WDTCONFIG0 to WDTCONFIG5 as written, and as last put into effect.
    written: [u32; 6],
    active: [u32; 6],
    lock: u32,
    /// Only TIMG0 heeds its flash-boot bit.
    guards_boot: bool,
    hunger: Hunger,
}

impl Default for TimerGroup {
    fn default() -> Self {
        let settings =
            [0x0004_c000, 0x0001_0000, 26_000_000, 0x07ff_ffff, 0x000f_ffff, 0x000f_ffff];
        Self {
            written: settings,
            active: settings,
            lock: KEY,
            guards_boot: false,
            hunger: Hunger::default(),
        }
    }
}

impl TimerGroup {
    const CONFIG0: u32 = 0x48;
    const FEED: u32 = 0x60;
    const WPROTECT: u32 = 0x64;
    const FLASH_BOOT: u32 = 14;
    const UPDATE: u32 = 22;

    pub fn started_by_boot() -> Self {
        Self { guards_boot: true, ..Self::default() }
    }

    fn limit(&self) -> Option<u64> {
        let [config, prescaler, holds @ ..] = self.active;
        let holds = holds.map(|hold| u64::from(hold) * u64::from(field(prescaler, 31, 16).max(1)));
        let action = |stage| field(config, 30 - 2 * stage, 29 - 2 * stage);
        ticks_to_reset(
            holds,
            action,
            bit(config, ENABLE),
            self.guards_boot && bit(config, Self::FLASH_BOOT),
        )
    }

    pub fn set_speed(&mut self, hz: u64, now: Picos) {
        self.hunger.run(self.limit(), hz, now);
    }

    pub fn countdown(&self, name: &'static str) -> Option<Countdown> {
        self.hunger.countdown(name, || self.limit())
    }

    pub fn read(&self, offset: u32) -> Access<u32> {
        match offset {
            Self::CONFIG0..Self::FEED => Ok(self.written[nth(offset, Self::CONFIG0, 4)]),
            Self::FEED => Ok(0),
            Self::WPROTECT => Ok(self.lock),
            _ => Err(Refusal::Unmodelled),
        }
    }

    pub fn write(&mut self, offset: u32, value: u32, now: Picos) -> Access {
        match offset {
            Self::WPROTECT => self.lock = value,
            Self::CONFIG0..=Self::FEED if self.lock != KEY => {}
            Self::FEED => self.hunger.feed(now),
            Self::CONFIG0 if bit(value, Self::UPDATE) => {
                self.written[0] = value & !(1 << Self::UPDATE);
                self.active = self.written;
            }
            Self::CONFIG0..Self::FEED => self.written[nth(offset, Self::CONFIG0, 4)] = value,
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }
}

/// The RTC watchdog and the super watchdog.
#[derive(Clone, PartialEq)]
pub struct LowPower {
    /// CONFIG0 to CONFIG4.
    settings: [u32; 5],
    lock: u32,
    hunger: Hunger,
    super_settings: u32,
    super_lock: u32,
    super_hunger: Hunger,
}

impl Default for LowPower {
    fn default() -> Self {
        Self {
            settings: [0x0001_3214, 200_000, 80_000, 0xfff, 0xfff],
            lock: 0,
            hunger: Hunger::default(),
            super_settings: 0x12c0_0000,
            super_lock: 0,
            super_hunger: Hunger::default(),
        }
    }
}

impl LowPower {
    const CONFIG0: u32 = 0x00;
    const FEED: u32 = 0x14;
    const WPROTECT: u32 = 0x18;
    const SWD_CONFIG: u32 = 0x1c;
    const SWD_WPROTECT: u32 = 0x20;
    const FLASH_BOOT: u32 = 12;
    const FEED_BIT: u32 = 31;
    const SWD_AUTO_FEED: u32 = 18;
    const SWD_DISABLE: u32 = 30;
    const SLOW_CLOCK_HZ: u64 = 136_000;
    /// Just under a second.
    const SWD_TICKS: u64 = 1 << 17;

    fn limit(&self) -> Option<u64> {
        let [config, holds @ ..] = self.settings;
        let mut holds = holds.map(u64::from);
        // An eFuse scales the first stage, by two as the chip is sold.
        holds[0] *= 2;
        let action = |stage| field(config, 30 - 3 * stage, 28 - 3 * stage);
        ticks_to_reset(holds, action, bit(config, ENABLE), bit(config, Self::FLASH_BOOT))
    }

    fn super_limit(&self) -> Option<u64> {
        let settings = self.super_settings;
        (!bit(settings, Self::SWD_AUTO_FEED) && !bit(settings, Self::SWD_DISABLE))
            .then_some(Self::SWD_TICKS)
    }

    pub fn settle(&mut self, now: Picos) {
        self.hunger.run(self.limit(), Self::SLOW_CLOCK_HZ, now);
        self.super_hunger.run(self.super_limit(), Self::SLOW_CLOCK_HZ, now);
    }

    pub fn countdowns(&self) -> [Option<Countdown>; 2] {
        [
            self.hunger.countdown("RTC watchdog", || self.limit()),
            self.super_hunger.countdown("super watchdog", || self.super_limit()),
        ]
    }

    pub fn read(&self, offset: u32) -> Access<u32> {
        match offset {
            Self::CONFIG0..Self::FEED => Ok(self.settings[nth(offset, Self::CONFIG0, 4)]),
            Self::FEED => Ok(0),
            Self::WPROTECT => Ok(self.lock),
            Self::SWD_CONFIG => Ok(self.super_settings),
            Self::SWD_WPROTECT => Ok(self.super_lock),
            _ => Err(Refusal::Unmodelled),
        }
    }

    pub fn write(&mut self, offset: u32, value: u32, now: Picos) -> Access {
        match offset {
            Self::WPROTECT => self.lock = value,
            Self::SWD_WPROTECT => self.super_lock = value,
            Self::CONFIG0..=Self::FEED if self.lock != KEY => {}
            Self::CONFIG0..Self::FEED => self.settings[nth(offset, Self::CONFIG0, 4)] = value,
            Self::FEED if bit(value, Self::FEED_BIT) => self.hunger.feed(now),
            Self::FEED => {}
            Self::SWD_CONFIG if self.super_lock != KEY => {}
            Self::SWD_CONFIG => {
                self.super_settings = value & !(1 << Self::FEED_BIT);
                if bit(value, Self::FEED_BIT) {
                    self.super_hunger.feed(now);
                }
            }
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }
}
