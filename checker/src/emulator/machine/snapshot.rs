//! Saving the whole machine for a trial, comparing with it and going back to it.

use super::state::{State, Trace};
use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::isa::Isa;
use crate::emulator::model::Model;
use crate::emulator::time::Clock;
use crate::emulator::world::Mark;

/// The machine at one moment. RAM is in the journal of its address space.
#[derive(Default)]
pub struct Snapshot<M> {
    registers: Vec<u32>,
    model: M,
    trace: Trace,
    pub clock: Clock,
    pub mark: Mark,
}

impl<M: Model> State<M> {
    /// Goes back to the last commit.
    pub fn restore(&mut self, cpu: &mut Cpu) {
        let saved = &self.committed;
        for (&register, &value) in M::Isa::STATE.iter().zip(&saved.registers).rev() {
            cpu.set(register, value);
        }
        self.model.clone_from(&saved.model);
        self.trace.clone_from(&saved.trace);
        self.world.clock = saved.clock;
        self.world.wires.rewind(saved.mark);
        let (journal, ram) = self.memory.journal();
        journal.restore_committed(ram);
        self.in_block = false;
    }

    pub fn save_candidate(&mut self, cpu: &Cpu) {
        let candidate = &mut self.candidate;
        candidate.registers.clear();
        candidate.registers.extend(M::Isa::STATE.iter().map(|&register| cpu.get(register)));
        candidate.model.clone_from(&self.model);
        candidate.clock = self.world.clock;
        let (journal, ram) = self.memory.journal();
        journal.save_candidate(ram);
    }

    pub fn equals_candidate(&mut self, cpu: &Cpu) -> bool {
        let candidate = &self.candidate;
        let (journal, ram) = self.memory.journal();
        let mut registers = M::Isa::STATE.iter().zip(&candidate.registers);
        registers.all(|(&register, &value)| cpu.get(register) == value)
            && self.model == candidate.model
            && journal.equals_candidate(ram)
    }

    /// Makes the present, which equals the candidate, the state that a failed trial goes back to.
    pub fn commit(&mut self) {
        let Self { committed, candidate, .. } = self;
        std::mem::swap(committed, candidate);
        committed.clock = self.world.clock;
        committed.trace.clone_from(&self.trace);
        committed.mark = self.world.wires.mark();
        self.memory.journal().0.commit_candidate();
    }
}
