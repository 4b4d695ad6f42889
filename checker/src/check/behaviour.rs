//! Claims about what the firmware does when it runs.

use super::symbols::{matching, named};
use super::transcript::{first_difference, quoted_input};
use super::{Judge, Judged, Stop, require};
use crate::chip::Memory;
use crate::course::cases::{Case, CaseRecipe};
use crate::course::claim::{Faults, Prints, Says};
use crate::course::symbol::SymbolName;
use crate::emulator::{End, Outcome, Scenario};
use crate::explain;
use crate::files::Blob;
use crate::firmware::Firmware;

/// The chip time after which a program that should have finished is stopped.
const PATIENCE_MS: u64 = 120_000;
/// The file of the board support that sets up the serial port.
const SERIAL_DRIVER: &str = "serial.c";

/// A run of `elf` on `input`, with the limits that every check uses.
fn scenario_for(elf: &Firmware, memory: Memory, input: &str) -> Scenario {
    Scenario {
        input: input.as_bytes().to_vec(),
        stop_after_ms: Some(PATIENCE_MS),
        stack_floor: elf.stack_floor(memory.ram),
        ..Scenario::default()
    }
}

/// A scenario with the limits of one set of cases.
pub fn limited_by(cases: &CaseRecipe, scenario: Scenario) -> Scenario {
    Scenario {
        stop_after_ms: cases.watch_ms.or(scenario.stop_after_ms),
        max_instructions: cases.max_instructions.unwrap_or(scenario.max_instructions),
        ..scenario
    }
}

impl Judge<'_> {
    /// Runs a build once for each input. Each run must end without a fault.
    pub fn run_well(
        &self,
        build: &str,
        inputs: &[&str],
        adjust: impl Fn(Scenario) -> Scenario,
    ) -> Result<Vec<Outcome>, Stop> {
        let outcomes = self.run(build, inputs, adjust)?;
        for (input, outcome) in inputs.iter().zip(&outcomes) {
            self.ended_well(build, input, outcome)?;
        }
        Ok(outcomes)
    }

    pub(super) fn prints(&self, claim: &Prints, build: &str) -> Judged {
        let (elf, cases) = (self.linked(build)?, self.cases(&claim.cases)?);
        let watched: Vec<(&SymbolName, u64)> = (claim.calls.iter().chain(&claim.never_calls))
            .flat_map(|name| matching(&elf, name).into_iter().map(move |at| (name, at)))
            .map(|(name, at)| (name, elf.symbols[at].address))
            .collect();
        let inputs: Vec<&str> = cases.iter().map(|case| case.input.as_str()).collect();
        let outcomes = self.run(build, &inputs, |scenario| Scenario {
            ram_limit: claim.ram_limit,
            count_calls: watched.iter().map(|(_, address)| *address).collect(),
            ..limited_by(self.recipe(&claim.cases), scenario)
        })?;
        for (case, outcome) in cases.iter().zip(&outcomes) {
            self.printed(build, &case.input, &case.output, outcome)?;
        }
        let is_called = |name: &SymbolName| {
            let mut counts = outcomes.iter().flat_map(|outcome| watched.iter().zip(&outcome.calls));
            counts.any(|((watched, _), calls)| *watched == name && *calls > 0)
        };
        for name in &claim.calls {
            require(is_called(name), || {
                format!("The output is right, but {name} is never called.")
            })?;
        }
        claim.never_calls.iter().try_for_each(|name| {
            require(!is_called(name), || format!("The output is right, but {name} is called."))
        })
    }

    pub(super) fn says(&self, claim: &Says, build: &str) -> Judged {
        let elf = self.linked(build)?;
        let mut pieces = claim.output.split("{&");
        let mut expected = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').unwrap_or((piece, ""));
            let symbol = named(&elf, &SymbolName::new(name))
                .ok_or_else(|| Stop::False(format!("The ELF has no {name}.")))?;
            expected += &format!("{:08x}{rest}", symbol.address);
        }
        let outcomes = self.run(build, &[&claim.input], |scenario| Scenario {
            stop_after_ms: claim.after_ms.or(scenario.stop_after_ms),
            ..scenario
        })?;
        self.printed(build, &claim.input, &expected, &outcomes[0])
    }

    pub(super) fn faults(&self, claim: &Faults, build: &str) -> Judged {
        let outcome = &self.run(build, &[&claim.input], |scenario| scenario)?[0];
        if matches!(&outcome.end, End::Fault(fault) if fault.kind == claim.kind) {
            return Ok(());
        }
        let ending = match &outcome.end {
            // A hang that a watchdog should have ended looks the same as a return from `main`.
            End::Finished => "The core sleeps or spins for ever, and nothing stops it.".to_owned(),
            end => explain::ending(end, Some(&*self.linked(build)?)),
        };
        let fault = explain::fault(claim.kind).map_or("", |advice| &advice.title);
        let why = format!("It should stop with a fault: \"{fault}\". Instead: {ending}");
        Err(self.refuted(build, why))
    }

    pub(super) fn deepest_stack(&self, cases: &str, build: &str) -> Result<u64, Stop> {
        let inputs: Vec<&str> = self.cases(cases)?.iter().map(|case| case.input.as_str()).collect();
        let outcomes =
            self.run_well(build, &inputs, |scenario| limited_by(self.recipe(cases), scenario))?;
        Ok(outcomes.iter().map(|outcome| outcome.stack_depth).max().unwrap_or(0))
    }

    pub(super) fn recipe(&self, set: &str) -> &CaseRecipe {
        &self.project.exercise.spec.cases[set]
    }

    pub(super) fn cases(&self, set: &str) -> Result<&[Case], Stop> {
        let read = || {
            self.project.exercise.stored_cases().map_err(|error| Stop::Broken(error.to_string()))
        };
        Ok(&self.cases.get_or_init(read).as_ref().map_err(Stop::clone)?.sets[set])
    }

    /// One outcome for each input, or fewer if the last of them is a failure.
    fn run(
        &self,
        build: &str,
        inputs: &[&str],
        adjust: impl Fn(Scenario) -> Scenario,
    ) -> Result<Vec<Outcome>, Stop> {
        let (elf, memory) = (self.linked(build)?, self.project.board.memory);
        let excuses_serial_setup = self.course_drives_serial(build);
        let scenarios = inputs.iter().map(|input| {
            adjust(Scenario { excuses_serial_setup, ..scenario_for(&elf, memory, input) })
        });
        let outcomes = self.lab.run(Blob::new(self.image(build)?.bytes), scenarios.collect())?;
        if outcomes.len() < inputs.len()
            && !outcomes.last().is_some_and(|last| last.end.is_failure())
        {
            return Err(Stop::Broken(
                "The emulator stopped before it had run every case.".to_owned(),
            ));
        }
        Ok(outcomes)
    }

    /// Whether the serial driver is the course's, for whose faults no student answers.
    fn course_drives_serial(&self, build: &str) -> bool {
        let exercise = self.project.exercise;
        let dropped = exercise.spec.recipe(build, &self.project.board.id).without;
        !exercise.is_editable(SERIAL_DRIVER) && !dropped.iter().any(|file| file == SERIAL_DRIVER)
    }

    fn ended_well(&self, build: &str, input: &str, outcome: &Outcome) -> Judged {
        if !outcome.end.is_failure() {
            return Ok(());
        }
        let ending = explain::ending_with_advice(&outcome.end, Some(&*self.linked(build)?));
        let has_started = !matches!(&outcome.end, End::Fault(fault) if fault.pc.is_none());
        Err(self.refuted(build, for_input(if has_started { input } else { "" }) + &ending))
    }

    fn printed(&self, build: &str, input: &str, expected: &str, outcome: &Outcome) -> Judged {
        self.ended_well(build, input, outcome)?;
        if outcome.serial == expected.as_bytes() {
            return Ok(());
        }
        let mut why = for_input(input) + &first_difference(expected.as_bytes(), &outcome.serial);
        if expected.as_bytes().starts_with(&outcome.serial) {
            why += match outcome.end {
                End::WaitingForInput => "\nThe program was waiting for more input by then.",
                End::Finished => {
                    "\nThe program had returned from main, or was stuck in an endless loop."
                }
                _ => "\nThe program was still running when its time was up.",
            };
        }
        Err(self.refuted(build, why))
    }

    /// A false claim, unless the control shows that the tools are to blame.
    pub(super) fn refuted(&self, build: &str, why: String) -> Stop {
        match self.blame(build, why) {
            Stop::Blocked(why) => Stop::False(why),
            broken => broken,
        }
    }
}

/// The words that introduce what happened on an input.
pub fn for_input(input: &str) -> String {
    if input.is_empty() {
        String::new()
    } else {
        format!("With the input {}:\n", quoted_input(input))
    }
}
