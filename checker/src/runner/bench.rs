//! One project's builds and runs, each made when it is first asked for.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::{Runner, known_answer};
use crate::build::{Builder, Built, Plan, PlanError, Project, Stopped, Urgency};
use crate::cache::Key;
use crate::check::{Lab, Stop, checks_of};
use crate::emulator::{self, Job, Outcome, Scenario};
use crate::files::Blob;
use crate::firmware::Firmware;
use crate::parallel::all_at_once;
use crate::toolchain::{Program, Tool};

/// Fewer scenarios than this are not worth starting another worker for.
const SMALLEST_SHARE: usize = 2;

/// The [`Lab`] with real compilers and the emulator behind it.
pub struct Bench<'a> {
    runner: &'a Runner<'a>,
    pub project: Project<'a>,
    builds: BTreeMap<&'a str, Slot>,
    parsed: Mutex<HashMap<blake3::Hash, Arc<Firmware>>>,
    ran_away: AtomicBool,
}

#[derive(Default)]
struct Slot {
    plan: OnceLock<Result<Plan, Stop>>,
    built: OnceLock<Result<Arc<Built>, Stop>>,
}

impl<'a> Bench<'a> {
    /// The project's work must be [prepared](super::prepared).
    pub fn new(runner: &'a Runner<'a>, project: Project<'a>) -> Self {
        let names = project.exercise.spec.builds.keys();
        let builds = names.map(|name| (name.as_str(), Slot::default())).collect();
        Self { runner, project, builds, parsed: Mutex::default(), ran_away: AtomicBool::new(false) }
    }

    /// The commands of one build.
    pub fn plan(&self, name: &str) -> Result<&Plan, Stop> {
        let make = || {
            self.project.plan(name, &self.runner.toolchains).map_err(|error| match error {
                PlanError::Input(problem) => Stop::Blocked(problem),
                other => broken(other),
            })
        };
        self.slot(name)?.plan.get_or_init(make).as_ref().map_err(Stop::clone)
    }

    /// Makes these builds side by side.
    pub fn build_all<'n>(&self, names: impl IntoIterator<Item = &'n str>) {
        all_at_once(names, |name| self.build(name));
    }

    /// The builds that the checks on this board are about.
    pub fn checked_builds(&self) -> BTreeSet<&'a str> {
        let Project { exercise, board, .. } = self.project;
        let mentions =
            |(_, check)| exercise.spec.mentions(check, check.claims_on(&board.id)).builds;
        checks_of(self.project).flat_map(mentions).collect()
    }

    fn slot(&self, name: &str) -> Result<&Slot, Stop> {
        self.builds.get(name).ok_or_else(|| {
            let (id, known) = (&self.project.exercise.id, crate::text::list(self.builds.keys()));
            Stop::Broken(format!("{id} has no build `{name}`. It has: {known}."))
        })
    }

    fn make(&self, name: &str) -> Result<Arc<Built>, Stop> {
        let Runner { builder, toolchains, .. } = self.runner;
        let built = builder.build(self.plan(name)?).map_err(broken)?;
        if let Some(Stopped::Runaway(what)) = &built.stopped {
            // It is the student's doing only if the same tools get through the starter.
            let work = known_answer(self.project.exercise, "starter");
            let plan =
                Project { work: &work, ..self.project }.plan(name, toolchains).map_err(broken)?;
            if matches!(builder.build(&plan).map_err(broken)?.stopped, Some(Stopped::Runaway(_))) {
                return Err(broken(format!(
                    "{what}, and does no better with the untouched starter. The tool is at fault, \
                     not your work: `bytelab doctor` tries each one."
                )));
            }
            self.ran_away.store(true, Ordering::Relaxed);
        }
        Ok(Arc::new(built))
    }
}

impl Lab for Bench<'_> {
    fn build(&self, name: &str) -> Result<Arc<Built>, Stop> {
        self.slot(name)?.built.get_or_init(|| self.make(name)).clone()
    }

    fn is_students(&self, name: &str) -> bool {
        self.plan(name).map_or(true, |plan| !plan.student_files.is_empty())
    }

    fn ran_away(&self) -> bool {
        self.ran_away.load(Ordering::Relaxed)
    }

    fn board_ids(&self) -> Vec<&str> {
        self.runner.course.boards.iter().map(|board| board.id.as_str()).collect()
    }

    fn demangle(&self, names: &[&str]) -> Result<Vec<String>, Stop> {
        let Runner { builder, toolchains, .. } = self.runner;
        let demangler =
            toolchains.program(Tool::SwiftDemangle, self.project.board).map_err(broken)?;
        let key = Key::of(&("demangle", &demangler.fingerprint, names));
        builder.cache.get_or_make(key, || toolchains.demangle_swift(names)).map_err(broken)
    }

    fn firmware(&self, file: &Blob) -> Result<Arc<Firmware>, Stop> {
        let mut parsed = self.parsed.lock();
        if let Some(firmware) = parsed.get(&file.digest()) {
            return Ok(firmware.clone());
        }
        let mut firmware = Firmware::parse(file.clone()).map_err(|error| {
            Stop::Blocked(format!("What the build made cannot be used: {error}."))
        })?;
        firmware.demangle(|names| self.demangle(names))?;
        Ok(parsed.entry(file.digest()).or_insert(Arc::new(firmware)).clone())
    }

    fn run(&self, image: Blob, scenarios: Vec<Scenario>) -> Result<Vec<Outcome>, Stop> {
        let (builder, board) = (&self.runner.builder, self.project.board);
        let job = Job { chip: board.chip, memory: board.memory, image, scenarios };
        let key = Key::of(&("run", &Program::this().map_err(broken)?.fingerprint, &job));
        builder.cache.get_or_make(key, || emulate(builder, &job))
    }
}

/// Shares the scenarios out among the idle cores.
/// The outcomes are those of one worker doing them all.
fn emulate(builder: &Builder, job: &Job) -> Result<Vec<Outcome>, Stop> {
    let run = |scenarios: &[Scenario]| {
        builder.cores.with_one(Urgency::Short, || {
            let scratch =
                builder.cache.scratch().map_err(|error| broken(builder.folder_error(&error)))?;
            let share = Job { scenarios: scenarios.to_vec(), image: job.image.clone(), ..*job };
            emulator::run_confined(&share, scratch.path()).map_err(broken)
        })
    };
    let share = job.scenarios.len().div_ceil(builder.cores.idle().max(1)).max(SMALLEST_SHARE);
    let mut outcomes: Vec<Outcome> = Vec::new();
    for some in all_at_once(job.scenarios.chunks(share), run) {
        outcomes.extend(some?);
        if outcomes.last().is_some_and(|last| last.end.is_failure()) {
            break;
        }
    }
    Ok(outcomes)
}

fn broken(error: impl Display) -> Stop {
    Stop::Broken(error.to_string())
}
