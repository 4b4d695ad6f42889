//! SSI and PADS_QSPI: the flash controller, as far as a boot2 uses it.

use super::bus::Change;
use crate::emulator::register::{Access, Refusal, bit, field, flag};

const CTRLR0: u32 = 0x00;
const CTRLR1: u32 = 0x04;
const SSIENR: u32 = 0x08;
const SER: u32 = 0x10;
const BAUDR: u32 = 0x14;
const SR: u32 = 0x28;
const DR0: u32 = 0x60;
const RX_SAMPLE_DLY: u32 = 0xf0;
const SPI_CTRLR0: u32 = 0xf4;

/// Not busy, with room to send and nothing left to send.
const SR_IDLE: u32 = 0b110;
const SR_RECEIVED: u32 = 3;
const TMOD_EEPROM_READ: u32 = 3;
const READ_STATUS_2: u32 = 0x35;
const QUAD_ENABLED: u32 = 0x02;
/// The flash chip's commands for reading. 0xa0 stands for going on without one.
const READ_COMMANDS: [u32; 8] = [0x03, 0x0b, 0x3b, 0x6b, 0xbb, 0xeb, 0xa0, 0x20];

#[derive(Clone, Default, PartialEq)]
pub struct Ssi {
    control: u32,
    frames: u32,
    enabled: u32,
    deselected: bool,
    divisor: u32,
    sample_delay: u32,
    spi_control: u32,
    /// The command that the flash chip is answering, and how many answers are unread.
    command: u32,
    unread: u32,
    pads: [u32; 7],
}

impl Ssi {
    pub fn maps_flash(&self) -> bool {
        bit(self.enabled, 0)
            && !self.deselected
            && self.divisor >= 2
            && field(self.control, 20, 16) == 31
            && field(self.control, 9, 8) == TMOD_EEPROM_READ
            && field(self.spi_control, 5, 2) >= 6
            && READ_COMMANDS.contains(&field(self.spi_control, 31, 24))
    }

    pub fn pad(&mut self, offset: u32) -> Access<&mut u32> {
        self.pads.get_mut(offset as usize / 4).ok_or(Refusal::Unmodelled)
    }

    fn setting(&mut self, offset: u32) -> Access<&mut u32> {
        Ok(match offset {
            CTRLR0 => &mut self.control,
            CTRLR1 => &mut self.frames,
            SSIENR => &mut self.enabled,
            BAUDR => &mut self.divisor,
            RX_SAMPLE_DLY => &mut self.sample_delay,
            SPI_CTRLR0 => &mut self.spi_control,
            _ => return Err(Refusal::Unmodelled),
        })
    }

    pub fn read(&mut self, offset: u32) -> Access<u32> {
        match offset {
            SER => Ok(flag(!self.deselected, 0)),
            SR => Ok(SR_IDLE | flag(self.unread > 0, SR_RECEIVED)),
            DR0 => {
                self.unread = self.unread.saturating_sub(1);
                Ok(if self.command == READ_STATUS_2 { QUAD_ENABLED } else { 0 })
            }
            _ => self.setting(offset).copied(),
        }
    }

    pub fn write(&mut self, offset: u32, change: Change) -> Access {
        match offset {
            SER => self.deselected = !bit(change.applied_to(flag(!self.deselected, 0)), 0),
            DR0 if self.unread == 0 => (self.command, self.unread) = (change.bits, 1),
            DR0 => self.unread = self.unread.saturating_add(1),
            SSIENR => {
                change.apply(&mut self.enabled, 1);
                self.unread = 0;
            }
            // The settings can be changed only while it is disabled.
            _ if bit(self.enabled, 0) => _ = self.setting(offset)?,
            _ => change.apply(self.setting(offset)?, u32::MAX),
        }
        Ok(())
    }
}
