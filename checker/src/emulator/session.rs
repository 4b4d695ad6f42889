//! A chip that runs a slice of time at a go: bytes in, events out.

use super::esp32c6::Esp32c6;
use super::machine::{Halt, Machine, MachineOf, Pause};
use super::rp2040::Rp2040;
use super::time::MICROSECOND;
use super::{EmulatorError, End, LedChange, Outcome, Scenario};
use crate::chip::{Chip, Memory};
use crate::files::Blob;

/// Unicorn 2.1.5 miscounts its TLB's entries, and may double the table at each flush until it takes
/// tens of MiB. A restart is a flush, so a machine is replaced after this many.
const MOST_RESTARTS: u32 = 7;

/// Something that the firmware did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Serial(Vec<u8>),
    Led(LedChange),
}

/// One chip with one image, running in this process.
pub struct Session {
    pub(super) machine: Box<dyn Machine>,
    /// The last slice was cut short for the debugger.
    pub(super) at_breakpoint: bool,
    parts: (Chip, Memory, Blob),
    restarts: u32,
    ports: MergedPorts,
}

impl Session {
    /// Powers a chip on. An image that its ROM refuses ends the first slice.
    pub fn new(
        chip: Chip,
        memory: Memory,
        image: Blob,
        scenario: &Scenario,
    ) -> Result<Self, EmulatorError> {
        let mut machine: Box<dyn Machine> = match chip {
            Chip::Rp2040 => Box::new(MachineOf::<Rp2040>::new(memory, image.clone())?),
            Chip::Esp32c6 => Box::new(MachineOf::<Esp32c6>::new(memory, image.clone())?),
        };
        machine.power_on(scenario)?;
        let (parts, ports) = ((chip, memory, image), MergedPorts::default());
        Ok(Self { machine, at_breakpoint: false, parts, restarts: 0, ports })
    }

    /// Powers the chip off and on again, which is cheaper than a new session.
    pub fn restart(&mut self, scenario: &Scenario) -> Result<(), EmulatorError> {
        if self.restarts == MOST_RESTARTS {
            let (chip, memory, image) = self.parts.clone();
            *self = Self::new(chip, memory, image, scenario)?;
            return Ok(());
        }
        (self.restarts, self.ports) = (self.restarts + 1, MergedPorts::default());
        Ok(self.machine.power_on(scenario)?)
    }

    /// Queues bytes for the serial port.
    pub fn send(&mut self, bytes: &[u8]) {
        self.machine.wires().offer(bytes);
    }

    /// How many of the bytes that were sent the firmware has not read.
    pub fn unread(&mut self) -> usize {
        self.machine.wires().waiting()
    }

    /// Runs until chip time `until_us`, or to an earlier end. After [`End::WaitingForInput`],
    /// more input lets it go on.
    pub fn run_until(&mut self, until_us: u64) -> Result<Option<End>, EmulatorError> {
        self.advance(Pause { at: Some(until_us.saturating_mul(MICROSECOND)), patient: false })
    }

    /// As [`Self::run_until`], but chip time passes while the firmware waits for input.
    pub fn wait_until(&mut self, until_us: u64) -> Result<Option<End>, EmulatorError> {
        self.advance(Pause { at: Some(until_us.saturating_mul(MICROSECOND)), patient: true })
    }

    fn advance(&mut self, pause: Pause) -> Result<Option<End>, EmulatorError> {
        let halt = self.machine.run(pause)?;
        self.at_breakpoint = matches!(halt, Halt::Breakpoint);
        Ok(match halt {
            Halt::Ended(end) => Some(end),
            Halt::Paused | Halt::Breakpoint => None,
        })
    }

    /// Runs to the end, and gives all that has not been taken as events.
    pub fn finish(&mut self) -> Result<Outcome, EmulatorError> {
        let end = loop {
            if let Some(end) = self.advance(Pause::default())? {
                break end;
            }
        };
        let (uart, usb, led) = self.take_wires();
        let measured = self.machine.measurements();
        Ok(Outcome {
            serial: if uart.is_empty() { usb } else { uart },
            led,
            end,
            instructions: measured.instructions,
            elapsed_us: measured.elapsed / MICROSECOND,
            stack_depth: measured.stack_depth,
            calls: measured.calls,
        })
    }

    /// What has happened since the last call. Output that is taken does not count towards a flood.
    pub fn events(&mut self) -> Vec<Event> {
        let (uart, usb, led) = self.take_wires();
        let serial = Some(self.ports.merge(uart, usb)).filter(|bytes| !bytes.is_empty());
        serial.map(Event::Serial).into_iter().chain(led.into_iter().map(Event::Led)).collect()
    }

    /// Chip time since power-on.
    pub fn elapsed_us(&self) -> u64 {
        self.machine.measurements().elapsed / MICROSECOND
    }

    /// The most bytes that the stack has held.
    pub fn stack_depth(&self) -> u64 {
        self.machine.measurements().stack_depth
    }

    fn take_wires(&mut self) -> (Vec<u8>, Vec<u8>, Vec<LedChange>) {
        use std::mem::take;
        let mut wires = self.machine.wires();
        (take(&mut wires.uart), take(&mut wires.usb), take(&mut wires.led))
    }
}

/// Makes one text of two ports that usually say the same: USB is heard until the UART speaks.
#[derive(Default)]
struct MergedPorts {
    uart_has_spoken: bool,
    /// What was passed on from USB, and that the UART may yet repeat.
    said: std::collections::VecDeque<u8>,
}

impl MergedPorts {
    fn merge(&mut self, mut uart: Vec<u8>, usb: Vec<u8>) -> Vec<u8> {
        self.uart_has_spoken |= !uart.is_empty();
        if !self.uart_has_spoken {
            self.said.extend(usb.iter().take(super::OUTPUT_LIMIT.saturating_sub(self.said.len())));
            return usb;
        }
        let repeated = uart.iter().zip(&self.said).take_while(|(new, old)| new == old).count();
        self.said.drain(..if repeated < uart.len() { self.said.len() } else { repeated });
        uart.split_off(repeated)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_reaches_usb_first_is_not_doubled() {
        let mut ports = MergedPorts::default();
        let slices = [("", "hello"), ("hel", ""), ("lo, you", ", you"), ("", "!"), ("!", "")];
        let heard = slices.map(|(uart, usb)| ports.merge(uart.into(), usb.into())).concat();
        assert_eq!(heard, b"hello, you!");
    }
}
