//! SYSTIMER: two 52-bit counters that are read through snapshots.

use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, flag, nth, refuse};
use crate::emulator::time::{Counter, Picos};
use crate::emulator::world::World;

const CONF: u32 = 0x00;
const UNIT0_OP: u32 = 0x04;
const UNIT0_LOAD_HI: u32 = 0x0c;
const LOAD_END: u32 = 0x1c;
const UNIT0_VALUE_HI: u32 = 0x40;
const VALUE_END: u32 = 0x50;
const UNIT0_LOAD: u32 = 0x5c;
const UNIT1_LOAD: u32 = 0x60;

const UNIT0_RUNS: u32 = 30;
const OP_UPDATE: u32 = 30;
const OP_VALID: u32 = 29;
const HIGH_BITS: u32 = 0x000f_ffff;

#[derive(Clone, PartialEq)]
pub struct Systimer {
    configuration: u32,
    units: [Unit; 2],
}

/// Its pairs hold the high word first.
#[derive(Clone, Default, PartialEq)]
struct Unit {
    counter: Counter,
    snapshot: [u32; 2],
    valid: bool,
    load: [u32; 2],
}

impl Default for Systimer {
    fn default() -> Self {
        Self { configuration: 0x4600_0000, units: Default::default() }
    }
}

impl Systimer {
    pub fn set_speed(&mut self, hz: u64, now: Picos) {
        for (number, unit) in (0..).zip(&mut self.units) {
            unit.counter
                .set_speed(if bit(self.configuration, UNIT0_RUNS - number) { hz } else { 0 }, now);
        }
    }

    pub fn read(&self, offset: u32) -> Access<u32> {
        let pair = |first| (&self.units[nth(offset, first, 8)], nth(offset, first, 4) % 2);
        Ok(match offset {
            CONF => self.configuration,
            UNIT0_OP..UNIT0_LOAD_HI => flag(self.units[nth(offset, UNIT0_OP, 4)].valid, OP_VALID),
            UNIT0_LOAD_HI..LOAD_END => {
                let (unit, half) = pair(UNIT0_LOAD_HI);
                unit.load[half]
            }
            UNIT0_VALUE_HI..VALUE_END => {
                let (unit, half) = pair(UNIT0_VALUE_HI);
                unit.snapshot[half]
            }
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn write(&mut self, offset: u32, value: u32, hz: u64, world: &mut World) -> Access {
        match offset {
            CONF => {
                self.configuration = value;
                self.set_speed(hz, world.now());
            }
            UNIT0_OP..UNIT0_LOAD_HI => {
                let unit = &mut self.units[nth(offset, UNIT0_OP, 4)];
                unit.valid &= !bit(value, OP_VALID);
                if bit(value, OP_UPDATE) {
                    if !unit.counter.is_running() {
                        let message =
                            "SYSTIMER was read while its counter was stopped or had no clock.";
                        return refuse(FaultKind::Unclocked, message);
                    }
                    let count = unit.counter.at(world.sample());
                    (unit.snapshot, unit.valid) =
                        ([(count >> 32) as u32 & HIGH_BITS, count as u32], true);
                }
            }
            UNIT0_LOAD_HI..LOAD_END => {
                self.units[nth(offset, UNIT0_LOAD_HI, 8)].load[nth(offset, UNIT0_LOAD_HI, 4) % 2] =
                    value;
            }
            UNIT0_LOAD | UNIT1_LOAD => {
                let Unit { counter, load: [high, low], .. } =
                    &mut self.units[nth(offset, UNIT0_LOAD, 4)];
                if bit(value, 0) {
                    counter.set(u64::from(*high & HIGH_BITS) << 32 | u64::from(*low), world.now());
                }
            }
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }
}
