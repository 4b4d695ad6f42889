//! A core, a chip's model and its memories, run together.

mod blocks;
mod bus;
mod debug;
mod hooks;
mod snapshot;
mod stack;
mod state;
mod stuck;
mod waiting;

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use unicorn_engine::{Context, Prot, uc_error};

pub use debug::Debuggable;
pub use state::Pause;
use state::{State, Stop};
use stuck::Idle;

use super::cpu::{Cpu, PAGE_SIZE, Registers};
use super::isa::Isa;
use super::memory::AddressSpace;
use super::model::{Model, Resume};
use super::world::{Interest, Wires};
use super::{End, Fault, FaultKind, Scenario};
use crate::chip::Memory;
use crate::files::Blob;
use crate::text::count;

/// A machine of either chip.
pub trait Machine: Debuggable {
    /// Starts afresh, keeping only the code that has been translated.
    fn power_on(&mut self, scenario: &Scenario) -> Result<(), uc_error>;
    fn run(&mut self, pause: Pause) -> Result<Halt, uc_error>;
    fn wires(&mut self) -> RefMut<'_, Wires>;
    fn measurements(&self) -> Measurements;
}

/// Why [`Machine::run`] came back.
pub enum Halt {
    Paused,
    Breakpoint,
    Ended(End),
}

pub struct Measurements {
    pub instructions: u64,
    pub elapsed: super::time::Picos,
    pub stack_depth: u64,
    pub calls: Vec<u64>,
}

/// The machine of the chip that `M` models.
pub struct MachineOf<M: Model> {
    fresh_core: Context,
    /// Declared before `state`, whose RAM it uses, so that it is dropped first.
    cpu: Cpu<'static>,
    state: Rc<RefCell<State<M>>>,
    /// The next instruction.
    pc: u32,
    asleep: bool,
    /// The fault that the core is stopped at.
    fault: Option<Fault>,
}

impl<M: Model> MachineOf<M> {
    pub fn new(layout: Memory, image: Blob) -> Result<Self, uc_error> {
        if !(layout.flash.origin | layout.ram.length).is_multiple_of(PAGE_SIZE.into()) {
            return Err(uc_error::ARG);
        }
        let mut cpu = M::open_cpu()?;
        let memory = AddressSpace::new(layout, image);
        let (region, bytes) = memory.shared();
        // SAFETY: the bytes are that many, and the hooks keep them alive for as long as the core
        // is.
        unsafe { cpu.mem_map_ptr(region.origin, region.length, Prot::ALL, bytes.cast())? };
        let state = Rc::new(RefCell::new(State::new(memory)));
        hooks::add_hooks(&mut cpu, &state)?;
        Ok(Self { fresh_core: cpu.context_init()?, cpu, state, pc: 0, asleep: false, fault: None })
    }

    /// Gives each instruction from `first` to `last` a hook of its own.
    fn hook(&mut self, first: u32, last: u32) -> Result<(), uc_error> {
        let state = Rc::clone(&self.state);
        self.cpu.add_code_hook(first.into(), last.into(), move |cpu, address, _| {
            state.borrow_mut().enter_instruction(cpu, address as u32);
        })?;
        Ok(())
    }

    /// Hooks the instructions, and makes Unicorn forget them and the block that comes next.
    fn retranslate(&mut self, unhooked: &[u32]) -> Result<(), uc_error> {
        for &address in unhooked {
            self.hook(address, address)?;
        }
        for address in unhooked.iter().copied().chain([self.pc]).map(u64::from) {
            self.cpu.ctl_remove_cache(address, address + 2)?;
        }
        Ok(())
    }

    /// Makes Unicorn forget the code that it found in RAM.
    fn forget_code(&mut self) -> Result<(), uc_error> {
        let pages = self.state.borrow().code_pages.clone();
        for page in pages.into_iter().map(u64::from) {
            self.cpu.ctl_remove_cache(page, page + u64::from(PAGE_SIZE))?;
        }
        Ok(())
    }

    /// Makes it forget every page that it knows as well.
    fn forget_ram(&mut self) -> Result<(), uc_error> {
        self.forget_code()?;
        self.state.borrow_mut().code_pages.clear();
        self.cpu.ctl_flush_tlb()
    }

    /// Lets the core run until a hook stops it or Unicorn gives up.
    fn execute(&mut self) -> Stop {
        {
            let mut state = self.state.borrow_mut();
            (state.attend_at, state.fetch_failed) = (0, false);
        }
        // An error from Unicorn says less than the state that it leaves behind.
        let _ = self.cpu.emu_start((self.pc | M::Isa::JUMP_BITS).into(), 0, 0, 0);
        let mut state = self.state.borrow_mut();
        self.pc = self.cpu.get(M::Isa::PC);
        if let Some((stop, pc)) = state.stop.take() {
            self.pc = pc.unwrap_or(self.pc);
            return stop;
        }
        match state.fetch_failed {
            true => state.bad_jump(self.pc).into(),
            false => M::Isa::refusal(&self.cpu, self.pc).into(),
        }
    }

    /// Lets time pass until an interrupt wakes the core.
    fn sleep(&mut self) -> Result<(), Stop> {
        let state = &mut *self.state.borrow_mut();
        loop {
            state.check_time()?;
            if state.model.poll_interrupts(&state.world) {
                self.asleep = false;
                return Ok(());
            }
            let is_guarded = state.model.watchdogs().next().is_some();
            match state.idle_end(state.world.now(), Interest::default()) {
                Some(end) if !is_guarded && !state.waits_through(&end) => {
                    return Err(Stop::End(end));
                }
                _ => state.world.clock.skip_to(state.horizon()),
            }
        }
    }

    fn hand_over(&mut self) -> Result<(), uc_error> {
        self.forget_ram()?;
        let state = &mut *self.state.borrow_mut();
        let ram = state.memory.layout.ram;
        let allowed = state.scenario.ram_limit.unwrap_or(ram.length).min(ram.length);
        state.memory.ram_ceiling = ram.origin + allowed;
        state.trace.stack =
            stack::Extent::new(self.cpu.get(M::Isa::SP), state.scenario.stack_floor);
        state.started = true;
        Ok(())
    }

    fn interrupt(&mut self) -> Result<(), Stop> {
        let state = &mut *self.state.borrow_mut();
        let handler = state.model.interrupt(self.pc, &mut self.cpu, &mut state.memory)?;
        state.reach(&self.cpu, blocks::Dip { bytes: 0, at: self.pc }).map_err(|stop| *stop)?;
        state.trace.callers.push(self.pc);
        state.count_call(handler);
        // Entry counts as an instruction, so that a storm of interrupts ends like any other loop.
        state.world.clock.instructions += 1;
        self.pc = handler;
        Ok(())
    }

    fn exception(&mut self, number: u32) -> Result<(), Stop> {
        let state = &mut *self.state.borrow_mut();
        let Resume { pc, sleep } = state.model.exception(number, &mut self.cpu, &state.memory)?;
        state.in_block = false;
        state.trace.callers.return_to(pc);
        (self.pc, self.asleep) = (pc, sleep);
        Ok(())
    }

    /// Takes back the part of the running block that comes from `pc` on.
    fn leave_block_at(&mut self, pc: u32) {
        let state = &mut *self.state.borrow_mut();
        if std::mem::take(&mut state.in_block) {
            let remaining = state.blocks.remaining::<M::Isa>(state.block, pc, &state.memory);
            state.world.clock.instructions -= remaining;
        }
    }

    fn stop_at(&mut self, mut fault: Fault) -> End {
        // A sleeping core has already stepped past its `wfi`, perhaps into the next function.
        let asleep_at = self.state.borrow().exit().filter(|_| self.asleep).map(|exit| exit.at);
        self.pc = *fault.pc.get_or_insert(asleep_at.unwrap_or(self.pc).into()) as u32;
        self.leave_block_at(self.pc);
        fault.return_address = self.state.borrow().trace.callers.innermost().map(u64::from);
        End::Fault(self.fault.insert(fault).clone())
    }
}

impl<M: Model> Machine for MachineOf<M> {
    fn power_on(&mut self, scenario: &Scenario) -> Result<(), uc_error> {
        self.state.borrow_mut().memory.power_on();
        self.forget_ram()?;
        self.cpu.context_restore(&self.fresh_core)?;
        let state = &mut *self.state.borrow_mut();
        state.power_on(scenario);
        let (size, room) =
            (state.memory.image.bytes().len() as u64, state.memory.layout.flash.length);
        let booted = if size > room {
            let (size, room) = (count(size, "byte"), count(room, "byte"));
            Err(FaultKind::Boot.because(format!("The image has {size}, but flash holds {room}.")))
        } else {
            state.model.boot(&mut self.cpu, &mut state.memory)
        };
        (self.pc, self.asleep) = (*booted.as_ref().unwrap_or(&0), false);
        state.count_call(self.pc);
        self.fault = booted.err();
        Ok(())
    }

    fn run(&mut self, pause: Pause) -> Result<Halt, uc_error> {
        if let Some(fault) = &self.fault {
            return Ok(Halt::Ended(End::Fault(fault.clone())));
        }
        {
            let mut state = self.state.borrow_mut();
            state.pause = pause;
            state.waits.forget();
        }
        let mut pending = None;
        loop {
            let stop = match pending.take() {
                Some(stop) => stop,
                None if self.asleep => match self.sleep() {
                    Ok(()) => continue,
                    Err(stop) => stop,
                },
                None => self.execute(),
            };
            // Whatever stops a trial has not really happened yet.
            let undoes =
                !matches!(stop, Stop::Retranslate(_)) && self.state.borrow().waits.is_trying();
            match if undoes { Stop::Undo } else { stop } {
                Stop::Retranslate(unhooked) => self.retranslate(&unhooked)?,
                Stop::Undo => {
                    self.pc = self.state.borrow_mut().undo_trial(&mut self.cpu).unwrap_or(self.pc);
                }
                Stop::Idle(Idle { end, turn, room }) => {
                    let end = self.examine(end, turn)?;
                    let state = &mut *self.state.borrow_mut();
                    if state.waits_through(&end) {
                        state.world.clock.skip_to(state.world.now() + room);
                    } else {
                        pending = Some(Stop::End(end));
                    }
                }
                Stop::HandOver => self.hand_over()?,
                Stop::Interrupt => pending = self.interrupt().err(),
                Stop::Exception(number) => pending = self.exception(number).err(),
                Stop::Sleep => self.asleep = true,
                Stop::Pause => return Ok(Halt::Paused),
                Stop::Breakpoint => {
                    self.leave_block_at(self.pc);
                    return Ok(Halt::Breakpoint);
                }
                Stop::End(End::Fault(fault)) => return Ok(Halt::Ended(self.stop_at(fault))),
                Stop::End(end) => return Ok(Halt::Ended(end)),
            }
        }
    }

    fn wires(&mut self) -> RefMut<'_, Wires> {
        RefMut::map(self.state.borrow_mut(), |state| &mut state.world.wires)
    }

    fn measurements(&self) -> Measurements {
        let state = self.state.borrow();
        Measurements {
            instructions: state.world.clock.instructions,
            elapsed: state.world.now(),
            stack_depth: state.trace.stack.deepest,
            calls: state.trace.calls.clone(),
        }
    }
}
