//! Telling a loop that has nothing to do from one that waits for a register.
//!
//! The loop is replayed with some bits of one reading flipped, and then undone. If that takes the
//! core to code outside the loop, those bits are what it waits for.

use std::collections::HashSet;

use indexmap::IndexMap;
use unicorn_engine::uc_error;

use super::MachineOf;
use super::state::{State, Stop};
use crate::emulator::cpu::Registers;
use crate::emulator::isa::Isa;
use crate::emulator::model::Model;
use crate::emulator::status::{Awaited, Status, bits_of};
use crate::emulator::time::Picos;
use crate::emulator::{End, Fault};

/// The most instructions that are spent on replaying one loop.
const BUDGET: u64 = 25_000_000;

/// A loop that does nothing, and in which nothing more will happen.
pub struct Idle {
    /// How the run ends unless the loop waits for a register.
    pub end: End,
    /// The instructions in one turn.
    pub turn: u64,
    /// How much time may be skipped if the run goes on.
    pub room: Picos,
}

/// What a replay does to the readings of one register.
enum Meddling {
    Flip(u32),
    Halt(Fault),
}

/// Two turns of an idle loop, while they run and afterwards.
#[derive(Default)]
pub struct Replay {
    meddling: Option<(u32, Meddling)>,
    until: u64,
    /// The last instruction of each block, which stays the same wherever the block is entered.
    exits: HashSet<u32>,
    /// What each address first read as.
    readings: IndexMap<u32, u32>,
    was_seen_outside: bool,
}

impl Replay {
    /// The word that the firmware gets from `address`, which holds `word`.
    pub fn read(&mut self, address: u32, word: u32) -> Result<u32, Fault> {
        self.readings.entry(address).or_insert(word);
        match &self.meddling {
            Some((at, Meddling::Flip(bits))) if *at == address => Ok(word ^ bits),
            Some((at, Meddling::Halt(fault))) if *at == address => Err(fault.clone()),
            _ => Ok(word),
        }
    }
}

impl<M: Model> State<M> {
    /// Follows a replay to the next block, and says whether there is one.
    pub fn continue_replay(&mut self, block: usize) -> Result<bool, Stop> {
        let Some(replay) = &mut self.replay else { return Ok(false) };
        replay.exits.insert(self.blocks.get(block).exit.at);
        if self.world.clock.instructions >= replay.until { Err(Stop::Undo) } else { Ok(true) }
    }
}

impl<M: Model> MachineOf<M> {
    /// How the run ends. A core that is stuck is left at the instruction that reads the register.
    pub(super) fn examine(&mut self, end: End, turn: u64) -> Result<End, uc_error> {
        let (interest, wakes_on_input) = {
            let state = self.state.borrow();
            (state.world.interest, state.model.wakes_on_input())
        };
        if wakes_on_input && end == End::WaitingForInput {
            return Ok(end);
        }
        let usual = self.replay(None, turn)?;
        let describe = |(&address, &word)| self.state.borrow().model.status(address, word);
        let registers: Vec<Status> = usual.readings.iter().filter_map(describe).collect();
        let mut inquiry = Inquiry { machine: self, usual, turn, spent: 0 };
        // One register may tell of input and of other things, so a look at it proves nothing.
        let lacks_input = interest.input || interest.obstacle.is_some();
        let input = |register: &Status| if lacks_input { register.input } else { 0 };
        for register in &registers {
            if inquiry.first_way_out(register, single_bits(input(register)))?.is_some() {
                return Ok(end);
            }
        }
        for register in &registers {
            if let Some(awaited) = inquiry.awaited(register, !input(register))? {
                let halt = (register.address, Meddling::Halt(register.fault(awaited)));
                return Ok(match self.go_round(Some(halt), turn)?.0 {
                    Stop::End(stuck) => stuck,
                    _ => End::Fault(register.fault(awaited)),
                });
            }
        }
        Ok(end)
    }

    /// Runs two turns, of which the second acts on all that the first has read.
    fn go_round(
        &mut self,
        meddling: Option<(u32, Meddling)>,
        turn: u64,
    ) -> Result<(Stop, Replay), uc_error> {
        let until = self.state.borrow().world.clock.instructions + 2 * turn;
        self.state.borrow_mut().replay = Some(Replay { meddling, until, ..Replay::default() });
        loop {
            match self.execute() {
                Stop::Retranslate(unhooked) => self.retranslate(&unhooked)?,
                stop => {
                    return Ok((stop, self.state.borrow_mut().replay.take().unwrap_or_default()));
                }
            }
        }
    }

    /// Goes round, and puts the machine back as it was.
    fn replay(&mut self, meddling: Option<(u32, Meddling)>, turn: u64) -> Result<Replay, uc_error> {
        let start = self.pc;
        let (_, replay) = self.go_round(meddling, turn)?;
        let state = &mut *self.state.borrow_mut();
        let was_seen_outside = state.world.wires.was_active_since(&state.committed.mark);
        state.restore(&mut self.cpu);
        state.end_trials(true);
        self.pc = start;
        Ok(Replay { was_seen_outside, ..replay })
    }
}

/// The search for what would end one loop.
struct Inquiry<'a, M: Model> {
    machine: &'a mut MachineOf<M>,
    usual: Replay,
    turn: u64,
    spent: u64,
}

impl<M: Model> Inquiry<'_, M> {
    /// Which of the bits in `mask` the loop waits for.
    fn awaited(&mut self, register: &Status, mask: u32) -> Result<Option<Awaited>, uc_error> {
        let mut any = 0;
        for flip in single_bits(mask) {
            any |= if self.leads_out(register, flip)? { flip } else { 0 };
        }
        if any != 0 {
            return Ok(Some(Awaited::Any(any)));
        }
        // It may compare with a constant: one in the core's registers, or a byte in an instruction.
        let held: Vec<u32> = M::Isa::STATE.iter().map(|&it| self.machine.cpu.get(it)).collect();
        let bytes = (1..=0xff).flat_map(|byte| (0..32).step_by(4).map(move |shift| byte << shift));
        let words = [u32::MAX, 0].into_iter().chain(held).chain(single_bits(u32::MAX)).chain(bytes);
        let flips = words.map(|word| (word ^ register.word) & mask);
        let Some(mut all) = self.first_way_out(register, flips)? else { return Ok(None) };
        for spare in single_bits(all) {
            all ^= if self.leads_out(register, all ^ spare)? { spare } else { 0 };
        }
        Ok(Some(Awaited::All(all)))
    }

    fn first_way_out(
        &mut self,
        register: &Status,
        flips: impl Iterator<Item = u32>,
    ) -> Result<Option<u32>, uc_error> {
        for flip in flips {
            if self.leads_out(register, flip)? {
                return Ok(Some(flip));
            }
        }
        Ok(None)
    }

    fn leads_out(&mut self, register: &Status, flip: u32) -> Result<bool, uc_error> {
        if self.spent > BUDGET {
            return Ok(false);
        }
        self.spent += 2 * self.turn;
        let meddling = (register.address, Meddling::Flip(flip));
        let replay = self.machine.replay(Some(meddling), self.turn)?;
        // A button can be copied to the LED without a branch.
        Ok(!replay.exits.is_subset(&self.usual.exits)
            || (register.shows_pins && replay.was_seen_outside))
    }
}

fn single_bits(mask: u32) -> impl Iterator<Item = u32> {
    bits_of(mask).map(|position| 1 << position)
}
