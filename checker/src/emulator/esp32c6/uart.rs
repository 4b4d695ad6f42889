//! UART0, which reaches the terminal through the board's bridge chip.

use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, field, flag, refuse};
use crate::emulator::serial::{Format, Transmitter};
use crate::emulator::time::Picos;
use crate::emulator::world::{Obstacle, World};

const FIFO: u32 = 0x00;
const INT_ENA: u32 = 0x0c;
const INT_CLR: u32 = 0x10;
const CLKDIV: u32 = 0x14;
const STATUS: u32 = 0x1c;
const CONF0: u32 = 0x20;
const CONF1: u32 = 0x24;
const FSM_STATUS: u32 = 0x70;
const REG_UPDATE: u32 = 0x98;

const DEPTH: u32 = 128;
/// The modem lines and both data lines at rest.
const STATUS_IDLE: u32 = 0xe000_c000;
const NO_CLOCK: Obstacle =
    (FaultKind::Unclocked, "UART0 was used while its clock source was switched off in PCR.");

/// What lies between the UART and the terminal.
#[derive(Clone, Copy)]
pub struct Link {
    pub hz: u64,
    /// Whether the bridge's pin is connected for each direction.
    pub sends: bool,
    pub receives: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Settings {
    divisor: u32,
    frame: u32,
}

#[derive(Clone, PartialEq)]
pub struct Uart {
    /// What was written, and what REG_UPDATE last put into effect.
    written: Settings,
    active: Settings,
    thresholds: u32,
    transmitter: Transmitter,
}

impl Default for Uart {
    /// As the boot ROM leaves it.
    fn default() -> Self {
        Self::with_divisor(0x0030_015b)
    }
}

impl Uart {
    pub fn after_reset() -> Self {
        Self::with_divisor(0x2b6)
    }

    fn with_divisor(divisor: u32) -> Self {
        let settings = Settings { divisor, frame: 0x0010_001c };
        Self {
            written: settings,
            active: settings,
            thresholds: 0x6060,
            transmitter: Transmitter::default(),
        }
    }

    pub fn next_event(&self, now: Picos) -> Option<Picos> {
        self.transmitter.next_event(now)
    }

    fn format(&self, link: Link) -> Format {
        let Settings { divisor, frame } = self.active;
        let sixteenths = field(divisor, 11, 0) * 16 + field(divisor, 23, 20);
        Format {
            baud: (link.hz * 16).checked_div(sixteenths.into()).unwrap_or(0),
            data_bits: 5 + field(frame, 3, 2),
            parity: bit(frame, 1),
            stop_bits: 1 + field(frame, 5, 5),
        }
    }

    /// How many bytes are in the receive queue.
    fn look_for_input(&self, link: Link, world: &mut World) -> u32 {
        let received = if link.hz == 0 {
            Err(NO_CLOCK)
        } else if !link.receives {
            let why = "The firmware waits for input, but GPIO17 is no longer routed to UART0.";
            Err((FaultKind::PinNotRouted, why))
        } else {
            self.format(link).received(DEPTH, world)
        };
        world.interest.note_receiver(received)
    }

    pub fn read(&self, offset: u32, link: Link, world: &mut World) -> Access<u32> {
        Ok(match offset {
            FIFO if self.look_for_input(link, world) == 0 => 0,
            FIFO => world.wires.receive().unwrap_or(0).into(),
            STATUS => {
                // Some drivers leave a place or two in the queue unused.
                self.transmitter.hurry(DEPTH - 2, world);
                let queued = self.transmitter.queued(world.now());
                STATUS_IDLE | queued << 16 | self.look_for_input(link, world)
            }
            FSM_STATUS => flag(self.transmitter.unsent(world.now()) > 0, 5),
            CLKDIV => self.written.divisor,
            CONF0 => self.written.frame,
            CONF1 => self.thresholds,
            INT_ENA | REG_UPDATE => 0,
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn write(&mut self, offset: u32, value: u32, link: Link, world: &mut World) -> Access {
        match offset {
            FIFO if link.hz == 0 => return refuse(NO_CLOCK.0, NO_CLOCK.1),
            FIFO if !link.sends => {
                let message = "UART0 sent a byte, but GPIO16 is no longer routed to it.";
                return refuse(FaultKind::PinNotRouted, message);
            }
            FIFO => self.transmitter.send(value as u8, self.format(link), DEPTH, world)?,
            CLKDIV => self.written.divisor = value,
            CONF0 => self.written.frame = value,
            CONF1 => self.thresholds = value,
            REG_UPDATE if bit(value, 0) => self.active = self.written,
            REG_UPDATE | INT_CLR => {}
            INT_ENA if value == 0 => {}
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(())
    }
}
