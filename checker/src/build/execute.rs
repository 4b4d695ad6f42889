//! Runs each step at most once, however many builds ask for it.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::step::{FOLDER, Step, StepResult};
use super::{BuildError, Cores};
use crate::cache::{Cache, Key};
use crate::files::Blob;
use crate::toolchain::{Invocation, Limits};

type Outcome = Result<Arc<StepResult>, BuildError>;

/// Runs steps, and remembers them.
pub struct Builder {
    pub cache: Cache,
    pub cores: Cores,
    pub(super) limits: Limits,
    /// Steps that are running, that every build shares, or whose failure is not kept on disk.
    in_memory: Mutex<HashMap<Key, Arc<OnceLock<Outcome>>>>,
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
            return slot.get().cloned();
        }
        let outcome: Outcome = Ok(Arc::new(self.cache.get(key)?));
        if step.is_board_support {
            self.in_memory.lock().insert(key, Arc::new(outcome.clone().into()));
        }
        Some(outcome)
    }

    pub(super) fn run(&self, step: &Step) -> Outcome {
        let key = step.key();
        let slot = self.in_memory.lock().entry(key).or_default().clone();
        let outcome = slot.get_or_init(|| {
            if let Some(stored) = self.cache.get(key) {
                return Ok(Arc::new(stored));
            }
            let direct = self.without_driver(step);
            let step = direct.as_ref().unwrap_or(step);
            let result = self.cores.with_one(step.urgency, || self.execute(step))?;
            if result.is_answer(step) {
                self.cache.put(key, &result);
            }
            Ok(Arc::new(result))
        });
        if !step.is_board_support && outcome.as_ref().is_ok_and(|result| result.is_answer(step)) {
            self.in_memory.lock().remove(&key);
        }
        outcome.clone()
    }

    fn execute(&self, step: &Step) -> Result<StepResult, BuildError> {
        let unusable = |error: io::Error| self.folder_error(&error);
        let scratch = self.cache.scratch().map_err(unusable)?;
        let folder = scratch.path();
        for (name, blob) in &step.inputs {
            fs::write(folder.join(name), blob.bytes()).map_err(unusable)?;
        }
        let here = folder.to_string_lossy();
        let quiet_args = step.quiet_args.iter().map(|arg| arg.replace(FOLDER, &here));
        let args: Vec<String> = step.args.iter().cloned().chain(quiet_args).collect();
        let libraries: Vec<PathBuf> =
            step.libraries.iter().flat_map(|library| library.paths.clone()).collect();
        let plain = Invocation::new(&step.program, &args, folder);
        let finished = Invocation { also_reads: &libraries, limits: self.limits, ..plain }.run()?;

        // A tool that meets a full disk fails in ways that look like the source's fault.
        if !finished.succeeded()
            && free_bytes(folder).is_some_and(|free| free < self.limits.file_size)
        {
            return Err(unusable(ErrorKind::StorageFull.into()));
        }
        let log = String::from_utf8_lossy(&[finished.stderr, finished.stdout].concat())
            .replace(&format!("{here}/"), "");
        let read =
            |name: &String| Some((name.clone(), Blob::new(fs::read(folder.join(name)).ok()?)));
        let outputs = step.outputs.iter().filter_map(read).collect();
        Ok(StepResult { ending: finished.ending, log, outputs })
    }
}

fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok()?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}
