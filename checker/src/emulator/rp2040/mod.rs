//! The RP2040 on a Raspberry Pi Pico: core 0, with the LED on GPIO25 and a terminal on UART0.

mod boot;
mod bus;
mod clocks;
mod exceptions;
mod gpio;
mod nvic;
mod oscillators;
mod resets;
mod sio;
mod ssi;
mod status;
mod systick;
mod timer;
mod uart;
mod watchdog;

use std::ops::Range;

pub use boot::recognises;
use unicorn_engine::{Arch, ArmCpuModel, Mode, uc_error};

use super::Fault;
use super::cpu::{self, Cpu};
use super::isa::Thumb;
use super::memory::AddressSpace;
use super::model::{Countdown, Model, Resume, Store};
use super::register::flag;
use super::status::Status;
use super::time::Picos;
use super::world::World;

const IRQ_UART0: u32 = 20;

#[derive(Clone, Default, PartialEq)]
pub struct Rp2040 {
    clocks: clocks::Clocks,
    /// What `clocks` gives, worked out when it changes.
    speeds: clocks::Speeds,
    resets: resets::Resets,
    gpio: gpio::Gpio,
    sio: sio::Sio,
    ssi: ssi::Ssi,
    uart: uart::Uart,
    /// The UART's receiver has been on since power-on.
    has_listened: bool,
    timer: timer::Timer,
    watchdog: watchdog::Watchdog,
    systick: systick::SysTick,
    nvic: nvic::Nvic,
}

impl Model for Rp2040 {
    type Isa = Thumb;
    const BOOT_CODE: Range<u32> = boot::BOOT2;
    /// The pointers to the ROM's tables. Any other address so low is taken for null.
    const ROM: Range<u32> = 0x14..0x1a;
    const WAY_BACK: u32 = 0;

    fn open_cpu() -> Result<Cpu<'static>, uc_error> {
        // Not Mode::MCLASS, which would bring a Cortex-M33 whatever the model.
        cpu::open(Arch::ARM, Mode::THUMB, ArmCpuModel::CORTEX_M0 as i32)
    }

    fn boot(&mut self, cpu: &mut Cpu, memory: &mut AddressSpace) -> Result<u32, Fault> {
        boot::start_boot2(cpu, memory)
    }

    fn flash_obstacle(&self) -> Option<&'static str> {
        if self.resets.holds(resets::IO_QSPI) || self.resets.holds(resets::PADS_QSPI) {
            Some("Flash was read while its pins (IO_QSPI, PADS_QSPI) were held in reset.")
        } else if !self.ssi.maps_flash() {
            Some("Flash was read, but boot2 has not set its controller (SSI) up for that.")
        } else {
            None
        }
    }

    fn has_register_at(address: u32) -> bool {
        bus::has_register_at(address)
    }

    fn read(&mut self, address: u32, world: &mut World) -> Result<u32, Fault> {
        self.read_register(address, world)
    }

    fn write(
        &mut self,
        store: Store,
        memory: &AddressSpace,
        world: &mut World,
    ) -> Result<(), Fault> {
        self.write_register(store, memory, world)
    }

    fn status(&self, address: u32, word: u32) -> Option<Status> {
        self.describe_status(address, word)
    }

    fn cpu_hz(&self) -> u64 {
        self.speeds.system.hz
    }

    fn next_event(&self, now: Picos) -> Option<Picos> {
        let events = [
            self.clocks.crystal.next_event(now),
            self.uart.next_event(now),
            self.timer.next_event(),
            self.systick.next_event(self.nvic.is_pending(nvic::SYSTICK)),
        ];
        events.into_iter().flatten().min()
    }

    fn watchdogs(&self) -> impl Iterator<Item = Countdown> {
        self.watchdog.countdown().into_iter()
    }

    fn execute(
        &mut self,
        encoding: u32,
        next: u32,
        cpu: &mut Cpu,
        _world: &mut World,
    ) -> Result<Resume, Fault> {
        exceptions::execute(&mut self.nvic, encoding & 0xffff, next, cpu)
    }

    fn exception(
        &mut self,
        number: u32,
        cpu: &mut Cpu,
        memory: &AddressSpace,
    ) -> Result<Resume, Fault> {
        exceptions::raised(&mut self.nvic, number, cpu, memory)
    }

    fn poll_interrupts(&mut self, world: &World) -> bool {
        self.timer.catch_up(world.now());
        if self.systick.catch_up(world.now()) {
            self.nvic.pend(nvic::SYSTICK);
        }
        let uart = self.uart.is_interrupting(|| self.uart_link(), world);
        self.nvic.raise(self.timer.interrupts() | flag(uart, IRQ_UART0));
        self.nvic.waiting().is_some()
    }

    fn wakes_on_input(&self) -> bool {
        self.uart.interrupts_on_input() && self.nvic.could_take(nvic::FIRST_IRQ + IRQ_UART0)
    }

    fn interrupt(
        &mut self,
        pc: u32,
        cpu: &mut Cpu,
        memory: &mut AddressSpace,
    ) -> Result<u32, Fault> {
        exceptions::enter(&mut self.nvic, pc, cpu, memory)
    }
}

impl Rp2040 {
    /// What lies between UART0 and the terminal.
    fn uart_link(&self) -> uart::Link {
        let pins_work = self.pins_work();
        uart::Link {
            clock: self.speeds.peripheral,
            sends: pins_work && self.gpio.routes_uart_tx(),
            receives: pins_work && self.gpio.routes_uart_rx(),
        }
    }

    fn pins_work(&self) -> bool {
        !self.resets.holds(resets::IO_BANK0) && !self.resets.holds(resets::PADS_BANK0)
    }
}
