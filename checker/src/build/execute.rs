//! Runs each step at most once, however many builds ask for it.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::doubt::Doubt;
use super::step::{FOLDER, Step, StepResult};
use super::{BuildError, Controls, Cores, Urgency};
use crate::cache::{Cache, Key};
use crate::files::Blob;
use crate::toolchain::{Ending, Invocation, Limit, Limits};

/// More than a tool makes, Swift's module cache included.
const FILES_PER_STEP: u64 = 64;
const DEADLOCK: &str = "error: the build waits for itself, because a file includes one of the \
    tool's own streams, such as /dev/stdout. Include only the exercise's files.\n";

type Outcome = Result<Arc<StepResult>, BuildError>;

/// Runs steps, and remembers them.
pub struct Builder {
    pub cache: Cache,
    pub cores: Cores,
    pub(super) limits: Limits,
    /// Steps that are running, that every build shares, or that ran away. Each is locked as it runs.
    in_memory: Mutex<HashMap<Key, Arc<Mutex<Option<Outcome>>>>>,
}

/// One run of a step, which alone proves nothing unless it succeeded.
pub(super) struct Attempt {
    pub result: StepResult,
    pub doubt: Doubt,
    pub cpu: Duration,
}

impl Builder {
    pub fn new(cache: Cache) -> Self {
        let limits = Limits::from_environment();
        Self { cache, cores: Cores::default(), limits, in_memory: Mutex::default() }
    }

    /// The step's result, if that takes no waiting.
    pub(super) fn known(&self, step: &Step) -> Option<Outcome> {
        let key = step.key();
        if let Some(slot) = self.in_memory.lock().get(&key) {
            return slot.try_lock()?.clone();
        }
        let outcome: Outcome = Ok(Arc::new(self.cache.get(key)?));
        if step.is_board_support {
            self.in_memory.lock().insert(key, Arc::new(Some(outcome.clone()).into()));
        }
        Some(outcome)
    }

    pub(super) fn run(&self, step: &Step, controls: &Controls) -> Outcome {
        self.once(step, || self.confirmed(step, controls))
    }

    /// The step's stored result, or else what `make` gives. What the machine did is not passed on,
    /// even to those who waited for it: each of them tries for itself.
    pub(super) fn once(
        &self,
        step: &Step,
        make: impl FnOnce() -> Result<StepResult, BuildError>,
    ) -> Outcome {
        let key = step.key();
        let slot = self.in_memory.lock().entry(key).or_default().clone();
        let mut slot = slot.lock();
        if let Some(outcome) = &*slot {
            return outcome.clone();
        }
        let store = |result: &StepResult| _ = result.is_settled && self.cache.put(key, result);
        let outcome = self.cache.get(key).map_or_else(|| make().inspect(store), Ok).map(Arc::new);
        let stays = match &outcome {
            Ok(result) => step.is_board_support || result.ran_away(step),
            Err(error) => matches!(error, BuildError::FlatArray { .. }),
        };
        if stays || outcome.is_ok() {
            *slot = Some(outcome.clone());
        }
        if !stays {
            self.in_memory.lock().remove(&key);
        }
        outcome
    }

    /// Runs a step now. Whatever plainly was the machine's doing is an error.
    pub(super) fn attempt(&self, step: &Step, urgency: Urgency) -> Result<Attempt, BuildError> {
        let direct = self.without_driver(step);
        self.cores.with_one(urgency, || self.execute(step, direct.as_ref().unwrap_or(step)))
    }

    /// `run` is `step`, or the same without its driver.
    fn execute(&self, step: &Step, run: &Step) -> Result<Attempt, BuildError> {
        let unusable = |error: io::Error| self.folder_error(&error);
        let scratch = self.cache.scratch().map_err(unusable)?;
        let folder = scratch.path();
        for (name, blob) in &run.inputs {
            fs::write(folder.join(name), blob.bytes()).map_err(unusable)?;
        }
        let here = folder.to_string_lossy();
        let quiet_args = run.quiet_args.iter().map(|arg| arg.replace(FOLDER, &here));
        let args: Vec<String> = run.args.iter().cloned().chain(quiet_args).collect();
        let libraries: Vec<PathBuf> =
            run.libraries.iter().flat_map(|library| library.paths.clone()).collect();
        let plain = Invocation::new(&run.program, &args, folder);
        let finished = Invocation { also_reads: &libraries, limits: self.limits, ..plain }.run()?;

        let ending = finished.ending;
        let mut result = StepResult {
            ending,
            log: String::new(),
            outputs: Default::default(),
            is_settled: true,
        };
        // A runaway may leave megabytes, which nobody reads.
        match ending {
            Ending::Exited(_) => {
                result.log = String::from_utf8_lossy(&[finished.stderr, finished.stdout].concat())
                    .replace(&format!("{here}/"), "");
                for name in &run.outputs {
                    match fs::read(folder.join(name)) {
                        Err(error) if error.kind() == ErrorKind::NotFound => None,
                        bytes => {
                            result.outputs.insert(name.clone(), Blob::new(bytes.map_err(unusable)?))
                        }
                    };
                }
            }
            Ending::Deadlocked => result.log = DEADLOCK.to_owned(),
            _ => {}
        }

        let (doubt, what) = (Doubt::about(step, &result), || self.describe(step, ending));
        if doubt != Doubt::None && !self.has_room(folder) {
            Err(unusable(ErrorKind::StorageFull.into()))
        } else if let (Doubt::Alarming, Some(limit)) = (doubt, finished.cramped_by) {
            Err(BuildError::Cramped { what: what(), limit })
        } else if matches!(ending, Ending::Killed | Ending::OverLimit(Limit::Wall)) {
            // Source code can keep a tool busy, but cannot make it sleep or have it killed.
            Err(BuildError::Interrupted { what: what() })
        } else {
            Ok(Attempt { result, doubt, cpu: finished.cpu })
        }
    }

    /// A tool that meets a full disk fails in ways that look like the source's fault.
    fn has_room(&self, folder: &Path) -> bool {
        let Ok(disk) = rustix::fs::statvfs(folder) else { return true };
        // A file system with no fixed number of blocks, or of inodes, says that it has none.
        (disk.f_blocks == 0 || disk.f_bavail.saturating_mul(disk.f_frsize) >= self.limits.file_size)
            && (disk.f_files == 0 || disk.f_favail >= FILES_PER_STEP)
    }

    /// Writes as large a file as a tool may. A quota shows in no other way.
    pub(super) fn prove_room(&self) -> Result<(), BuildError> {
        let fill = || {
            let scratch = self.cache.scratch()?;
            let mut zeros = io::Read::take(io::repeat(0), self.limits.file_size);
            io::copy(&mut zeros, &mut fs::File::create(scratch.path().join("filling"))?)
        };
        match fill() {
            // A limit on file size is known without this.
            Err(error) if error.kind() != ErrorKind::FileTooLarge => Err(self.folder_error(&error)),
            _ => Ok(()),
        }
    }
}
