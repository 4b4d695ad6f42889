//! Which block an address belongs to, and how a change in one block reaches the others.

use super::{Rp2040, boot, nvic, resets, systick, uart};
use crate::emulator::memory::AddressSpace;
use crate::emulator::model::{Model, Store};
use crate::emulator::register::{Access, Refusal, field, refuse};
use crate::emulator::world::World;
use crate::emulator::{Fault, FaultKind};

pub const SSI: u32 = 0x1800_0000;
pub const CLOCKS: u32 = 0x4000_8000;
pub const RESETS: u32 = 0x4000_c000;
const IO_BANK0: u32 = 0x4001_4000;
const PADS_BANK0: u32 = 0x4001_c000;
const PADS_QSPI: u32 = 0x4002_0000;
pub const XOSC: u32 = 0x4002_4000;
pub const PLL_SYS: u32 = 0x4002_8000;
pub const PLL_USB: u32 = 0x4002_c000;
pub const UART0: u32 = 0x4003_4000;
pub const TIMER: u32 = 0x4005_4000;
const WATCHDOG: u32 = 0x4005_8000;
pub const SIO: u32 = 0xd000_0000;
pub const PPB: u32 = 0xe000_c000;
/// Each block's registers, followed by their three aliases.
pub const BLOCK_SIZE: u32 = 0x4000;
/// Where the core's own registers start within [`PPB`].
const SYSTEM_CONTROL: u32 = 0x2000;

/// The name of a block, modelled or not, and its bit in RESETS if it has one.
pub fn describe(base: u32) -> Option<(&'static str, Option<u32>)> {
    let (name, reset) = match base {
        SSI => return Some(("SSI", None)),
        CLOCKS => return Some(("CLOCKS", None)),
        RESETS => return Some(("RESETS", None)),
        XOSC => return Some(("XOSC", None)),
        WATCHDOG => return Some(("WATCHDOG", None)),
        SIO => return Some(("SIO", None)),
        PPB => return Some(("Cortex-M0+", None)),
        IO_BANK0 => ("IO_BANK0", resets::IO_BANK0),
        PADS_BANK0 => ("PADS_BANK0", resets::PADS_BANK0),
        PADS_QSPI => ("PADS_QSPI", resets::PADS_QSPI),
        PLL_SYS => ("PLL_SYS", resets::PLL_SYS),
        PLL_USB => ("PLL_USB", resets::PLL_USB),
        UART0 => ("UART0", resets::UART0),
        TIMER => ("TIMER", resets::TIMER),
        0x4003_8000 => ("UART1", 23),
        0x4003_c000 => ("SPI0", 16),
        0x4004_0000 => ("SPI1", 17),
        0x4004_4000 => ("I2C0", 3),
        0x4004_8000 => ("I2C1", 4),
        0x4004_c000 => ("ADC", 0),
        0x4005_0000 => ("PWM", 14),
        0x4005_c000 => ("RTC", 15),
        0x5000_0000 => ("DMA", 2),
        0x5011_0000 => ("USBCTRL", 24),
        0x5020_0000 => ("PIO0", 10),
        0x5030_0000 => ("PIO1", 11),
        _ => return None,
    };
    Some((name, Some(reset)))
}

pub fn has_register_at(address: u32) -> bool {
    matches!(
        address,
        0x1400_0000..0x1400_4000
            | SSI..0x1800_4000
            | 0x4000_0000..0x4007_0000
            | 0x5000_0000..0x5050_0000
            | SIO..0xd000_0200
            | 0xe000_0000..0xe010_0000
    )
}

/// A write, through the register itself or one of its aliases.
#[derive(Clone, Copy)]
pub struct Change {
    pub bits: u32,
    alias: u32,
}

impl Change {
    pub fn applied_to(self, old: u32) -> u32 {
        match self.alias {
            0 => self.bits,
            1 => old ^ self.bits,
            2 => old | self.bits,
            _ => old & !self.bits,
        }
    }

    /// Changes those bits of `register` that exist.
    pub fn apply(self, register: &mut u32, existing: u32) {
        *register = self.applied_to(*register) & existing;
    }
}

impl Rp2040 {
    pub(super) fn read_register(&mut self, address: u32, world: &mut World) -> Result<u32, Fault> {
        self.access(address, world, |chip, base, offset, world| match base {
            SSI => chip.ssi.read(offset),
            PADS_QSPI => chip.ssi.pad(offset).copied(),
            CLOCKS => chip.clocks.read(offset),
            XOSC => chip.clocks.crystal.read(offset, world.now()),
            PLL_SYS => chip.clocks.system_pll.read(offset, chip.clocks.crystal.signal()),
            PLL_USB => chip.clocks.usb_pll.read(offset, chip.clocks.crystal.signal()),
            RESETS => chip.resets.read(offset, chip.speeds.peripheral.hz != 0),
            IO_BANK0 => chip.gpio.control(offset).copied(),
            PADS_BANK0 => chip.gpio.pad(offset).copied(),
            UART0 => chip.uart.read(offset, chip.uart_link(), world),
            TIMER => chip.timer.read(offset, world),
            WATCHDOG => chip.watchdog.read(offset, world),
            SIO => chip.sio.read(offset, |sio| chip.gpio.levels(sio)),
            PPB if systick::REGISTERS.contains(&offset) => chip.systick.read(offset, world),
            PPB => chip.nvic.read(offset),
            _ => Err(Refusal::Unmodelled),
        })
    }

    pub(super) fn write_register(
        &mut self,
        Store { address, size, value }: Store,
        memory: &AddressSpace,
        world: &mut World,
    ) -> Result<(), Fault> {
        // The bus repeats a narrow store across the whole word.
        let bits = match size {
            1 => (value & 0xff) * 0x0101_0101,
            2 => (value & 0xffff) * 0x0001_0001,
            _ => value,
        };
        let change = Change { bits, alias: field(address, 13, 12) };
        let pins = (self.sio.out, self.sio.output_enable);
        self.access(address & !3, world, |chip, base, offset, world| {
            match base {
                UART0 => {
                    chip.uart.write(offset, change, chip.uart_link(), world)?;
                    // Sending changes nothing else, and is far the commonest write.
                    if offset == uart::DR {
                        return Ok(());
                    }
                }
                SSI => chip.ssi.write(offset, change)?,
                PADS_QSPI => change.apply(chip.ssi.pad(offset)?, 0xff),
                CLOCKS => chip.clocks.write(offset, change, world.now())?,
                XOSC => chip.clocks.crystal.write(offset, change, world.now())?,
                PLL_SYS => chip.clocks.system_pll.write(offset, change)?,
                PLL_USB => chip.clocks.usb_pll.write(offset, change)?,
                RESETS => chip.write_resets(offset, change)?,
                IO_BANK0 => change.apply(chip.gpio.control(offset)?, 0x3003_331f),
                PADS_BANK0 => change.apply(chip.gpio.pad(offset)?, 0xff),
                TIMER => chip.timer.write(offset, change, world.now())?,
                WATCHDOG => chip.watchdog.write(offset, change, world.now())?,
                SIO => chip.sio.write(offset, bits)?,
                PPB if systick::REGISTERS.contains(&offset) => {
                    chip.systick.write(offset, bits, world.now())?;
                }
                PPB => {
                    if offset == nvic::VTOR && chip.nvic.vector_table == 0 {
                        boot::check_vector_table(bits, memory)?;
                    }
                    chip.nvic.write(offset, bits)?;
                }
                _ => return Err(Refusal::Unmodelled),
            }
            chip.settle(pins, world)
        })
    }

    fn access<T>(
        &mut self,
        address: u32,
        world: &mut World,
        work: impl FnOnce(&mut Self, u32, u32, &mut World) -> Access<T>,
    ) -> Result<T, Fault> {
        let (base, within) = (address - address % BLOCK_SIZE, address % BLOCK_SIZE);
        let block = describe(base);
        let result = match block {
            Some((name, Some(reset))) if self.resets.holds(reset) => refuse(
                FaultKind::BlockInReset,
                format!("{name} was used while still held in reset (bit {reset} of RESETS)."),
            ),
            _ if base == PPB && within & !0xfff != SYSTEM_CONTROL => Err(Refusal::Unmodelled),
            _ => {
                self.poll_interrupts(world);
                work(self, base, within & 0xfff, world)
            }
        };
        result.map_err(|refusal| refusal.at(address, block.map(|(name, _)| name)))
    }

    fn write_resets(&mut self, offset: u32, change: Change) -> Access {
        self.resets.write(offset, change)?;
        for block in (0..u32::BITS).filter(|&block| self.resets.holds(block)) {
            match block {
                resets::IO_BANK0 => self.gpio.reset_controls(),
                resets::PADS_BANK0 => self.gpio.reset_pads(),
                resets::PLL_SYS => self.clocks.system_pll = Default::default(),
                resets::PLL_USB => self.clocks.usb_pll = Default::default(),
                resets::TIMER => self.timer = Default::default(),
                resets::UART0 => self.uart = Default::default(),
                _ => {}
            }
        }
        Ok(())
    }

    /// Passes on a change of clocks or pins. `pins` is what SIO drove before it.
    fn settle(&mut self, pins: (u32, u32), world: &mut World) -> Access {
        let now = world.now();
        self.speeds = self.clocks.speeds();
        if self.speeds.system.hz == 0 {
            let message = "The core's own clock (clk_sys) was left without a running source.";
            return refuse(FaultKind::Unclocked, message);
        }
        let tick_hz = self.watchdog.divide(self.speeds.reference.hz, now);
        self.timer.set_speed(if self.resets.holds(resets::TIMER) { 0 } else { tick_hz }, now);
        self.systick.set_speed(self.speeds.system.hz, tick_hz, now);
        let is_excused = world.excuses_serial_setup && !self.has_listened;
        self.has_listened |= self.uart.watch_line(self.uart_link(), is_excused);
        if pins != (self.sio.out, self.sio.output_enable) {
            world.wires.note_activity();
        }
        self.gpio.show_led(&self.sio, self.pins_work(), world)
    }
}
