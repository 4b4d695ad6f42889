//! One project's builds and runs, each made when it is first asked for.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::{Runner, known_answer};
use crate::build::{Builder, Built, Controls, Plan, PlanError, Project, Stopped};
use crate::cache::Key;
use crate::check::{Lab, Stop, checks_of};
use crate::emulator::{self, Job, Outcome, Scenario};
use crate::files::Blob;
use crate::firmware::Firmware;
use crate::parallel::all_at_once;
use crate::toolchain::{Program, Tool, ToolError};

/// Fewer scenarios than this are not worth starting another worker for.
const SMALLEST_SHARE: usize = 2;

/// The [`Lab`] with real compilers and the emulator behind it.
pub struct Bench<'a> {
    runner: &'a Runner<'a>,
    pub project: Project<'a>,
    builds: BTreeMap<&'a str, Slot>,
    parsed: Mutex<HashMap<blake3::Hash, Arc<Firmware>>>,
    ran_away: AtomicBool,
    is_provisional: AtomicBool,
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
        let (parsed, ran_away, is_provisional) = Default::default();
        Self { runner, project, builds, parsed, ran_away, is_provisional }
    }

    /// The commands of one build.
    pub fn plan(&self, name: &str) -> Result<&Plan, Stop> {
        let make = || {
            self.project.plan(name, &self.runner.toolchains).map_err(|error| match error {
                PlanError::Input(problem) => Stop::Blocked(problem),
                other => self.broken(other),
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

    /// Whether a verdict from this bench may be kept: it met no trouble that might pass.
    pub fn is_settled(&self) -> bool {
        !self.is_provisional.load(Ordering::Relaxed)
    }

    fn make(&self, name: &str) -> Result<Arc<Built>, Stop> {
        let Runner { builder, toolchains, .. } = self.runner;
        let starter = || {
            let work = known_answer(self.project.exercise, "starter");
            Project { work: &work, ..self.project }.plan(name, toolchains).ok()
        };
        let controls = Controls { board: self.project.board, starter: &starter };
        let built = builder.build(self.plan(name)?, &controls).map_err(|it| self.broken(it))?;
        let ran_away = matches!(built.stopped, Some(Stopped::Runaway(_)));
        self.ran_away.fetch_or(ran_away, Ordering::Relaxed);
        self.is_provisional.fetch_or(built.is_provisional, Ordering::Relaxed);
        Ok(Arc::new(built))
    }

    /// A judge may do without what could not be had, as in a message, so it is noted here.
    fn broken(&self, error: impl Display) -> Stop {
        self.is_provisional.store(true, Ordering::Relaxed);
        Stop::Broken(error.to_string())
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
        let demangler = toolchains.program(Tool::SwiftDemangle, self.project.board);
        let demangler = demangler.map_err(|error| self.broken(error))?;
        let key = Key::of(&("demangle", &demangler.fingerprint, names));
        let demangle = || builder.cores.trying_twice(|| toolchains.demangle_swift(names));
        builder.cache.get_or_make(key, demangle).map_err(|error| match error {
            ToolError::Overwhelmed { .. } => {
                self.ran_away.store(true, Ordering::Relaxed);
                Stop::Blocked(format!("What the build made cannot be used: {error}."))
            }
            error => self.broken(error),
        })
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
        let this = Program::this().map_err(|error| self.broken(error))?;
        let key = Key::of(&("run", &this.fingerprint, &job));
        builder.cache.get_or_make(key, || emulate(builder, &job)).map_err(|it| self.broken(it))
    }
}

/// Shares the scenarios out among the idle cores.
/// The outcomes are those of one worker doing them all.
fn emulate(builder: &Builder, job: &Job) -> anyhow::Result<Vec<Outcome>> {
    let run = |scenarios: &[Scenario]| {
        builder.cores.trying_twice(|| {
            let scratch = builder.cache.scratch().map_err(|error| builder.folder_error(&error))?;
            let share = Job { scenarios: scenarios.to_vec(), image: job.image.clone(), ..*job };
            anyhow::Ok(emulator::run_confined(&share, scratch.path())?)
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
