//! UART0, an Arm PL011.

use super::bus::Change;
use super::oscillators::Signal;
use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit, field, flag, refuse};
use crate::emulator::serial::{Format, Transmitter};
use crate::emulator::time::Picos;
use crate::emulator::world::{Obstacle, World};

pub const DR: u32 = 0x00;
const RSR: u32 = 0x04;
const FR: u32 = 0x18;
const IBRD: u32 = 0x24;
const FBRD: u32 = 0x28;
const LCR_H: u32 = 0x2c;
const CR: u32 = 0x30;
const IFLS: u32 = 0x34;
const IMSC: u32 = 0x38;
const RIS: u32 = 0x3c;
const MIS: u32 = 0x40;
const ICR: u32 = 0x44;
const DMACR: u32 = 0x48;

/// A line that stays low arrives as a zero with a framing error and the flag for a break.
const BREAK: u32 = 1 << 8 | 1 << 10;

const FR_BUSY: u32 = 3;
const FR_RX_EMPTY: u32 = 4;
const FR_TX_FULL: u32 = 5;
const FR_RX_FULL: u32 = 6;
const FR_TX_EMPTY: u32 = 7;
const LCR_H_QUEUES: u32 = 4;
const CR_ENABLE: u32 = 0;
const CR_TX_ENABLE: u32 = 8;
const CR_RX_ENABLE: u32 = 9;
const INTERRUPT_RX: u32 = 4;
const INTERRUPT_TX: u32 = 5;
const INTERRUPT_RX_TIMEOUT: u32 = 6;

/// What lies between the UART and the terminal.
#[derive(Clone, Copy)]
pub struct Link {
    pub clock: Signal,
    /// Whether a pin is connected for each direction.
    pub sends: bool,
    pub receives: bool,
}

#[derive(Clone, PartialEq)]
pub struct Uart {
    whole_divisor: u32,
    fraction: u32,
    /// The divisor in use, in 64ths. A write to LCR_H takes it from the two above.
    divisor: u32,
    line: u32,
    control: u32,
    trigger_levels: u32,
    interrupt_mask: u32,
    dma: u32,
    /// The transmit interrupt comes only once something has been written.
    has_written: bool,
    transmitter: Transmitter,
    /// The receiver is on and has no pin, so its line is low.
    line_is_low: bool,
    /// A [`BREAK`] is first in the receive queue.
    holds_break: bool,
    /// RSR: the error flags of the byte that was read last.
    errors: u32,
}

impl Default for Uart {
    fn default() -> Self {
        Self {
            whole_divisor: 0,
            fraction: 0,
            divisor: 0,
            line: 0,
            control: 1 << CR_TX_ENABLE | 1 << CR_RX_ENABLE,
            trigger_levels: 0x12,
            interrupt_mask: 0,
            dma: 0,
            has_written: false,
            transmitter: Transmitter::default(),
            line_is_low: false,
            holds_break: false,
            errors: 0,
        }
    }
}

impl Uart {
    pub fn next_event(&self, now: Picos) -> Option<Picos> {
        self.transmitter.next_event(now)
    }

    fn depth(&self) -> u32 {
        if bit(self.line, LCR_H_QUEUES) { 32 } else { 1 }
    }

    fn format(&self, link: Link) -> Format {
        Format {
            baud: (link.clock.hz * 4).checked_div(self.divisor.into()).unwrap_or(0),
            data_bits: 5 + field(self.line, 6, 5),
            parity: bit(self.line, 1),
            stop_bits: 1 + field(self.line, 3, 3),
        }
    }

    /// Why nothing can pass in the direction that `enable` switches on, pins and format aside.
    fn stoppage(&self, enable: u32, link: Link) -> Option<Obstacle> {
        if link.clock.hz == 0 {
            Some((FaultKind::Unclocked, "UART0 was used while its clock (clk_peri) was off."))
        } else if !bit(self.control, CR_ENABLE) || !bit(self.control, enable) {
            Some((FaultKind::Unclocked, "UART0 was used without being enabled in its CR register."))
        } else if self.divisor == 0 {
            let why = "UART0 has no baud rate: IBRD and FBRD take effect when LCR_H is written.";
            Some((FaultKind::WrongBaud, why))
        } else if link.clock.wanders {
            let why = "UART0 runs on the ring oscillator, which is too inexact for any baud rate.";
            Some((FaultKind::WrongBaud, why))
        } else {
            None
        }
    }

    /// Takes in a break if the receiver has just found its line low. Says whether it is on.
    pub fn watch_line(&mut self, link: Link, is_excused: bool) -> bool {
        let is_on = self.stoppage(CR_RX_ENABLE, link).is_none();
        let was_low = std::mem::replace(&mut self.line_is_low, is_on && !link.receives);
        self.holds_break |= self.line_is_low && !was_low && !is_excused;
        is_on
    }

    /// How many bytes are in the receive queue.
    fn received(&self, link: Link, world: &World) -> Result<u32, Obstacle> {
        if let Some(obstacle) = self.stoppage(CR_RX_ENABLE, link) {
            Err(obstacle)
        } else if !link.receives {
            let why = "The firmware waits for input, but no pin is routed to UART0's receiver.";
            Err((FaultKind::PinNotRouted, why))
        } else {
            let sent = self.format(link).received(self.depth(), world)?;
            Ok((sent + u32::from(self.holds_break)).min(self.depth()))
        }
    }

    /// As [`Self::received`], for firmware that is looking.
    fn look_for_input(&self, link: Link, world: &mut World) -> u32 {
        let received = self.received(link, world);
        world.interest.note_receiver(received)
    }

    fn raw_interrupts(&self, received: u32, now: Picos) -> u32 {
        let level = |setting: u32| [4, 8, 16, 24, 28][setting.min(4) as usize] * self.depth() / 32;
        let has_room = self.transmitter.queued(now) <= level(field(self.trigger_levels, 2, 0));
        flag(received >= level(field(self.trigger_levels, 5, 3)).max(1), INTERRUPT_RX)
            | flag(received > 0, INTERRUPT_RX_TIMEOUT)
            | flag(self.has_written && has_room, INTERRUPT_TX)
    }

    pub fn is_interrupting(&self, link: impl FnOnce() -> Link, world: &World) -> bool {
        self.interrupt_mask != 0 && {
            let received = self.received(link(), world).unwrap_or(0);
            self.raw_interrupts(received, world.now()) & self.interrupt_mask != 0
        }
    }

    pub fn interrupts_on_input(&self) -> bool {
        bit(self.interrupt_mask, INTERRUPT_RX) || bit(self.interrupt_mask, INTERRUPT_RX_TIMEOUT)
    }

    /// A register that holds what is written, and the bits that it has.
    fn setting(&mut self, offset: u32) -> Access<(&mut u32, u32)> {
        Ok(match offset {
            IBRD => (&mut self.whole_divisor, 0xffff),
            FBRD => (&mut self.fraction, 0x3f),
            LCR_H => (&mut self.line, 0xff),
            CR => (&mut self.control, 0xff87),
            IFLS => (&mut self.trigger_levels, 0x3f),
            IMSC => (&mut self.interrupt_mask, 0x7ff),
            DMACR => (&mut self.dma, 0x7),
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn read(&mut self, offset: u32, link: Link, world: &mut World) -> Access<u32> {
        Ok(match offset {
            DR if self.look_for_input(link, world) == 0 => 0,
            DR => {
                let word = match std::mem::take(&mut self.holds_break) {
                    true => BREAK,
                    false => world.wires.receive().unwrap_or(0).into(),
                };
                self.errors = field(word, 11, 8);
                word
            }
            RSR => self.errors,
            FR => {
                self.transmitter.hurry(self.depth(), world);
                let received = self.look_for_input(link, world);
                let queued = self.transmitter.queued(world.now());
                flag(self.transmitter.unsent(world.now()) > 0, FR_BUSY)
                    | flag(received == 0, FR_RX_EMPTY)
                    | flag(queued >= self.depth(), FR_TX_FULL)
                    | flag(received >= self.depth(), FR_RX_FULL)
                    | flag(queued == 0, FR_TX_EMPTY)
            }
            RIS | MIS => {
                let raw = self.raw_interrupts(self.look_for_input(link, world), world.now());
                if offset == MIS { raw & self.interrupt_mask } else { raw }
            }
            _ => *self.setting(offset)?.0,
        })
    }

    pub fn write(&mut self, offset: u32, change: Change, link: Link, world: &mut World) -> Access {
        match offset {
            DR => return self.send(change.bits as u8, link, world),
            RSR => self.errors = 0,
            ICR => self.has_written &= !bit(change.bits, INTERRUPT_TX),
            _ => {
                let (register, existing) = self.setting(offset)?;
                change.apply(register, existing);
            }
        }
        if offset == LCR_H {
            self.divisor = self.whole_divisor * 64 + self.fraction;
        }
        Ok(())
    }

    fn send(&mut self, byte: u8, link: Link, world: &mut World) -> Access {
        if let Some((kind, message)) = self.stoppage(CR_TX_ENABLE, link) {
            return refuse(kind, message);
        }
        if !link.sends {
            let message = "UART0 sent a byte, but no pin is routed to it: GPIO0 needs function 2.";
            return refuse(FaultKind::PinNotRouted, message);
        }
        self.has_written = true;
        Ok(self.transmitter.send(byte, self.format(link), self.depth(), world)?)
    }
}
