//! A recipe into compile and link steps, the steps into objects and an ELF.

mod cores;
pub mod diagnostics;
mod execute;
mod flags;
mod frontend;
mod plan;
mod step;
mod vendor_scripts;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub use cores::{Cores, Urgency};
pub use execute::Builder;
pub use flags::Flags;
pub use plan::{Plan, PlanError, Project, object_of, tools_of};
pub use step::Step;
use step::StepResult;

use crate::files::{Blob, Files};
use crate::parallel::all_at_once;
use crate::toolchain::{Ending, Limit, ToolError};

/// The linker's output.
pub const ELF: &str = "firmware.elf";
/// The linker's map.
pub const MAP: &str = "firmware.map";

/// What a build made, as far as it got.
#[derive(Debug, Default)]
pub struct Built {
    /// The objects, and from the linker the ELF and the map.
    pub outputs: Files,
    /// What the compilers printed.
    pub compile_log: String,
    /// What the linker printed, with its table of regions.
    pub link_log: String,
    pub stopped: Option<Stopped>,
}

/// Where a build stopped.
#[derive(Debug, Clone, PartialEq)]
pub enum Stopped {
    Compile,
    Link,
    /// A tool crashed or passed a limit. The text says which, and how.
    Runaway(String),
}

/// The machine could not do a build. This says nothing about the sources.
#[derive(Debug, Clone, thiserror::Error)]
pub enum BuildError {
    #[error(transparent)]
    Tool(#[from] ToolError),
    #[error(
        "cannot build in {}: {reason}. Make room there, or set BYTELAB_CACHE to another folder.",
        folder.display()
    )]
    Folder { folder: PathBuf, reason: String },
    #[error("{what}. Check again; if that does not help, `bytelab doctor` tries each tool.")]
    Interrupted { what: String },
    #[error("{what}, in the board support. `bytelab doctor` tries each tool.\n{log}")]
    BoardSupport { what: String, log: String },
}

impl Built {
    /// All that the tools printed.
    pub fn log(&self) -> String {
        self.compile_log.clone() + &self.link_log
    }

    pub fn elf(&self) -> Option<&Blob> {
        self.outputs.get(ELF).filter(|_| self.stopped.is_none())
    }
}

impl Builder {
    /// Compiles side by side whatever is not cached, then links.
    pub fn build(&self, plan: &Plan) -> Result<Built, BuildError> {
        let mut built = Built::default();
        for (step, result) in plan.compiles.iter().zip(self.run_all(&plan.compiles)) {
            let result = result?;
            let stopped = self.stop_of(step, &result, Stopped::Compile)?;
            if stopped.is_some() && step.is_board_support {
                let what = self.describe(step, result.ending);
                return Err(BuildError::BoardSupport { what, log: result.log.clone() });
            }
            built.outputs.extend(result.outputs.clone());
            built.compile_log += &result.log;
            built.stopped = built.stopped.or(stopped);
        }
        if built.stopped.is_none() {
            let mut link = plan.link.clone();
            link.inputs.extend(built.outputs.clone());
            let result = self.run(&link)?;
            built.stopped = self.stop_of(&link, &result, Stopped::Link)?;
            built.outputs.extend(result.outputs.clone());
            built.link_log.clone_from(&result.log);
        }
        Ok(built)
    }

    fn run_all(&self, steps: &[Step]) -> Vec<Result<Arc<StepResult>, BuildError>> {
        let known: Vec<_> = steps.iter().map(|step| self.known(step)).collect();
        let to_run = steps.iter().zip(&known).filter(|(_, known)| known.is_none());
        let mut made = all_at_once(to_run, |(step, _)| self.run(step)).into_iter();
        known.into_iter().filter_map(|known| known.or_else(|| made.next())).collect()
    }

    fn stop_of(
        &self,
        step: &Step,
        result: &StepResult,
        rejected: Stopped,
    ) -> Result<Option<Stopped>, BuildError> {
        let what = || self.describe(step, result.ending);
        match result.ending {
            // Source code can keep a tool busy, but cannot make it sleep or have it killed.
            Ending::Killed | Ending::OverLimit(Limit::Wall) => {
                Err(BuildError::Interrupted { what: what() })
            }
            _ if !result.is_answer(step) => Ok(Some(Stopped::Runaway(what()))),
            Ending::Exited(0) => Ok(None),
            _ => Ok(Some(rejected)),
        }
    }

    fn describe(&self, step: &Step, ending: Ending) -> String {
        let how = match ending {
            Ending::Exited(0) => "wrote no output for".to_owned(),
            Ending::Exited(status) => format!("failed with status {status} on"),
            Ending::OverLimit(limit) => {
                format!("was stopped at {} on", self.limits.describe(limit))
            }
            Ending::Crashed { signal } => format!("crashed with signal {signal} on"),
            Ending::Killed => "was killed from outside while working on".to_owned(),
        };
        format!("{} {how} {}", step.program.name, step.subject)
    }

    /// The error for a scratch folder that cannot be used.
    pub fn folder_error(&self, error: &io::Error) -> BuildError {
        BuildError::Folder { folder: self.cache.folder().into(), reason: error.to_string() }
    }
}
