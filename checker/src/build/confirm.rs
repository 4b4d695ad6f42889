//! Whether a failure is the work's or the machine's. It is the work's if it happens again after a
//! control has shown the tool to be well. The order matters: a sickness that spoils a step and its
//! repeat also spoils the control between them, but it may spare one that runs beside them.

use std::time::{Duration, Instant};

use super::doubt::Doubt;
use super::execute::Attempt;
use super::step::StepResult;
use super::{BuildError, Builder, Controls, Step, Urgency, control, flat_array};
use crate::text::printable;
use crate::toolchain::{Ending, Limit};

/// How often a step is begun anew, alone, after the machine has let it down.
const SECOND_CHANCES: usize = 2;
/// The most runs of a step that fails.
const MOST_RUNS: u32 = 8;
/// Once a step and its controls have taken this much processor time, one repeat is enough.
const PATIENCE: Duration = Duration::from_secs(3);

impl Builder {
    /// The step's result, once it is known not to be the machine's doing.
    pub(super) fn confirmed(
        &self,
        step: &Step,
        controls: &Controls,
    ) -> Result<StepResult, BuildError> {
        let once = |urgency| match step.is_board_support {
            true => self.board_support(step, urgency),
            false => self.repeated(step, controls, urgency),
        };
        let start = Instant::now();
        let mut outcome = once(step.urgency);
        for _ in 0..SECOND_CHANCES {
            // A tool that hangs or spins would only hold everyone up again.
            let was_slow = start.elapsed() >= self.limits.cpu;
            match outcome {
                Err(BuildError::FlatArray { .. }) | Ok(_) => break,
                Err(_) if was_slow => break,
                Err(_) => outcome = once(Urgency::Alone),
            }
        }
        outcome
    }

    fn board_support(&self, step: &Step, urgency: Urgency) -> Result<StepResult, BuildError> {
        let Attempt { result, doubt, .. } = self.attempt(step, urgency)?;
        if doubt == Doubt::None {
            return Ok(result);
        }
        Err(BuildError::BoardSupport { what: self.describe(step, result.ending), log: result.log })
    }

    /// Runs a step until it succeeds, or has failed often enough with controls in between.
    fn repeated(
        &self,
        step: &Step,
        controls: &Controls,
        urgency: Urgency,
    ) -> Result<StepResult, BuildError> {
        let mut kept = self.attempt(step, urgency)?;
        let (mut runs, mut alike, mut spent) = (1, 1, kept.cpu);
        let mut has_tried_starter = false;
        let mut logs = Vec::new();
        while kept.doubt != Doubt::None && !is_enough(kept.doubt, runs, alike, spent) {
            let what = self.describe(step, kept.result.ending);
            let is_first_alarm = kept.doubt == Doubt::Alarming && !has_tried_starter;
            if is_first_alarm && kept.result.ending == Ending::OverLimit(Limit::Cpu) {
                self.rule_out_flat_arrays(step, controls, &what)?;
            }
            // With always one, a tool that fails every other time would pass them all.
            for _ in 0..2 - runs % 2 {
                let trivial = control::trivial(step, controls.board, kept.doubt);
                spent += self.control(&trivial, Doubt::None, urgency, &what, "a trivial file")?;
            }
            if is_first_alarm {
                has_tried_starter = true;
                self.prove_room()?;
                if let Some(starter) = self.starters(step, controls)? {
                    // A starter may be meant to fail.
                    let name = "the untouched starter";
                    self.control(&starter, Doubt::Unfamiliar, urgency, &what, name)?;
                }
            }
            let may_be_crowded =
                is_first_alarm && !matches!(kept.result.ending, Ending::OverLimit(_));
            let again =
                self.attempt(step, if may_be_crowded { Urgency::Alone } else { urgency })?;
            (runs, spent) = (runs + 1, spent + again.cpu);
            if again.is_like(&kept) {
                alike += 1;
                // Of alarming failures, the one that comes most often is the work's own.
                logs.push(blake3::hash(again.result.log.as_bytes()));
                let times = |log: &str| {
                    let log = blake3::hash(log.as_bytes());
                    logs.iter().filter(|seen| **seen == log).count()
                };
                if times(&again.result.log) > times(&kept.result.log) + 1 {
                    kept = again;
                }
            } else if again.doubt <= kept.doubt {
                (kept, alike) = (again, 1);
            }
        }
        let Attempt { mut result, doubt, .. } = kept;
        result.is_settled = doubt == Doubt::None || (doubt < Doubt::Alarming && alike > 1);
        if result.ran_away(step) {
            result = StepResult { log: String::new(), outputs: Default::default(), ..result };
        }
        Ok(result)
    }

    /// Runs a control, which may leave `at_most` that much doubt, and gives its processor time.
    fn control(
        &self,
        step: &Step,
        at_most: Doubt,
        urgency: Urgency,
        what: &str,
        control: &'static str,
    ) -> Result<Duration, BuildError> {
        let Attempt { result, doubt, cpu } = self.attempt(step, urgency)?;
        if doubt <= at_most {
            return Ok(cpu);
        }
        let said: String =
            result.log.lines().take(4).map(|line| format!("\n  {line:.200}")).collect();
        Err(BuildError::Control { what: what.to_owned(), control, said: printable(&said) })
    }

    /// Some versions of Swift are too slow on honest work with a long `InlineArray`. If the same
    /// files compile once it is short, that is no fault of the work.
    fn rule_out_flat_arrays(
        &self,
        step: &Step,
        controls: &Controls,
        what: &str,
    ) -> Result<(), BuildError> {
        let ram = controls.board.memory.ram.length;
        let Some((inputs, advice)) = flat_array::shortened(&step.inputs, ram) else {
            return Ok(());
        };
        // Only a failure that repeats shows that the array is not the cause.
        let shorter = Step { inputs, ..step.clone() };
        for _ in 0..2 {
            match self.attempt(&shorter, step.urgency)?.result.ending {
                Ending::Exited(0) => {
                    return Err(BuildError::FlatArray { what: what.to_owned(), advice });
                }
                Ending::OverLimit(_) => break,
                _ => {}
            }
        }
        Ok(())
    }
}

/// Whether a failure stands, when it has been seen `alike` times in so many `runs`.
fn is_enough(doubt: Doubt, runs: u32, alike: u32, spent: Duration) -> bool {
    let wanted = match doubt {
        _ if spent >= PATIENCE => 2,
        Doubt::None | Doubt::Familiar => 2,
        Doubt::Unfamiliar => 4,
        Doubt::Alarming => MOST_RUNS,
    };
    // A source can fail differently each time, as with `__TIME__` in its message.
    alike >= wanted || runs >= MOST_RUNS.min(2 * wanted)
}

impl Attempt {
    /// The words of a crash hold addresses, and are not compared.
    fn is_like(&self, other: &Self) -> bool {
        let (one, two) = (&self.result, &other.result);
        (self.doubt, one.ending) == (other.doubt, two.ending)
            && (self.doubt == Doubt::Alarming
                || (&one.log, &one.outputs) == (&two.log, &two.outputs))
    }
}
