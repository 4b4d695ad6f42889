//! What is done before each block, and before each instruction that has a hook of its own.

use std::cell::RefCell;
use std::rc::Rc;

use unicorn_engine::uc_error;

use super::blocks::{Dip, Duty, Outline};
use super::bus;
use super::state::{State, Stop};
use crate::emulator::End;
use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::isa::{Isa, Role, StackChange};
use crate::emulator::model::{Model, Store};

/// A hook runs only while no one else holds the state, so none of these borrows can fail.
pub fn add_hooks<M: Model>(cpu: &mut Cpu, shared: &Rc<RefCell<State<M>>>) -> Result<(), uc_error> {
    // Unicorn takes a range that ends before it starts to mean every address.
    let (first, last) = (1, 0);
    let state = Rc::clone(shared);
    cpu.add_block_hook(first, last, move |cpu, address, size| {
        state.borrow_mut().enter_block(cpu, address as u32, size);
    })?;
    let state = Rc::clone(shared);
    cpu.add_tlb_hook(first, last, move |_, page, access| {
        state.borrow_mut().map_page(page as u32, access)
    })?;
    let state = Rc::clone(shared);
    cpu.add_intr_hook(move |cpu, number| {
        state.borrow_mut().halt(cpu, Stop::Exception(number), None);
    })?;
    let (reader, writer) = (Rc::clone(shared), Rc::clone(shared));
    let load = move |cpu: &mut Cpu, offset: u64, size: usize| {
        let mut state = reader.borrow_mut();
        let address = state.behind_window(offset);
        state.load(cpu, address, size as u32).into()
    };
    let store = move |cpu: &mut Cpu, offset: u64, size: usize, value: u64| {
        let mut state = writer.borrow_mut();
        let address = state.behind_window(offset);
        state.store(cpu, Store { address, size: size as u32, value: value as u32 });
    };
    cpu.mmio_map(bus::WINDOW.origin, bus::WINDOW.length, Some(load), Some(store))
}

impl<M: Model> State<M> {
    /// Runs before every block, so the usual way through it has to be short.
    #[inline]
    fn enter_block(&mut self, cpu: &mut Cpu, address: u32, size: u32) {
        if let Err(stop) = self.admit(cpu, address, size) {
            self.halt(cpu, *stop, Some(address));
        }
    }

    #[inline]
    fn admit(&mut self, cpu: &mut Cpu, address: u32, size: u32) -> Result<(), Box<Stop>> {
        let block = match self.blocks.recent(address, size, &self.memory) {
            Some(block) => block,
            None => self.fetch(cpu, address, size)?,
        };
        let index = block.index as usize;
        if self.eventful || !self.trace.calls.is_empty() {
            self.leave_block(cpu, address)?;
        }
        self.in_block = false;
        if self.world.clock.instructions >= self.attend_at {
            self.attend(cpu, index)?;
        }
        if block.dips {
            self.reach(cpu, self.blocks.get(index).dip)?;
        }
        self.world.clock.instructions += u64::from(block.instructions);
        (self.block, self.in_block, self.eventful) = (index, true, block.eventful);
        Ok(())
    }

    /// Follows the core from the end of the running block to `address`.
    #[inline]
    fn leave_block(&mut self, cpu: &Cpu, address: u32) -> Result<(), Box<Stop>> {
        if !std::mem::take(&mut self.in_block) {
            return Ok(());
        }
        // A conditional branch to the start of a function is a loop, and not a call.
        if !matches!(self.blocks.get(self.block).exit.role, Role::Conditional) {
            self.count_call(address);
        }
        let exit = &self.blocks.get(self.block).exit;
        match exit.role {
            Role::Call => self.trace.callers.push(exit.next),
            Role::Indirect => self.trace.callers.return_to(address),
            Role::Spin => {
                self.waits.suspect_spin();
                self.attend_at = 0;
            }
            _ => {}
        }
        match exit.stack {
            Some(change) => self.look_at_stack(cpu, change, Dip { bytes: 0, at: exit.at }),
            None => Ok(()),
        }
    }

    /// Finds a block that is not at hand.
    #[cold]
    fn fetch(&mut self, cpu: &Cpu, address: u32, size: u32) -> Result<Outline, Box<Stop>> {
        // Unicorn has the whole of the image's last page.
        if self.memory.bytes_from(address).is_empty() {
            return Err(Box::new(self.bad_jump(address).into()));
        }
        self.leave_block(cpu, address)?;
        if self.memory.in_ram(address) {
            self.memory.check_ram(address, size as usize).map_err(Stop::from)?;
        }
        // Unicorn notices the core's stores, but not those that are undone or pass the window.
        let (block, rewritten) = self.blocks.fetch::<M::Isa>(address, size, &self.memory);
        let mut unhooked = self.blocks.claim_hooks(block.index as usize);
        if self.debugger.attached {
            unhooked.clear();
        }
        if rewritten || !unhooked.is_empty() {
            return Err(Stop::Retranslate(unhooked).into());
        }
        Ok(block)
    }

    /// Deals with time, interrupts and limits, and works out when that is next needed.
    #[inline(never)]
    fn attend(&mut self, cpu: &mut Cpu, index: usize) -> Result<(), Box<Stop>> {
        let address = self.blocks.get(index).address;
        self.attend_at = 0;
        if self.continue_replay(index)? {
            return Ok(());
        }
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
        // No hook says when the mask is lifted, so a masked interrupt is looked at after each
        // block.
        if self.started && !interrupt {
            let due = self.world.clock.count_at(self.horizon());
            self.attend_at = due.min(next_trial).min(self.scenario.max_instructions);
        }
        Ok(())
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
