//! Everything that the hooks share, and what they do for each block and each hooked instruction.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::blocks::{Blocks, Dip, Duty, Exit};
use super::snapshot::Snapshot;
use super::stack::{Callers, Extent};
use super::waiting::Waits;
use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::isa::{Isa, Role, StackChange};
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
    /// What a failed trial goes back to, and what its loop has to come back to.
    pub committed: Snapshot<M>,
    pub candidate: Snapshot<M>,
    pub scenario: Scenario,
    pub pause: Pause,
    /// The block that is running.
    pub block: usize,
    /// How that block ends, until the next one has been entered.
    pub exit: Option<Exit>,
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
    /// The block was reached by a conditional branch: a loop, and not a call.
    looped: bool,
}

/// When to hand control back with the firmware still running.
#[derive(Clone, Copy, Default)]
pub struct Pause {
    pub at: Option<Picos>,
    /// Lets time pass while the firmware waits for input, which would otherwise end the run.
    pub patient: bool,
}

#[derive(Default)]
pub struct Debugger {
    pub attached: bool,
    pub breakpoints: HashSet<u32>,
    pub stepping: bool,
    /// The address and instruction count at which the run resumed, where it must not stop again.
    pub resumed: (u32, u64),
}

pub enum Stop {
    /// The block has instructions that need hooks first.
    Hook(Vec<u32>),
    /// The boot code has jumped to the firmware.
    HandOver,
    Interrupt,
    /// Unicorn raised the exception with this number.
    Exception(u32),
    Sleep,
    /// A trial has failed.
    Undo,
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
            blocks: Blocks::new(&memory),
            memory,
            trace: Trace::default(),
            waits: Waits::default(),
            committed: Snapshot::default(),
            candidate: Snapshot::default(),
            scenario: Scenario::default(),
            pause: Pause::default(),
            block: 0,
            exit: None,
            attend_at: 0,
            stop: None,
            started: false,
            code_pages: Vec::new(),
            window: IndexSet::new(),
            fetch_failed: false,
            debugger: Debugger::default(),
        }
    }

    /// Stops the core. The first reason stands.
    pub fn halt(&mut self, cpu: &mut Cpu, stop: Stop, pc: Option<u32>) {
        self.stop.get_or_insert((stop, pc));
        let _ = cpu.emu_stop();
    }

    /// Runs before every block, so the usual way through it has to be short.
    #[inline]
    pub fn enter_block(&mut self, cpu: &mut Cpu, address: u32, size: u32) {
        if let Err(stop) = self.admit(cpu, address, size) {
            self.halt(cpu, *stop, Some(address));
        }
    }

    #[inline]
    fn admit(&mut self, cpu: &mut Cpu, address: u32, size: u32) -> Result<(), Box<Stop>> {
        let index = match self.blocks.find(address, size, &self.memory) {
            Some(index) => index,
            None => self.decode(address, size)?,
        };
        if let Some(exit) = self.exit.take() {
            self.trace.callers.follow(&exit, address);
            self.trace.looped = matches!(exit.role, Role::Conditional);
            if let Some(change) = exit.stack {
                self.look_at_stack(cpu, change, Dip { bytes: 0, at: exit.at })?;
            }
            if matches!(exit.role, Role::Spin) {
                self.waits.suspect_spin();
                self.attend_at = 0;
            }
        }
        if self.world.clock.instructions >= self.attend_at {
            self.attend(cpu, index)?;
        }
        let dip = self.blocks.get(index).dip;
        if dip.bytes != 0 {
            self.reach(cpu, dip)?;
        }
        for (calls, &function) in self.trace.calls.iter_mut().zip(&self.scenario.count_calls) {
            *calls += u64::from(function == u64::from(address) && !self.trace.looped);
        }
        let block = self.blocks.get(index);
        self.world.clock.instructions += block.instructions;
        (self.block, self.exit) = (index, Some(block.exit));
        Ok(())
    }

    #[cold]
    fn decode(&mut self, address: u32, size: u32) -> Result<usize, Box<Stop>> {
        let index = self.blocks.decode::<M::Isa>(address, size, &self.memory);
        let unhooked = self.blocks.claim_hooks(index);
        if unhooked.is_empty() || self.debugger.attached {
            return Ok(index);
        }
        Err(Stop::Hook(unhooked).into())
    }

    /// Deals with time, interrupts and limits, and works out when that is next needed.
    #[inline(never)]
    fn attend(&mut self, cpu: &mut Cpu, index: usize) -> Result<(), Box<Stop>> {
        let address = self.blocks.get(index).address;
        self.attend_at = 0;
        if !self.started && !M::BOOT_CODE.contains(&address) {
            return Err(Stop::HandOver.into());
        }
        if self.waits.is_trying() && self.continue_trial(cpu, index)? {
            return Ok(());
        }
        self.check_time()?;
        if self.world.wires.is_flooded() {
            return Err(Stop::End(End::OutputFlood).into());
        }
        if self.world.clock.instructions >= self.scenario.max_instructions {
            return Err(Stop::End(End::OutOfInstructions { pc: address.into() }).into());
        }
        let interrupt = self.model.poll_interrupts(&self.world);
        if interrupt && !M::Isa::interrupts_masked(cpu) {
            return Err(Stop::Interrupt.into());
        }
        let next_trial = self.consider_trial(cpu, index);
        // No hook says when the mask is lifted, so a masked interrupt is looked at after each block.
        if self.started && !interrupt {
            let due = self.world.clock.count_at(self.horizon());
            self.attend_at = due.min(next_trial).min(self.scenario.max_instructions);
        }
        Ok(())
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

    fn look_at_stack(&mut self, cpu: &Cpu, change: StackChange, dip: Dip) -> Result<(), Box<Stop>> {
        if M::Isa::on_main_stack(cpu) {
            self.trace.stack.moved(change, cpu.get(M::Isa::SP));
        }
        self.reach(cpu, dip)
    }

    /// Runs before an instruction that has a duty, or before every one under a debugger.
    pub fn enter_instruction(&mut self, cpu: &mut Cpu, address: u32) {
        if self.debugger.attached && self.should_break(address) {
            return self.halt(cpu, Stop::Breakpoint, Some(address));
        }
        for index in 0..self.blocks.get(self.block).duties.len() {
            let (at, duty) = self.blocks.get(self.block).duties[index];
            if at == address
                && let Err(stop) = self.perform(cpu, address, duty)
            {
                return self.halt(cpu, *stop, Some(address));
            }
        }
    }

    fn should_break(&self, address: u32) -> bool {
        let block = self.blocks.get(self.block);
        let count = self.world.clock.instructions.saturating_sub(block.instructions);
        let wanted = self.debugger.stepping || self.debugger.breakpoints.contains(&address);
        wanted && self.debugger.resumed != (address, count)
    }

    fn perform(&mut self, cpu: &mut Cpu, address: u32, duty: Duty) -> Result<(), Box<Stop>> {
        let (instruction, encoding) = match duty {
            Duty::LookAtStack(change, dip) => return self.look_at_stack(cpu, change, dip),
            Duty::TakeOver(instruction, encoding) => (instruction, encoding),
        };
        if let Some(fault) = instruction.role.fault() {
            return Err(Box::new(fault.into()));
        }
        let (next, samples) = (address + instruction.length, self.world.interest.samples);
        let resume =
            self.model.execute(encoding, next, cpu, &mut self.world).map_err(Stop::from)?;
        self.note_poll(samples);
        if resume.sleep && !self.model.poll_interrupts(&self.world) {
            self.halt(cpu, Stop::Sleep, Some(resume.pc));
        } else {
            cpu.set(M::Isa::PC, resume.pc | M::Isa::JUMP_BITS);
        }
        Ok(())
    }
}
