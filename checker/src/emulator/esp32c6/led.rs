//! The board's addressable LED, which takes its colour from the lengths of 24 pulses.

use std::ops::RangeInclusive;

use super::gpio::Gpio;
use super::rmt::Train;
use crate::emulator::FaultKind;
use crate::emulator::register::{Access, refuse};
use crate::emulator::time::{MICROSECOND, NANOSECOND, Picos};
use crate::emulator::world::World;
use crate::text::thousands;

const PIN: usize = 8;
const COLOUR_BITS: usize = 24;
/// How long the pin is high for each bit, in nanoseconds.
const ZERO: RangeInclusive<Picos> = 150..=500;
const ONE: RangeInclusive<Picos> = 600..=1050;
const SHORTEST_GAP: Picos = 150 * NANOSECOND;
/// This long without a pulse ends a colour.
const LATCH: Picos = 50 * MICROSECOND;

#[derive(Clone, Default, PartialEq)]
pub struct Led {
    /// When it will take a new colour, and no longer pass pulses on to a next LED.
    ready_at: Picos,
}

impl Led {
    pub fn receive(&mut self, train: &Train, gpio: &Gpio, world: &mut World) -> Access {
        let Some(inverted) = gpio.carries(PIN, train.signal) else {
            let message =
                "RMT sent its pulses, but the LED's pin, GPIO8, is not routed to it and enabled.";
            return refuse(FaultKind::PinNotRouted, message);
        };
        let result = self.decode(train, inverted, world);
        result.or_else(|why| {
            refuse(FaultKind::PeripheralMisuse, format!("The LED cannot read its colour: {why}."))
        })
    }

    fn decode(&mut self, train: &Train, inverted: bool, world: &mut World) -> Result<(), String> {
        if train.modulated {
            return Err("RMT's carrier (bit 21 of CONF0) is still on".into());
        }
        if train.idle_level != inverted {
            return Err("the pin rests high, and only a low level ends a colour".into());
        }
        let (mut time, mut bits) = (world.now(), Vec::new());
        for run in train.pulses.chunk_by(|a, b| a.0 == b.0) {
            let length: Picos = run.iter().map(|&(_, length)| length).sum();
            if run[0].0 != inverted {
                if bits.is_empty() && time < self.ready_at {
                    return Err("it follows the last one without a pause of 50 microseconds".into());
                }
                bits.push(read_bit(length / NANOSECOND)?);
                self.ready_at = time + length + LATCH;
            } else if length < SHORTEST_GAP {
                return Err(format!("a gap between pulses lasts only {} ns", length / NANOSECOND));
            } else if length >= LATCH {
                self.latch(&std::mem::take(&mut bits), world)?;
            }
            time += length;
        }
        self.latch(&bits, world)
    }

    fn latch(&self, bits: &[bool], world: &mut World) -> Result<(), String> {
        match bits.get(..COLOUR_BITS) {
            Some(colour) => world.wires.set_led(colour.contains(&true), self.ready_at),
            None if bits.is_empty() => {}
            None => {
                return Err(format!("it was sent {} bits, and needs {COLOUR_BITS}", bits.len()));
            }
        }
        Ok(())
    }
}

fn read_bit(nanoseconds: Picos) -> Result<bool, String> {
    if ZERO.contains(&nanoseconds) || ONE.contains(&nanoseconds) {
        return Ok(ONE.contains(&nanoseconds));
    }
    Err(format!(
        "a pulse lasts {} ns, where a 0 is about 300 and a 1 about 900",
        thousands(nanoseconds)
    ))
}
