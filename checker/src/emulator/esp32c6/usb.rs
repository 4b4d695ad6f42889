//! USB-Serial-JTAG, with a host that collects each packet at once and sends nothing.

use crate::emulator::FaultKind;
use crate::emulator::register::{Access, Refusal, bit};
use crate::emulator::world::World;

const EP1: u32 = 0x00;
const EP1_CONF: u32 = 0x04;

const FLUSH: u32 = 0;
const HAS_ROOM: u32 = 1 << 1;
const PACKET_BYTES: usize = 64;

#[derive(Clone, Default, PartialEq)]
pub struct Usb {
    packet: Vec<u8>,
}

impl Usb {
    pub fn read(&self, offset: u32, world: &mut World) -> Access<u32> {
        let why = "The firmware waits for input from USB-Serial-JTAG, \
                   but the emulator sends it to UART0.";
        let unread = world.wires.waiting() > 0;
        world.interest.note_receiver(if unread {
            Err((FaultKind::UnmodelledRegister, why))
        } else {
            Ok(0)
        });
        match offset {
            EP1 => Ok(0),
            EP1_CONF => Ok(HAS_ROOM),
            _ => Err(Refusal::Unmodelled),
        }
    }

    pub fn write(&mut self, offset: u32, value: u32, world: &mut World) -> Access {
        match offset {
            EP1 => self.packet.push(value as u8),
            EP1_CONF => {}
            _ => return Err(Refusal::Unmodelled),
        }
        if self.packet.len() == PACKET_BYTES || (offset == EP1_CONF && bit(value, FLUSH)) {
            world.wires.send_usb(&self.packet);
            self.packet.clear();
        }
        Ok(())
    }
}
