//! Checking with a real board: its serial output takes the place of the emulator's.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use super::{Bench, Entry, Runner, Selection, grade};
use crate::build::{Built, Project};
use crate::cache::Key;
use crate::check::{Judge, Lab, Stop, Verdict, checks_of};
use crate::course::claim::Claim;
use crate::device::Rig;
use crate::emulator::{Outcome, Scenario};
use crate::files::Blob;
use crate::firmware::Firmware;
use crate::report::{Report, Status};
use crate::submission::Submission;
use crate::text::count;

/// A [`Bench`] whose serial cases also run on a board.
struct OnBoard<'a, 'r> {
    bench: Bench<'a>,
    rig: RefCell<&'a mut Rig<'r>>,
    /// The inputs of the claims about serial output. Other runs show nothing that a port can.
    inputs: BTreeSet<Vec<u8>>,
    /// By image, input and time: what the board printed, and whether the emulator agrees.
    printed: RefCell<HashMap<Key, (Vec<u8>, bool)>>,
    /// After the board has failed once, it is not tried again.
    trouble: RefCell<Option<Stop>>,
}

impl Runner<'_> {
    /// Judges the exercises of a `report` again with a real board, which must be the selection's.
    /// Nothing that the board shows is cached, and one board gives no score.
    pub fn check_on_board(
        &self,
        submission: &Submission,
        selection: &Selection,
        rig: &mut Rig,
        report: &mut Report,
    ) {
        let results = report.submissions.iter_mut().flat_map(|one| &mut one.exercises);
        let mut trouble = None;
        for (exercise, result) in selection.exercises.iter().zip(results) {
            let entry = self.entry(submission, exercise, selection);
            let [(board, slot)] = &entry.verdicts[..] else { continue };
            if slot.get().is_some() || result.status == Status::Error {
                continue;
            }
            let project = Project { exercise, board, work: &entry.work };
            let lab = OnBoard {
                bench: Bench::new(self, project),
                rig: RefCell::new(&mut *rig),
                inputs: serial_inputs(project),
                printed: RefCell::default(),
                trouble: RefCell::new(trouble.take()),
            };
            let (verdict, note) = lab.judge(project);

            trouble = lab.trouble.into_inner();
            let verdicts = vec![(*board, OnceLock::from(verdict))];
            let entry = Entry { verdicts, ..self.entry(submission, exercise, selection) };
            *result = grade::result(submission, entry, selection, &self.versions(exercise));
            result.notes.extend(note);
        }
    }
}

impl OnBoard<'_, '_> {
    /// The verdict, and a note on what the board had to do with it.
    fn judge(&self, project: Project) -> (Verdict, Option<String>) {
        let judge = Judge::new(project, self);
        let mut verdict = judge.verdict();
        let (printed, port) = (self.printed.borrow(), self.rig.borrow().port_name.clone());
        let has_passed = verdict.checks.iter().all(|check| check.status.is_done());
        let note = if !printed.is_empty() {
            let differing = match printed.values().filter(|(_, agrees)| !agrees).count() {
                0 => String::new(),
                number => format!(" In {number} it printed something other than the emulator did."),
            };
            format!(
                "The serial output is from {} of the board on {port}.{differing} \
                 What a port cannot show was judged by the emulator: \
                 LED timing, stack depth, RAM limits, calls and faults.",
                count(printed.len(), "run")
            )
        } else if has_passed {
            let elf = judge.linked(project.exercise.spec.first_build()).ok();
            let image = elf.and_then(|elf| elf.flash_image(project.board.memory.flash).ok());
            let flash = |image: Vec<u8>| self.with_rig(|rig| rig.flash(&Blob::new(image)));
            let flashed = image.map(|image| flash(image.bytes)).transpose();
            let written =
                if matches!(flashed, Ok(Some(()))) { " It was only flashed." } else { "" };
            verdict.error = flashed.err().map(|stop| stop.to_string());
            format!("No check here is about serial output, so the board judged nothing.{written}")
        } else {
            "Nothing ran on the board. Mend what fails without it first.".to_owned()
        };
        let note = verdict.error.is_none().then_some(note);
        (verdict, note)
    }

    fn with_rig<T>(
        &self,
        job: impl FnOnce(&mut Rig) -> Result<T, crate::device::DeviceError>,
    ) -> Result<T, Stop> {
        let mut trouble = self.trouble.borrow_mut();
        if let Some(stop) = &*trouble {
            return Err(stop.clone());
        }
        job(&mut self.rig.borrow_mut())
            .map_err(|error| trouble.insert(Stop::Broken(error.to_string())).clone())
    }
}

impl Lab for OnBoard<'_, '_> {
    fn build(&self, name: &str) -> Result<Arc<Built>, Stop> {
        self.bench.build(name)
    }

    fn is_students(&self, name: &str) -> bool {
        self.bench.is_students(name)
    }

    fn ran_away(&self) -> bool {
        self.bench.ran_away()
    }

    fn board_ids(&self) -> Vec<&str> {
        self.bench.board_ids()
    }

    fn demangle(&self, names: &[&str]) -> Result<Vec<String>, Stop> {
        self.bench.demangle(names)
    }

    fn firmware(&self, file: &Blob) -> Result<Arc<Firmware>, Stop> {
        self.bench.firmware(file)
    }

    fn run(&self, image: Blob, scenarios: Vec<Scenario>) -> Result<Vec<Outcome>, Stop> {
        let mut outcomes = self.bench.run(image.clone(), scenarios.clone())?;
        if outcomes.iter().any(|outcome| outcome.end.is_failure()) {
            return Ok(outcomes);
        }
        let mut printed = self.printed.borrow_mut();
        for (scenario, outcome) in scenarios.iter().zip(&mut outcomes) {
            if !self.inputs.contains(&scenario.input) {
                continue;
            }
            let key = Key::of(&(&image, &scenario.input, scenario.stop_after_ms));
            let serial = match printed.get(&key) {
                Some((serial, _)) => serial.clone(),
                None => self.with_rig(|rig| rig.run(&image, scenario, outcome))?,
            };
            printed.insert(key, (serial.clone(), serial == outcome.serial));
            outcome.serial = serial;
        }
        Ok(outcomes)
    }
}

fn serial_inputs(project: Project) -> BTreeSet<Vec<u8>> {
    // If the cases cannot be read, the check that needs them says so.
    let sets = project.exercise.stored_cases().map(|stored| stored.sets).unwrap_or_default();
    let claims = checks_of(project).flat_map(|(_, check)| check.claims_on(&project.board.id));
    let inputs = claims.flat_map(|claim| match claim {
        Claim::Says(says) => vec![&says.input],
        Claim::Prints(prints) => {
            sets.get(&prints.cases).into_iter().flatten().map(|case| &case.input).collect()
        }
        _ => Vec::new(),
    });
    inputs.map(|input| input.as_bytes().to_vec()).collect()
}
