//! A debugger's view of a stopped machine.

use std::collections::HashSet;

use unicorn_engine::uc_error;

use super::MachineOf;
use super::state::State;
use crate::chip::ERASED;
use crate::emulator::cpu::Registers;
use crate::emulator::isa::Isa;
use crate::emulator::model::Model;

#[derive(Default)]
pub struct Debugger {
    pub attached: bool,
    breakpoints: HashSet<u32>,
    pub stepping: bool,
    /// The address and instruction count at which the run resumed, where it must not stop again.
    resumed: (u32, u64),
}

impl<M: Model> State<M> {
    pub fn should_break(&self, address: u32) -> bool {
        let block = self.blocks.get(self.block);
        let count = self.world.clock.instructions.saturating_sub(block.instructions);
        let wanted = self.debugger.stepping || self.debugger.breakpoints.contains(&address);
        wanted && self.debugger.resumed != (address, count)
    }
}

pub trait Debuggable {
    /// Hooks every instruction from now on, which breakpoints and steps need.
    fn attach(&mut self) -> Result<(), uc_error>;
    /// Forgets all breakpoints.
    fn detach(&mut self);
    /// The XML that tells GDB which registers there are.
    fn description(&self) -> String;
    fn pc(&self) -> u32;
    fn registers(&self) -> Vec<u32>;
    fn set_registers(&mut self, values: &[u32]);
    /// Reads from RAM or flash, and says how many bytes there were.
    fn peek(&self, address: u32, bytes: &mut [u8]) -> usize;
    /// Writes to RAM, and says whether it could.
    fn poke(&mut self, address: u32, bytes: &[u8]) -> bool;
    fn set_breakpoint(&mut self, address: u32, on: bool);
    /// Gets ready to go on from here, to the next breakpoint or for one instruction.
    fn resume(&mut self, stepping: bool);
}

impl<M: Model> Debuggable for MachineOf<M> {
    fn attach(&mut self) -> Result<(), uc_error> {
        self.state.borrow_mut().debugger.attached = true;
        self.hook(0, u32::MAX)
    }

    fn detach(&mut self) {
        let debugger = &mut self.state.borrow_mut().debugger;
        debugger.breakpoints.clear();
        debugger.stepping = false;
    }

    fn pc(&self) -> u32 {
        self.pc
    }

    fn description(&self) -> String {
        let (architecture, feature) = M::Isa::DEBUG_TARGET;
        let registers = M::Isa::DEBUG_REGISTERS.iter().map(|&(name, register)| {
            let kind = match register {
                _ if register == M::Isa::PC => "code_ptr",
                _ if register == M::Isa::SP => "data_ptr",
                _ => "int",
            };
            format!(r#"<reg name="{name}" bitsize="32" type="{kind}"/>"#)
        });
        format!(
            "<target version=\"1.0\"><architecture>{architecture}</architecture><osabi>none</osabi>\
             <feature name=\"{feature}\">{}</feature></target>",
            registers.collect::<String>()
        )
    }

    fn registers(&self) -> Vec<u32> {
        let value = |register| match register == M::Isa::PC {
            true => self.pc,
            false => M::Isa::shown(&self.cpu, register),
        };
        M::Isa::DEBUG_REGISTERS.iter().map(|&(_, register)| value(register)).collect()
    }

    fn set_registers(&mut self, values: &[u32]) {
        let changes = values.iter().zip(self.registers()).zip(M::Isa::DEBUG_REGISTERS);
        for ((&new, _), &(_, register)) in changes.filter(|((new, old), _)| **new != *old) {
            if register == M::Isa::PC {
                (self.pc, self.asleep, self.fault) = (new & !1, false, None);
            } else {
                self.cpu.set(register, new);
            }
        }
    }

    fn peek(&self, address: u32, bytes: &mut [u8]) -> usize {
        let memory = &self.state.borrow().memory;
        let found = (address..=u32::MAX).map_while(|address| {
            let erased = memory.in_flash(address).then_some(ERASED);
            memory.bytes_from(address).first().copied().or(erased)
        });
        bytes.iter_mut().zip(found).map(|(to, from)| *to = from).count()
    }

    fn poke(&mut self, address: u32, bytes: &[u8]) -> bool {
        let written = self.state.borrow_mut().memory.write(address, bytes).is_ok();
        written && self.forget_code().is_ok()
    }

    fn set_breakpoint(&mut self, address: u32, on: bool) {
        let breakpoints = &mut self.state.borrow_mut().debugger.breakpoints;
        if on {
            breakpoints.insert(address);
        } else {
            breakpoints.remove(&address);
        }
    }

    fn resume(&mut self, stepping: bool) {
        let state = &mut *self.state.borrow_mut();
        state.debugger.stepping = stepping;
        state.debugger.resumed = (self.pc, state.world.clock.instructions);
    }
}
