//! What the UARTs of both chips share: the line's format, and a queue that drains at its speed.

use super::time::{Picos, duration};
use super::world::{Obstacle, World};
use super::{Fault, FaultKind};
use crate::text::thousands;

/// The speed of the terminal at the other end.
const BAUD: u64 = 115_200;
/// A receiver samples mid-bit, so it loses step within a byte beyond about this error.
const TOLERANCE_PERCENT: u64 = 3;
/// Two looks at a full queue within this many instructions are a wait for room.
const TIGHT_LOOP: u64 = 64;

/// How a UART is set up.
#[derive(Clone, Copy)]
pub struct Format {
    pub baud: u64,
    pub data_bits: u32,
    pub parity: bool,
    pub stop_bits: u32,
}

impl Format {
    /// How many bytes a receiver in this format holds, in a queue of `depth`.
    pub fn received(self, depth: u32, world: &World) -> Result<u32, Obstacle> {
        if !self.suits_terminal() {
            let why = "The firmware waits for input, \
                       but UART0 is not set to 115,200 baud, 8 bits and no parity.";
            return Err((FaultKind::WrongBaud, why));
        }
        Ok(world.wires.waiting().min(depth as usize) as u32)
    }

    fn suits_terminal(self) -> bool {
        self.has_right_speed() && self.data_bits == 8 && !self.parity
    }

    fn has_right_speed(self) -> bool {
        self.baud.abs_diff(BAUD) * 100 <= BAUD * TOLERANCE_PERCENT
    }

    fn mismatch(self) -> Fault {
        FaultKind::WrongBaud.because(if self.has_right_speed() {
            let parity = if self.parity { "a parity bit" } else { "no parity" };
            format!(
                "UART0 sends {} data bits and {parity}, but the terminal expects 8 and no parity.",
                self.data_bits
            )
        } else {
            format!(
                "UART0 sends at {} baud, but the terminal listens at {}.",
                thousands(self.baud),
                thousands(BAUD)
            )
        })
    }
}

/// A transmit queue. Bytes are heard at once, but take up room for as long as sending would take.
#[derive(Clone, Default, PartialEq)]
pub struct Transmitter {
    empty_at: Picos,
    byte_time: Picos,
}

impl Transmitter {
    /// Bytes not yet sent, including the one on the wire.
    pub fn unsent(&self, now: Picos) -> u32 {
        self.empty_at.saturating_sub(now).div_ceil(self.byte_time.max(1)) as u32
    }

    /// Bytes in the queue, which the one on the wire has left.
    pub fn queued(&self, now: Picos) -> u32 {
        self.unsent(now).saturating_sub(1)
    }

    /// When the byte on the wire will have gone.
    pub fn next_event(&self, now: Picos) -> Option<Picos> {
        (now < self.empty_at).then(|| self.empty_at - u64::from(self.queued(now)) * self.byte_time)
    }

    /// Called before the firmware reads the status. Waiting for room is the commonest wait of
    /// all, and never longer than one byte, so it is cut short here without a proof.
    pub fn hurry(&self, depth: u32, world: &mut World) {
        let (now, instructions) = (world.now(), world.clock.instructions);
        let full = self.queued(now) >= depth;
        let last = std::mem::replace(&mut world.found_full, full.then_some(instructions));
        if full && last.is_some_and(|last| instructions.abs_diff(last) <= TIGHT_LOOP) {
            world.clock.stall_until(self.next_event(now).unwrap_or(now));
            world.found_full = None;
        }
    }

    pub fn send(
        &mut self,
        byte: u8,
        format: Format,
        depth: u32,
        world: &mut World,
    ) -> Result<(), Fault> {
        if !format.suits_terminal() {
            return Err(format.mismatch());
        }
        let now = world.now();
        if self.queued(now) >= depth {
            return Err(FaultKind::PeripheralMisuse
                .because("A byte was written to UART0 while its queue was full, so it is lost."));
        }
        let bits = 1 + format.data_bits + format.stop_bits;
        self.byte_time = duration(bits.into(), format.baud);
        self.empty_at = self.empty_at.max(now) + self.byte_time;
        world.wires.send_uart(byte);
        Ok(())
    }
}
