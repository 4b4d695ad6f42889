//! IO_BANK0 and PADS_BANK0: what each pin is connected to.

use super::sio::Sio;
use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, field, flag, refuse};
use crate::emulator::world::World;

const PINS: usize = 30;
const LED: usize = 25;
/// The pins on which UART0 can send. It receives on the next one up.
const UART0_TX: [usize; 4] = [0, 12, 16, 28];

const FUNCTION_UART: u32 = 2;
const FUNCTION_SIO: u32 = 5;
const FUNCTION_NONE: u32 = 31;
const OUTPUT_OVERRIDE: u32 = 8;
const ENABLE_OVERRIDE: u32 = 12;

const PAD_AT_RESET: u32 = 0x56;
const PAD_OUTPUT_DISABLE: u32 = 7;
const PAD_INPUT_ENABLE: u32 = 6;
const PAD_PULL_UP: u32 = 3;

#[derive(Clone, PartialEq)]
pub struct Gpio {
    controls: [u32; PINS],
    /// VOLTAGE_SELECT, then a register for each pin.
    pads: [u32; 1 + PINS],
    /// SIO is setting the LED's pin high.
    asked_high: bool,
    /// The pin has not been driven in all the time that it has been.
    unseen: bool,
}

impl Default for Gpio {
    fn default() -> Self {
        let mut gpio =
            Self { controls: [0; PINS], pads: [0; 1 + PINS], asked_high: false, unseen: false };
        gpio.reset_controls();
        gpio.reset_pads();
        gpio
    }
}

impl Gpio {
    pub fn reset_controls(&mut self) {
        self.controls.fill(FUNCTION_NONE);
    }

    pub fn reset_pads(&mut self) {
        self.pads[1..].fill(PAD_AT_RESET);
    }

    /// A pin's CTRL register, which follows its STATUS.
    pub fn control(&mut self, offset: u32) -> Access<&mut u32> {
        let control = self.controls.get_mut(offset as usize / 8).filter(|_| offset % 8 == 4);
        control.ok_or(Refusal::Unmodelled)
    }

    pub fn pad(&mut self, offset: u32) -> Access<&mut u32> {
        self.pads.get_mut(offset as usize / 4).ok_or(Refusal::Unmodelled)
    }

    fn function(&self, pin: usize) -> u32 {
        field(self.controls[pin], 4, 0)
    }

    fn pad_has(&self, pin: usize, setting: u32) -> bool {
        bit(self.pads[1 + pin], setting)
    }

    pub fn routes_uart_tx(&self) -> bool {
        let sends =
            |pin| self.function(pin) == FUNCTION_UART && !self.pad_has(pin, PAD_OUTPUT_DISABLE);
        UART0_TX.into_iter().any(sends)
    }

    pub fn routes_uart_rx(&self) -> bool {
        let hears =
            |pin| self.function(pin) == FUNCTION_UART && self.pad_has(pin, PAD_INPUT_ENABLE);
        UART0_TX.into_iter().any(|pin| hears(pin + 1))
    }

    /// The level that SIO or an override drives a pin to, if any.
    fn driven(&self, pin: usize, sio: &Sio) -> Option<bool> {
        let signal = |bits: u32, override_at: u32| {
            let level = self.function(pin) == FUNCTION_SIO && bit(bits, pin as u32);
            let choice = field(self.controls[pin], override_at + 1, override_at);
            [level, !level, false, true][choice as usize]
        };
        let enabled =
            signal(sio.output_enable, ENABLE_OVERRIDE) && !self.pad_has(pin, PAD_OUTPUT_DISABLE);
        enabled.then(|| signal(sio.out, OUTPUT_OVERRIDE))
    }

    /// What the pins read as, with nothing wired to them.
    pub fn levels(&self, sio: &Sio) -> u32 {
        let level = |pin| self.driven(pin, sio).unwrap_or(self.pad_has(pin, PAD_PULL_UP));
        (0..PINS)
            .map(|pin| flag(self.pad_has(pin, PAD_INPUT_ENABLE) && level(pin), pin as u32))
            .sum()
    }

    /// Lights the LED or not. Setting its level before connecting it is normal, so only a whole
    /// blink that never reaches the pin is a fault.
    pub fn show_led(&mut self, sio: &Sio, pins_work: bool, world: &mut World) -> Access {
        let driven = self.driven(LED, sio).filter(|_| pins_work);
        world.wires.set_led(driven == Some(true), world.now());
        let (was_high, was_unseen) = (self.asked_high, self.unseen);
        self.asked_high = bit(sio.out, LED as u32);
        self.unseen = self.asked_high && driven.is_none() && (was_unseen || !was_high);
        if self.asked_high || !was_unseen {
            return Ok(());
        }
        let (kind, why) = if !pins_work {
            (FaultKind::BlockInReset, "IO_BANK0 or PADS_BANK0 is still held in reset")
        } else if self.function(LED) != FUNCTION_SIO {
            (FaultKind::PinNotRouted, "the pin's function is not set to SIO (5)")
        } else {
            (FaultKind::PinNotRouted, "the pin's output is not enabled")
        };
        refuse(kind, format!("GPIO25 was switched on and off, but the LED stayed dark: {why}."))
    }
}
