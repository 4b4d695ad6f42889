//! The ESP32-C6 on a development board, with its LED on GPIO8 and a terminal on each USB socket.

mod boot;
mod bus;
mod csr;
mod gpio;
mod led;
mod pcr;
mod rmt;
mod status;
mod systimer;
mod uart;
mod usb;
mod watchdog;

use std::ops::Range;

pub use boot::recognises;
use unicorn_engine::{Arch, Mode, Riscv32CpuModel, uc_error};

use super::cpu::{self, Cpu, Registers};
use super::isa::{Isa, RiscV};
use super::memory::AddressSpace;
use super::model::{Countdown, Model, Resume, Store};
use super::status::Status;
use super::time::Picos;
use super::world::World;
use super::{Fault, FaultKind};

/// The causes with which Unicorn reports a misaligned atomic access.
const MISALIGNED: [u32; 2] = [4, 6];

#[derive(Clone, Default, PartialEq)]
pub struct Esp32c6 {
    /// The ROM maps flash only for direct boot.
    flash_mapped: bool,
    csrs: csr::Csrs,
    pcr: pcr::Pcr,
    gpio: gpio::Gpio,
    uart: uart::Uart,
    usb: usb::Usb,
    systimer: systimer::Systimer,
    rmt: rmt::Rmt,
    led: led::Led,
    timer_groups: [watchdog::TimerGroup; 2],
    low_power: watchdog::LowPower,
    /// The low-power RAM, empty until it is first written.
    lp_ram: Vec<u8>,
}

impl Model for Esp32c6 {
    type Isa = RiscV;
    const BOOT_CODE: Range<u32> = 0..0;
    const ROM: Range<u32> = 0x4000_0000..0x4005_0000;
    const WAY_BACK: u32 = boot::ROM_RETURN_ADDRESS;

    fn open_cpu() -> Result<Cpu<'static>, uc_error> {
        cpu::open(Arch::RISCV, Mode::RISCV32, Riscv32CpuModel::SIFIVE_E31 as i32)
    }

    fn boot(&mut self, cpu: &mut Cpu, memory: &mut AddressSpace) -> Result<u32, Fault> {
        let entry = boot::load(cpu, memory)?;
        self.flash_mapped = memory.in_flash(entry);
        self.timer_groups[0] = watchdog::TimerGroup::started_by_boot();
        self.settle(0);
        Ok(entry)
    }

    fn flash_obstacle(&self) -> Option<&'static str> {
        let why = "Flash was read, but the ROM leaves it unmapped after loading an image into RAM.";
        (!self.flash_mapped).then_some(why)
    }

    fn has_register_at(address: u32) -> bool {
        bus::has_register_at(address)
    }

    fn read(&mut self, address: u32, world: &mut World) -> Result<u32, Fault> {
        self.read_register(address, world)
            .map_err(|refusal| refusal.at(address, bus::name(address)))
    }

    fn write(&mut self, store: Store, _: &AddressSpace, world: &mut World) -> Result<(), Fault> {
        let address = store.address;
        self.write_register(store, world).map_err(|refusal| refusal.at(address, bus::name(address)))
    }

    fn status(&self, address: u32, word: u32) -> Option<Status> {
        self.describe_status(address, word)
    }

    fn cpu_hz(&self) -> u64 {
        self.pcr.cpu_hz()
    }

    fn next_event(&self, now: Picos) -> Option<Picos> {
        self.uart.next_event(now).into_iter().chain(self.rmt.next_event(now)).min()
    }

    fn watchdogs(&self) -> impl Iterator<Item = Countdown> {
        let [rtc, super_watchdog] = self.low_power.countdowns();
        let [first, second] = &self.timer_groups;
        [first.countdown("TIMG0 watchdog"), second.countdown("TIMG1 watchdog"), rtc, super_watchdog]
            .into_iter()
            .flatten()
    }

    fn execute(
        &mut self,
        encoding: u32,
        next: u32,
        cpu: &mut Cpu,
        world: &mut World,
    ) -> Result<Resume, Fault> {
        self.csrs.execute(encoding, next, self.pcr.cpu_hz(), cpu, world)
    }

    fn exception(
        &mut self,
        number: u32,
        cpu: &mut Cpu,
        memory: &AddressSpace,
    ) -> Result<Resume, Fault> {
        // Unicorn has stepped past the instruction, as if it were 4 bytes long.
        let pc = cpu.get(RiscV::PC).wrapping_sub(4);
        let fault = if MISALIGNED.contains(&number) {
            let message = "An atomic instruction used an address that is not a multiple of 4.";
            FaultKind::Unaligned.because(message)
        } else {
            // The short `unimp` comes this way, because Unicorn leaves it out of its block.
            let known = RiscV::decode(memory.instruction_at(pc)).role.fault();
            known.unwrap_or_else(|| RiscV::refusal(cpu, pc))
        };
        Err(Fault { pc: Some(pc.into()), ..fault })
    }
}
