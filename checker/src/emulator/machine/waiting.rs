//! Proving that the firmware is only waiting, and skipping the wait.
//!
//! A *trial* saves the whole machine, freezes the clock and lets a loop go round. If registers,
//! RAM and peripherals come back to the same state with nothing seen outside, the loop does no
//! work. Otherwise the trial is undone, so the firmware never notices it.
//!
//! A loop that reads no counter is then stuck until the next event, or for good. One that does
//! is tried again at later and later times; the first time at which it does anything new is
//! undone and narrowed down by halving, and the last few turns run for real.

use super::stack::Callers;
use super::state::{State, Stop};
use super::stuck::Idle;
use crate::emulator::End;
use crate::emulator::cpu::Cpu;
use crate::emulator::isa::Isa;
use crate::emulator::model::Model;
use crate::emulator::time::Picos;
use crate::emulator::world::Interest;

/// What prompts a trial: this many counter readings or register accesses with nothing seen
/// outside, or this many instructions. Each doubles with every trial that fails.
const SAMPLES_BEFORE_TRIAL: u64 = 8;
const POLLS_BEFORE_TRIAL: u64 = 96;
const INSTRUCTIONS_BEFORE_TRIAL: u64 = 512;
const MOST_DOUBLINGS: u32 = 9;
/// The instructions that a trial usually gets.
const TRIAL_LENGTH: u64 = 4096;
const SHORTEST_TRIAL: u64 = 32;
/// A loop that keeps its previous reading needs this many turns to settle.
const MOST_TIMED_TURNS: u32 = 3;
/// In a long wait, this many steps of one turn each come between two proofs.
const QUICK_STEPS: u64 = 15;

#[derive(Default)]
pub struct Waits {
    phase: Phase,
    samples: u64,
    polls: u64,
    activity: u64,
    /// Failed trials since a wait was last found: those prompted by polls, and all of them.
    failed_polls: u32,
    failed: u32,
    /// The instruction count at which the last trial ended.
    rested_at: u64,
    spinning: bool,
    /// The last wait was cut short by a pause, so it goes on in long steps at once.
    paused: bool,
}

#[derive(Default)]
enum Phase {
    #[default]
    Running,
    /// A trial starts when the core next comes to this place.
    Seeking {
        place: Place,
        until: u64,
    },
    Trying(Trial),
    /// A trial was undone, and starts again with a shorter step.
    Retrying(Trial),
}

/// A block, and the calls that led to it.
#[derive(Default)]
struct Place {
    block: usize,
    callers: Callers,
}

#[derive(Default)]
struct Trial {
    place: Place,
    /// How far the clock has been put forward.
    step: Picos,
    /// The end of the wait has been overshot, so steps now shrink.
    narrowing: bool,
    skipped: bool,
    confirming: bool,
    pace: Pace,
    /// The quick steps that are left before this trial's proof.
    quick_steps: u64,
    give_up_at: u64,
    turns: u32,
    /// Hashes of the blocks of this turn and of the first.
    path: u64,
    first_path: u64,
    /// The path of the last turn that was shown to do nothing.
    idle_path: u64,
    /// How long one turn of the loop takes.
    turn: Picos,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Pace {
    #[default]
    Steady,
    /// The trial includes quick steps.
    Quick,
    /// Quick steps have failed in this wait.
    Careful,
}

impl Waits {
    pub fn is_trying(&self) -> bool {
        matches!(self.phase, Phase::Trying(_))
    }

    pub fn suspect_spin(&mut self) {
        self.spinning = true;
    }

    /// Drops any plan for a trial, because the machine was changed from outside.
    pub fn forget(&mut self) {
        self.phase = Phase::Running;
    }

    fn rest(&mut self, found_wait: bool, instructions: u64) {
        (self.samples, self.polls, self.spinning) = (0, 0, false);
        self.failed_polls = if found_wait { 0 } else { self.failed_polls + 1 };
        self.failed = if found_wait { 0 } else { self.failed + 1 };
        (self.phase, self.rested_at) = (Phase::Running, instructions);
    }

    /// Now and then a trial gets far longer, so that a loop of any length is found in the end.
    fn trial_length(&self) -> u64 {
        let is_long = self.failed > MOST_DOUBLINGS && self.failed.is_power_of_two();
        TRIAL_LENGTH * if is_long { u64::from(self.failed) * 2 } else { 1 }
    }
}

impl<M: Model> State<M> {
    /// Counts an access to a peripheral, before which there had been `samples` counter readings.
    pub fn note_poll(&mut self, samples: u64) {
        self.attend_at = 0;
        let waits = &mut self.waits;
        if !matches!(waits.phase, Phase::Running) {
            return;
        }
        if waits.activity != self.world.wires.activity() {
            waits.activity = self.world.wires.activity();
            (waits.samples, waits.polls, waits.failed_polls) = (0, 0, 0);
        }
        let sampled = self.world.interest.samples != samples;
        waits.samples += u64::from(sampled);
        waits.polls += 1;
        let patience = waits.failed_polls.min(MOST_DOUBLINGS);
        if (sampled && waits.samples >= SAMPLES_BEFORE_TRIAL << patience)
            || waits.polls >= POLLS_BEFORE_TRIAL << patience
        {
            let place = Place { block: self.block, callers: self.trace.callers.clone() };
            let until = self.world.clock.instructions + TRIAL_LENGTH;
            waits.phase = Phase::Seeking { place, until };
        }
    }

    /// Starts a trial at this block if one is due.
    /// Gives the instruction count at which to ask again.
    pub fn consider_trial(&mut self, cpu: &Cpu, block: usize) -> u64 {
        let instructions = self.world.clock.instructions;
        let interval = INSTRUCTIONS_BEFORE_TRIAL << self.waits.failed.min(MOST_DOUBLINGS);
        let due = self.waits.rested_at + interval;
        let trial = match std::mem::take(&mut self.waits.phase) {
            _ if self.debugger.stepping => return 0,
            Phase::Retrying(trial) if self.is_at(&trial.place, block) => trial,
            Phase::Seeking { place, .. } if self.is_at(&place, block) => {
                self.open_trial(cpu, place)
            }
            Phase::Seeking { place, until } if instructions < until => {
                self.waits.phase = Phase::Seeking { place, until };
                return 0;
            }
            Phase::Running if instructions < due && !self.waits.spinning => return due,
            // No trial could finish before the next event.
            Phase::Running
                if self.world.clock.count_at(self.horizon()) < instructions + SHORTEST_TRIAL =>
            {
                self.waits.spinning = false;
                return instructions + SHORTEST_TRIAL;
            }
            Phase::Running => {
                self.open_trial(cpu, Place { block, callers: self.trace.callers.clone() })
            }
            _ => {
                self.end_trials(false);
                return 0;
            }
        };
        self.begin_step(trial);
        0
    }

    fn is_at(&self, place: &Place, block: usize) -> bool {
        place.block == block && place.callers == self.trace.callers
    }

    fn open_trial(&mut self, cpu: &Cpu, place: Place) -> Trial {
        self.save_candidate(cpu);
        self.commit();
        // The least step there is, which tells a watchdog fed in the trial from one fed before it.
        Trial { place, step: 1, ..Trial::default() }
    }

    fn begin_step(&mut self, trial: Trial) {
        let horizon = self.world.clock.count_at(self.horizon());
        let clock = &mut self.world.clock;
        let budget = clock.instructions + self.waits.trial_length();
        let give_up_at = budget.min(horizon).min(self.scenario.max_instructions);
        clock.freeze_at(clock.now() + trial.step);
        self.world.interest = Interest::default();
        self.waits.phase = Phase::Trying(Trial { give_up_at, turns: 0, path: 0, ..trial });
    }

    pub fn end_trials(&mut self, found_wait: bool) {
        self.waits.rest(found_wait, self.world.clock.instructions);
    }

    /// Follows a trial to the next block, and says whether one is still going on.
    pub fn continue_trial(&mut self, cpu: &mut Cpu, block: usize) -> Result<bool, Stop> {
        let Phase::Trying(trial) = &mut self.waits.phase else { return Ok(false) };
        let instructions = self.world.clock.instructions;
        if instructions >= trial.give_up_at
            || self.world.wires.was_active_since(&self.committed.mark)
        {
            return Err(Stop::Undo);
        }
        if self.model.poll_interrupts(&self.world) && !M::Isa::interrupts_masked(cpu) {
            return Err(Stop::Undo);
        }
        trial.path =
            (trial.path ^ block as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23);
        if trial.place.block != block || trial.place.callers != self.trace.callers {
            return Ok(true);
        }
        if trial.quick_steps > 0 {
            if std::mem::take(&mut trial.path) != trial.idle_path {
                return Err(Stop::Undo);
            }
            trial.quick_steps -= 1;
            self.world.clock.freeze_at(self.world.now() + trial.step);
            return Ok(true);
        }
        trial.turns += 1;
        let (turns, path) = (trial.turns, std::mem::take(&mut trial.path));
        if turns == 1 {
            trial.first_path = path;
        }
        // A first turn that differs from the next did something because of the new time.
        let is_timed = self.world.interest.longest_step.is_some();
        if is_timed && (path != trial.first_path || turns > MOST_TIMED_TURNS) {
            return Err(Stop::Undo);
        }
        if turns > 1 && self.equals_candidate(cpu) {
            return self.conclude();
        }
        if turns == 1 || is_timed {
            self.save_candidate(cpu);
        }
        Ok(true)
    }

    /// Acts on a loop that has been shown to do nothing at the frozen time.
    fn conclude(&mut self) -> Result<bool, Stop> {
        let Phase::Trying(mut trial) = std::mem::take(&mut self.waits.phase) else {
            return Ok(false);
        };
        let (frozen_at, before) = (self.world.now(), self.committed.clock);
        let spent = before.time_for(self.world.clock.instructions - before.instructions);
        let repeated = self.world.clock.instructions - self.candidate.clock.instructions;
        trial.turn = before.time_for(repeated);
        self.world.clock.thaw();
        self.world.clock.skip_to(before.now() + spent);
        self.commit();
        // The loop gets a few real turns before an event, in which it may feed a watchdog.
        let margin = 2 * trial.turn;
        let room = self.horizon().saturating_sub(self.world.now() + margin);
        let Some(longest) = self.world.interest.longest_step else {
            let end = self.idle_end(frozen_at, self.world.interest);
            // The first turn may have fed a watchdog or looked at a flag for the last time, so
            // the verdict comes from a second trial, which starts inside the loop for certain.
            if end.is_some() && !trial.confirming {
                self.begin_step(Trial { confirming: true, step: 1, ..trial });
                return Ok(true);
            }
            self.end_trials(true);
            if let Some(end) = end {
                return Err(Stop::Idle(Idle { end, turn: repeated, room }));
            }
            self.world.clock.skip_to(self.world.now() + room);
            return Ok(false);
        };
        trial.skipped |= trial.step > spent;
        let wanted = match trial.narrowing {
            true => trial.step / 2,
            false if std::mem::take(&mut self.waits.paused) => longest,
            false => (trial.step * 2).max(8 * margin),
        };
        trial.step = wanted.min(longest).min(room);
        if trial.step <= margin {
            self.end_trials(trial.skipped);
            self.waits.paused = room <= margin && self.pause.at == Some(self.horizon());
            return Ok(false);
        }
        let is_steady =
            std::mem::replace(&mut trial.idle_path, trial.first_path) == trial.first_path;
        if trial.pace != Pace::Careful {
            let fitting = (room / trial.step - 1).min(QUICK_STEPS);
            trial.quick_steps = if is_steady && trial.step == longest { fitting } else { 0 };
            trial.pace = if trial.quick_steps > 0 { Pace::Quick } else { Pace::Steady };
        }
        self.begin_step(trial);
        Ok(true)
    }

    /// How a run ends whose core has done nothing from `since` on, if nothing more can happen.
    pub fn idle_end(&self, since: Picos, interest: Interest) -> Option<End> {
        if self.model.next_event(since).is_some() {
            return None;
        }
        if let Some((kind, message)) = interest.obstacle {
            return Some(End::Fault(kind.because(message)));
        }
        if self.model.watchdogs().any(|watchdog| watchdog.fed_at < since) {
            return None;
        }
        match interest.input || (self.model.wakes_on_input() && self.world.wires.waiting() == 0) {
            true => Some(End::WaitingForInput),
            false => Some(End::Finished),
        }
    }

    /// Whether time passes where the run would otherwise end.
    pub fn waits_through(&self, end: &End) -> bool {
        self.pause.patient && *end == End::WaitingForInput
    }

    /// Puts the machine back as it was before the trial, and says where it goes on.
    pub fn undo_trial(&mut self, cpu: &mut Cpu) -> Option<u32> {
        let Phase::Trying(mut trial) = std::mem::take(&mut self.waits.phase) else { return None };
        self.restore(cpu);
        let address = self.blocks.get(trial.place.block).address;
        if trial.pace == Pace::Quick {
            self.waits.phase =
                Phase::Retrying(Trial { pace: Pace::Careful, quick_steps: 0, ..trial });
            return Some(address);
        }
        trial.step /= 2;
        if trial.step > 2 * trial.turn {
            self.waits.phase = Phase::Retrying(Trial { narrowing: true, ..trial });
        } else {
            self.end_trials(trial.skipped);
        }
        Some(address)
    }
}
