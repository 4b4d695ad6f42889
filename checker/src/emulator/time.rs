//! Chip time: one cycle for each instruction, plus whatever waits were skipped.

/// A time since power-on, or a duration, in picoseconds.
pub type Picos = u64;

pub const NANOSECOND: Picos = 1000;
pub const MICROSECOND: Picos = 1000 * NANOSECOND;
pub const MILLISECOND: Picos = 1000 * MICROSECOND;
pub const SECOND: Picos = 1000 * MILLISECOND;
/// A hundred days. Every run ends by then, so that sums of times cannot overflow.
pub const END_OF_TIME: Picos = 100 * 24 * 3600 * SECOND;

/// How long `ticks` of a clock take, rounded up.
pub fn duration(ticks: u64, hz: u64) -> Picos {
    let picos = (u128::from(ticks) * u128::from(SECOND)).div_ceil(u128::from(hz.max(1)));
    picos.min(END_OF_TIME.into()) as Picos
}

/// The instruction count, and the time that follows from it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock {
    pub instructions: u64,
    /// The time at which `counted` instructions had run.
    origin: Picos,
    counted: u64,
    hz: u64,
    cycle: Picos,
    frozen: bool,
}

impl Clock {
    pub fn now(&self) -> Picos {
        let cycles = if self.frozen { 0 } else { self.instructions.saturating_sub(self.counted) };
        self.origin + self.time_for(cycles)
    }

    pub fn time_for(&self, instructions: u64) -> Picos {
        instructions.saturating_mul(self.cycle).min(END_OF_TIME)
    }

    /// The instruction count at which `time` will have come.
    pub fn count_at(&self, time: Picos) -> u64 {
        self.instructions + time.saturating_sub(self.now()).div_ceil(self.cycle.max(1))
    }

    pub fn set_speed(&mut self, hz: u64) {
        if hz != self.hz {
            self.skip_to(self.now());
            (self.hz, self.cycle) = (hz, SECOND / hz.max(1));
        }
    }

    /// Moves on to `time`, unless that has passed.
    pub fn skip_to(&mut self, time: Picos) {
        self.origin = self.now().max(time);
        self.counted = self.instructions;
    }

    /// Stops the clock at `time`: instructions take no time until it is thawed.
    pub fn freeze_at(&mut self, time: Picos) {
        self.skip_to(time);
        self.frozen = true;
    }

    pub fn thaw(&mut self) {
        self.skip_to(self.now());
        self.frozen = false;
    }

    /// Holds the core up until `time`, unless the clock is frozen.
    pub fn stall_until(&mut self, time: Picos) {
        if !self.frozen {
            self.skip_to(time);
        }
    }
}

/// A hardware counter, worked out from the time whenever it is read.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Counter {
    start: u64,
    since: Picos,
    /// 0 while it stands still.
    hz: u64,
}

impl Counter {
    pub fn at(&self, now: Picos) -> u64 {
        let elapsed = u128::from(now.saturating_sub(self.since));
        self.start.wrapping_add((elapsed * u128::from(self.hz) / u128::from(SECOND)) as u64)
    }

    /// When it will reach `count`, if it is running.
    pub fn reaches(&self, count: u64) -> Option<Picos> {
        self.is_running().then(|| self.since + duration(count.saturating_sub(self.start), self.hz))
    }

    pub fn is_running(&self) -> bool {
        self.hz != 0
    }

    pub fn hz(&self) -> u64 {
        self.hz
    }

    pub fn set(&mut self, count: u64, now: Picos) {
        (self.start, self.since) = (count, now);
    }

    pub fn set_speed(&mut self, hz: u64, now: Picos) {
        if hz != self.hz {
            *self = Self { start: self.at(now), since: now, hz };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counter_keeps_its_count_when_its_clock_changes() {
        let mut counter = Counter::default();
        counter.set_speed(1_000_000, 0);
        counter.set_speed(3_000_000, SECOND);
        assert_eq!(counter.at(2 * SECOND), 4_000_000);
        let due = counter.reaches(4_000_001).unwrap();
        assert_eq!((counter.at(due - 1), counter.at(due)), (4_000_000, 4_000_001));
    }
}
