//! Everything that the hooks share, and the limits that they keep the firmware to.

use indexmap::IndexSet;

use super::blocks::{Blocks, Dip, Exit};
use super::debug::Debugger;
use super::snapshot::Snapshot;
use super::stack::{Callers, Extent};
use super::stuck::{Idle, Replay};
use super::waiting::Waits;
use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::isa::Isa;
use crate::emulator::memory::AddressSpace;
use crate::emulator::model::Model;
use crate::emulator::time::{END_OF_TIME, MILLISECOND, Picos};
use crate::emulator::world::World;
use crate::emulator::{End, Fault, FaultKind, Scenario};
use crate::text::thousands;

pub struct State<M: Model> {
    pub model: M,
    pub world: World,
    pub memory: AddressSpace,
    pub blocks: Blocks,
    pub trace: Trace,
    pub waits: Waits,
    pub replay: Option<Replay>,
    /// What a failed trial goes back to, and what its loop has to come back to.
    pub committed: Box<Snapshot<M>>,
    pub candidate: Box<Snapshot<M>>,
    pub scenario: Scenario,
    pub pause: Pause,
    /// The block that was entered last.
    pub block: usize,
    /// The core has not been seen to leave that block.
    pub in_block: bool,
    /// Its end has to be followed, by the next block's hook.
    pub eventful: bool,
    /// The instruction count from which a block needs more than the usual checks.
    pub attend_at: u64,
    /// Why a hook stopped the core, and before which instruction if it knows.
    pub stop: Option<(Stop, Option<u32>)>,
    /// Whether the boot code has handed over.
    pub started: bool,
    /// The pages of RAM from which code has run.
    pub code_pages: Vec<u32>,
    /// The pages that have a place in [`super::bus::WINDOW`], in order.
    pub window: IndexSet<u32>,
    /// Unicorn was refused a page to run code from.
    pub fetch_failed: bool,
    pub debugger: Debugger,
}

/// What has been measured along the way.
#[derive(Clone, Default)]
pub struct Trace {
    pub stack: Extent,
    pub callers: Callers,
    pub calls: Vec<u64>,
}

/// When to hand control back with the firmware still running.
#[derive(Clone, Copy, Default)]
pub struct Pause {
    pub at: Option<Picos>,
    /// Lets time pass while the firmware waits for input, which would otherwise end the run.
    pub patient: bool,
}

pub enum Stop {
    /// The block has to be translated afresh, with new hooks on these instructions.
    Retranslate(Vec<u32>),
    /// The boot code has jumped to the firmware.
    HandOver,
    Interrupt,
    /// Unicorn raised the exception with this number.
    Exception(u32),
    Sleep,
    /// A trial has failed, or a replay is over.
    Undo,
    Idle(Idle),
    Pause,
    Breakpoint,
    End(End),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::End(End::Fault(fault))
    }
}

impl<M: Model> State<M> {
    pub fn new(memory: AddressSpace) -> Self {
        Self {
            model: M::default(),
            world: World::default(),
            blocks: Blocks::default(),
            memory,
            trace: Trace::default(),
            waits: Waits::default(),
            replay: None,
            committed: Box::default(),
            candidate: Box::default(),
            scenario: Scenario::default(),
            pause: Pause::default(),
            block: 0,
            in_block: false,
            eventful: false,
            attend_at: 0,
            stop: None,
            started: false,
            code_pages: Vec::new(),
            window: IndexSet::new(),
            fetch_failed: false,
            debugger: Debugger::default(),
        }
    }

    /// Starts afresh, apart from the blocks that are known.
    pub fn power_on(&mut self, scenario: &Scenario) {
        (self.model, self.world, self.waits) = Default::default();
        (self.in_block, self.started) = (false, false);
        self.window.clear();
        self.scenario = scenario.clone();
        self.trace = Trace { calls: vec![0; scenario.count_calls.len()], ..Trace::default() };
        self.world.excuses_serial_setup = scenario.excuses_serial_setup;
        self.world.wires.offer(&scenario.input);
        self.world.clock.set_speed(self.model.cpu_hz());
    }

    /// Stops the core. The first reason stands.
    #[cold]
    pub fn halt(&mut self, cpu: &mut Cpu, stop: Stop, pc: Option<u32>) {
        self.stop.get_or_insert((stop, pc));
        let _ = cpu.emu_stop();
    }

    /// How the running block ends.
    pub fn exit(&self) -> Option<Exit> {
        self.in_block.then(|| self.blocks.get(self.block).exit)
    }

    /// Counts a call, if `address` is that of a function whose calls are counted.
    pub fn count_call(&mut self, address: u32) {
        for (calls, &function) in self.trace.calls.iter_mut().zip(&self.scenario.count_calls) {
            *calls += u64::from(function == u64::from(address));
        }
    }

    fn time_limit(&self) -> Picos {
        let limit = self.scenario.stop_after_ms.map(|ms| ms.saturating_mul(MILLISECOND));
        limit.unwrap_or(END_OF_TIME).min(END_OF_TIME)
    }

    pub fn check_time(&self) -> Result<(), Stop> {
        let now = self.world.now();
        let fired = self.model.watchdogs().filter(|watchdog| watchdog.fires_at <= now);
        if let Some(watchdog) = fired.min_by_key(|watchdog| watchdog.fires_at) {
            let hungry = thousands((watchdog.fires_at - watchdog.fed_at) / MILLISECOND);
            let message = format!(
                "The {} reset the chip after {hungry} ms in which it was neither fed nor stopped.",
                watchdog.name
            );
            Err(FaultKind::Watchdog.because(message).into())
        } else if now >= self.time_limit() {
            Err(Stop::End(End::TimeUp))
        } else if self.pause.at.is_some_and(|pause| now >= pause) {
            Err(Stop::Pause)
        } else {
            Ok(())
        }
    }

    /// The next time at which anything happens, other than the firmware's own doing.
    pub fn horizon(&self) -> Picos {
        let watchdogs = self.model.watchdogs().map(|watchdog| watchdog.fires_at);
        let event = self.model.next_event(self.world.now());
        watchdogs.chain(event).chain(self.pause.at).fold(self.time_limit(), Picos::min)
    }

    /// Checks the stack for instructions that are about to run.
    #[inline]
    pub fn reach(&mut self, cpu: &Cpu, dip: Dip) -> Result<(), Box<Stop>> {
        let lowest = i64::from(cpu.get(M::Isa::SP)) - i64::from(dip.bytes);
        if self.trace.stack.covers(lowest) || !M::Isa::on_main_stack(cpu) {
            return Ok(());
        }
        let grown = self.trace.stack.grow(lowest, &self.memory);
        grown.map_err(|fault| Box::new(Fault { pc: Some(dip.at.into()), ..fault }.into()))
    }
}
