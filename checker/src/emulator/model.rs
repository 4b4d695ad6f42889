//! What the machine needs to know about a chip.

use std::ops::Range;

use unicorn_engine::uc_error;

use super::Fault;
use super::cpu::Cpu;
use super::isa::Isa;
use super::memory::AddressSpace;
use super::status::Status;
use super::time::Picos;
use super::world::World;

/// A chip, apart from its core's registers and its main memories.
///
/// Waits are skipped on the strength of two promises. Equal models behave alike. And whatever a
/// read returns depends on the time only through [`World::sample`], or changes only at
/// [`Model::next_event`].
pub trait Model: Clone + Default + PartialEq + 'static {
    type Isa: Isa;
    /// Where boot code runs before the firmware proper, exempt from the limits on RAM.
    const BOOT_CODE: Range<u32>;
    /// Where firmware looks for the boot ROM's routines.
    const ROM: Range<u32>;
    /// The return address that the firmware is started with.
    const WAY_BACK: u32;

    fn open_cpu() -> Result<Cpu<'static>, uc_error>;

    /// Does the boot ROM's job, and says where the firmware starts.
    fn boot(&mut self, cpu: &mut Cpu, memory: &mut AddressSpace) -> Result<u32, Fault>;

    /// Why flash cannot be read at the moment.
    fn flash_obstacle(&self) -> Option<&'static str>;

    /// Whether `address` belongs to a peripheral, modelled or not.
    fn has_register_at(address: u32) -> bool;

    /// Reads the aligned word at `address`.
    fn read(&mut self, address: u32, world: &mut World) -> Result<u32, Fault>;

    fn write(
        &mut self,
        store: Store,
        memory: &AddressSpace,
        world: &mut World,
    ) -> Result<(), Fault>;

    /// What to say of the register at `address`, which reads as `word`. Memory has no status.
    fn status(&self, address: u32, word: u32) -> Option<Status>;

    fn cpu_hz(&self) -> u64;

    /// When something will next change by itself, watchdogs and running counters aside.
    fn next_event(&self, now: Picos) -> Option<Picos>;

    /// The watchdogs that are counting.
    fn watchdogs(&self) -> impl Iterator<Item = Countdown>;

    /// Carries out an instruction that was decoded as [`super::isa::Role::System`].
    fn execute(
        &mut self,
        encoding: u32,
        next: u32,
        cpu: &mut Cpu,
        world: &mut World,
    ) -> Result<Resume, Fault>;

    /// Deals with an exception that Unicorn raised.
    fn exception(
        &mut self,
        number: u32,
        cpu: &mut Cpu,
        memory: &AddressSpace,
    ) -> Result<Resume, Fault>;

    /// Catches up with the time, and says whether an interrupt outranks the running code.
    fn poll_interrupts(&mut self, _world: &World) -> bool {
        false
    }

    /// Whether serial input would wake a sleeping core.
    fn wakes_on_input(&self) -> bool {
        false
    }

    /// Enters the handler of the interrupt that is waiting, and gives its address.
    fn interrupt(
        &mut self,
        pc: u32,
        _cpu: &mut Cpu,
        _memory: &mut AddressSpace,
    ) -> Result<u32, Fault> {
        Ok(pc)
    }
}

/// A store of 1, 2 or 4 bytes.
#[derive(Clone, Copy)]
pub struct Store {
    pub address: u32,
    pub size: u32,
    pub value: u32,
}

/// Where the core goes on, and whether it first sleeps until an interrupt.
pub struct Resume {
    pub pc: u32,
    pub sleep: bool,
}

impl Resume {
    pub fn at(pc: u32) -> Self {
        Self { pc, sleep: false }
    }
}

/// A watchdog on its way to resetting the chip.
#[derive(Clone, Copy)]
pub struct Countdown {
    pub name: &'static str,
    pub fed_at: Picos,
    pub fires_at: Picos,
}
