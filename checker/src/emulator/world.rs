//! What a peripheral can see and touch outside itself: the time, the cables and the LED.

use super::time::{Clock, MICROSECOND, MILLISECOND, Picos};
use super::{FaultKind, LED_CHANGE_LIMIT, LedChange, OUTPUT_LIMIT};

/// Why something that the firmware waits for cannot happen. It becomes a fault if the firmware
/// turns out to wait for good.
pub type Obstacle = (FaultKind, &'static str);

#[derive(Default)]
pub struct World {
    pub clock: Clock,
    pub wires: Wires,
    pub interest: Interest,
    /// The instruction count when the firmware last found the transmit queue full.
    pub found_full: Option<u64>,
    /// See [`super::Scenario::excuses_serial_setup`].
    pub excuses_serial_setup: bool,
}

/// What the firmware has been looking at, which tells what a loop is waiting for.
#[derive(Default, Clone, Copy)]
pub struct Interest {
    /// How often it read a running counter.
    pub samples: u64,
    /// The most time that can pass between two of those readings without its missing something.
    pub longest_step: Option<Picos>,
    /// It found the serial receiver empty.
    pub input: bool,
    /// It looked at a receiver that cannot work.
    pub obstacle: Option<Obstacle>,
}

impl Interest {
    /// Notes a look at a receiver that holds so many bytes or cannot work, and gives the number.
    pub fn note_receiver(&mut self, received: Result<u32, Obstacle>) -> u32 {
        self.input |= received == Ok(0);
        self.obstacle = self.obstacle.or(received.err());
        received.unwrap_or(0)
    }
}

impl World {
    pub fn now(&self) -> Picos {
        self.clock.now()
    }

    /// The time, for a reading of a counter. The firmware gets to see every millisecond.
    pub fn sample(&mut self) -> Picos {
        self.sample_every(MILLISECOND)
    }

    /// The time, for a reading of a counter that means little if read less often than `step`.
    pub fn sample_every(&mut self, step: Picos) -> Picos {
        let longest = self.interest.longest_step.unwrap_or(MILLISECOND);
        self.interest.longest_step = Some(longest.min(step));
        self.interest.samples += 1;
        self.now()
    }
}

/// Everything that has crossed the edge of the board.
#[derive(Default)]
pub struct Wires {
    input: Vec<u8>,
    pub uart: Vec<u8>,
    pub usb: Vec<u8>,
    pub led: Vec<LedChange>,
    mark: Mark,
}

/// How far the wires had got at some moment.
#[derive(Default, Clone, Copy)]
pub struct Mark {
    /// Counts everything below, and changes on other pins as well.
    activity: u64,
    received: usize,
    lit: bool,
    lengths: [usize; 3],
}

impl Wires {
    /// Queues bytes for the firmware to receive.
    pub fn offer(&mut self, bytes: &[u8]) {
        self.input.extend_from_slice(bytes);
    }

    /// How many bytes the firmware has yet to receive.
    pub fn waiting(&self) -> usize {
        self.input.len() - self.mark.received
    }

    pub fn receive(&mut self) -> Option<u8> {
        let byte = *self.input.get(self.mark.received)?;
        self.mark.received += 1;
        self.note_activity();
        Some(byte)
    }

    pub fn send_uart(&mut self, byte: u8) {
        self.uart.push(byte);
        self.note_activity();
    }

    pub fn send_usb(&mut self, bytes: &[u8]) {
        self.usb.extend_from_slice(bytes);
        self.mark.activity += bytes.len() as u64;
    }

    pub fn set_led(&mut self, on: bool, at: Picos) {
        if on != self.mark.lit {
            self.mark.lit = on;
            self.led.push(LedChange { at_us: at / MICROSECOND, on });
            self.note_activity();
        }
    }

    /// Notes something that could be seen from outside, so the firmware is not idle.
    pub fn note_activity(&mut self) {
        self.mark.activity += 1;
    }

    pub fn activity(&self) -> u64 {
        self.mark.activity
    }

    pub fn was_active_since(&self, mark: &Mark) -> bool {
        self.mark.activity != mark.activity
    }

    pub fn is_flooded(&self) -> bool {
        self.uart.len().max(self.usb.len()) > OUTPUT_LIMIT || self.led.len() > LED_CHANGE_LIMIT
    }

    pub fn mark(&self) -> Mark {
        Mark { lengths: [self.uart.len(), self.usb.len(), self.led.len()], ..self.mark }
    }

    /// Takes back everything since `mark`.
    pub fn rewind(&mut self, mark: Mark) {
        let [uart, usb, led] = mark.lengths;
        self.uart.truncate(uart);
        self.usb.truncate(usb);
        self.led.truncate(led);
        self.mark = mark;
    }
}
