//! Which block an address belongs to, and how a change in one block reaches the others.

use super::{Esp32c6, pcr, uart};
use crate::emulator::FaultKind;
use crate::emulator::memory::{DIRT, DIRTY_WORD};
use crate::emulator::model::Store;
use crate::emulator::register::{Access, Refusal, refuse, word_at};
use crate::emulator::time::Picos;
use crate::emulator::world::World;

const LP_RAM: u32 = 0x5000_0000;
const LP_RAM_END: u32 = 0x5000_4000;
pub const UART0: u32 = 0x6000_0000;
pub const RMT: u32 = 0x6000_6000;
const TIMG0: u32 = 0x6000_8000;
const TIMG1: u32 = 0x6000_9000;
pub const SYSTIMER: u32 = 0x6000_a000;
pub const USB: u32 = 0x6000_f000;
const IO_MUX: u32 = 0x6009_0000;
pub const GPIO: u32 = 0x6009_1000;
const PCR: u32 = 0x6009_6000;
const LP_WDT: u32 = 0x600b_1c00;

pub fn has_register_at(address: u32) -> bool {
    matches!(address, 0x2000_0000..0x2000_2000 | LP_RAM..LP_RAM_END | 0x6000_0000..0x600d_0000)
}

/// A block's base and the offset in it. Those of the low-power system lie closer together.
pub fn split(address: u32) -> (u32, u32) {
    let offset = address % if address >= 0x600b_0000 { 0x400 } else { 0x1000 };
    (address - offset, offset)
}

/// The name of a block, modelled or not.
pub fn name(address: u32) -> Option<&'static str> {
    Some(match split(address).0 {
        UART0 => "UART0",
        RMT => "RMT",
        TIMG0 => "TIMG0",
        TIMG1 => "TIMG1",
        SYSTIMER => "SYSTIMER",
        USB => "USB-Serial-JTAG",
        IO_MUX => "IO_MUX",
        GPIO => "GPIO",
        PCR => "PCR",
        LP_WDT => "LP_WDT",
        0x2000_1000 | 0x6001_0000 | 0x600c_5000 => "interrupt controller",
        0x6000_1000 => "UART1",
        0x6000_4000 => "I2C",
        0x6000_7000 => "LEDC",
        0x6008_0000 => "DMA",
        0x6008_1000 => "SPI2",
        _ => return None,
    })
}

/// The register of PCR that clocks and resets a block.
fn gate(base: u32) -> Option<u32> {
    match base {
        UART0 => Some(pcr::UART0_CONF),
        RMT => Some(pcr::RMT_CONF),
        TIMG0 => Some(pcr::TIMG_CONF[0]),
        TIMG1 => Some(pcr::TIMG_CONF[1]),
        SYSTIMER => Some(pcr::SYSTIMER_CONF),
        USB => Some(pcr::USB_CONF),
        IO_MUX | GPIO => Some(pcr::IOMUX_CONF),
        _ => None,
    }
}

impl Esp32c6 {
    fn reach(&self, address: u32) -> Access<(u32, u32)> {
        let (base, offset) = split(address);
        let (kind, state) = match gate(base) {
            Some(gate) if self.pcr.holds_in_reset(gate) => {
                (FaultKind::BlockInReset, "held in reset")
            }
            Some(gate) if !self.pcr.is_running(gate) => {
                (FaultKind::Unclocked, "left without a clock")
            }
            _ => return Ok((base, offset)),
        };
        refuse(
            kind,
            format!("{} was used while {state} by PCR.", name(address).unwrap_or("A block")),
        )
    }

    pub(super) fn read_register(&mut self, address: u32, world: &mut World) -> Access<u32> {
        match self.reach(address)? {
            (UART0, offset) => self.uart.read(offset, self.uart_link(), world),
            (USB, offset) => self.usb.read(offset, world),
            (SYSTIMER, offset) => self.systimer.read(offset),
            (RMT, offset) => self.rmt.read(offset, world.now()),
            (TIMG0, offset) => self.timer_groups[0].read(offset),
            (TIMG1, offset) => self.timer_groups[1].read(offset),
            (LP_WDT, offset) => self.low_power.read(offset),
            (IO_MUX, offset) => self.gpio.pad(offset).copied(),
            (GPIO, offset) => self.gpio.read(offset),
            (PCR, offset) => self.pcr.register(offset).copied(),
            (LP_RAM..LP_RAM_END, _) => {
                let word = word_at(&self.lp_ram, (address - LP_RAM) as usize);
                Ok(word.unwrap_or(DIRTY_WORD))
            }
            _ => Err(Refusal::Unmodelled),
        }
    }

    pub(super) fn write_register(&mut self, store: Store, world: &mut World) -> Access {
        let (Store { address, size, value }, now) = (store, world.now());
        match self.reach(address)? {
            (LP_RAM..LP_RAM_END, _) => {
                self.lp_ram.resize((LP_RAM_END - LP_RAM) as usize, DIRT);
                let bytes =
                    self.lp_ram[(address - LP_RAM) as usize..].iter_mut().take(size as usize);
                bytes.zip(value.to_le_bytes()).for_each(|(to, from)| *to = from);
                return Ok(());
            }
            _ if size != 4 => {
                let message = format!(
                    "The register at {address:#010x} was written with a {size}-byte store, \
                     but this chip's registers take only whole words."
                );
                return refuse(FaultKind::PeripheralMisuse, message);
            }
            (UART0, offset) => return self.uart.write(offset, value, self.uart_link(), world),
            (USB, offset) => return self.usb.write(offset, value, world),
            (SYSTIMER, offset) => {
                return self.systimer.write(offset, value, self.pcr.systimer_hz(), world);
            }
            (RMT, offset) => {
                if let Some(train) = self.rmt.write(offset, value, self.pcr.rmt_hz(), now)? {
                    self.led.receive(&train, &self.gpio, world)?;
                }
            }
            (TIMG0, offset) => self.timer_groups[0].write(offset, value, now)?,
            (TIMG1, offset) => self.timer_groups[1].write(offset, value, now)?,
            (LP_WDT, offset) => self.low_power.write(offset, value, now)?,
            (IO_MUX, offset) => *self.gpio.pad(offset)? = value,
            (GPIO, offset) => self.gpio.write(offset, value, world)?,
            (PCR, offset) => {
                *self.pcr.register(offset)? = value;
                self.apply_resets();
            }
            _ => return Err(Refusal::Unmodelled),
        }
        self.settle(now);
        Ok(())
    }

    fn apply_resets(&mut self) {
        fn reset_if<T: Default>(held: bool, block: &mut T) {
            if held {
                *block = T::default();
            }
        }
        if self.pcr.holds_in_reset(pcr::UART0_CONF) {
            self.uart = uart::Uart::after_reset();
        }
        reset_if(self.pcr.holds_in_reset(pcr::RMT_CONF), &mut self.rmt);
        reset_if(self.pcr.holds_in_reset(pcr::SYSTIMER_CONF), &mut self.systimer);
        reset_if(self.pcr.holds_in_reset(pcr::USB_CONF), &mut self.usb);
        for (group, gate) in self.timer_groups.iter_mut().zip(pcr::TIMG_CONF) {
            reset_if(self.pcr.holds_in_reset(gate), group);
        }
    }

    /// Gives each counter the clock that it has now.
    pub(super) fn settle(&mut self, now: Picos) {
        self.systimer.set_speed(self.pcr.systimer_hz(), now);
        self.csrs.set_speed(self.pcr.cpu_hz(), now);
        self.low_power.settle(now);
        for (number, group) in self.timer_groups.iter_mut().enumerate() {
            group.set_speed(self.pcr.watchdog_hz(number), now);
        }
    }

    fn uart_link(&self) -> uart::Link {
        let (sends, receives) = (self.gpio.routes_uart_tx(), self.gpio.routes_uart_rx());
        uart::Link { hz: self.pcr.uart_hz(), sends, receives }
    }
}
