//! A recipe into compile and link steps, the steps into objects and an ELF.

mod confirm;
mod control;
mod cores;
pub mod diagnostics;
mod doubt;
mod execute;
mod flags;
mod flat_array;
mod frontend;
mod plan;
mod step;
mod vendor_scripts;

use std::io;
use std::path::PathBuf;

pub use control::Controls;
pub use cores::{Cores, Urgency};
pub use execute::Builder;
pub use flags::Flags;
pub use plan::{Plan, PlanError, Project, object_of, tools_of};
pub use step::Step;
use step::StepResult;

use crate::files::{Blob, Files};
use crate::parallel::all_at_once;
use crate::toolchain::{Ending, ToolError};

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
    /// Whether it got as far as the linker.
    pub has_compiled: bool,
    /// Whether a step failed in a way that should be tried afresh in a later run.
    pub is_provisional: bool,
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
    #[error(
        "{what}. This machine allows it only {limit}, which may be the cause. Raise that limit."
    )]
    Cramped { what: String, limit: String },
    #[error(
        "{what}, and does no better with {control}. The tool or the machine is at fault, not your \
         work: `bytelab doctor` tries each tool.{said}"
    )]
    Control { what: String, control: &'static str, said: String },
    #[error("{what}. {advice}")]
    FlatArray { what: String, advice: String },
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

    /// The plan's link, with these objects among its inputs.
    fn link_of(&self, plan: &Plan) -> Step {
        let mut link = plan.link.clone();
        link.inputs.extend(self.outputs.clone());
        link
    }
}

impl Builder {
    /// Compiles side by side whatever is not cached, then links.
    pub fn build(&self, plan: &Plan, controls: &Controls) -> Result<Built, BuildError> {
        let mut built = self.compile(plan, controls)?;
        if built.stopped.is_none() {
            built.has_compiled = true;
            let link = built.link_of(plan);
            let result = self.run(&link, controls)?;
            built.stopped = self.stop_of(&link, &result, Stopped::Link);
            built.outputs.extend(result.outputs.clone());
            built.link_log.clone_from(&result.log);
            built.is_provisional |= !result.is_settled;
        }
        Ok(built)
    }

    fn compile(&self, plan: &Plan, controls: &Controls) -> Result<Built, BuildError> {
        let steps = &plan.compiles;
        let known: Vec<_> = steps.iter().map(|step| self.known(step)).collect();
        let to_run = steps.iter().zip(&known).filter(|(_, known)| known.is_none());
        let mut made = all_at_once(to_run, |(step, _)| self.run(step, controls)).into_iter();
        let results = known.into_iter().filter_map(|known| known.or_else(|| made.next()));

        let mut built = Built::default();
        for (step, result) in steps.iter().zip(results) {
            let result = result?;
            built.outputs.extend(result.outputs.clone());
            built.compile_log += &result.log;
            built.stopped = built.stopped.or(self.stop_of(step, &result, Stopped::Compile));
            built.is_provisional |= !result.is_settled;
        }
        Ok(built)
    }

    fn stop_of(&self, step: &Step, result: &StepResult, rejected: Stopped) -> Option<Stopped> {
        if result.ran_away(step) {
            return Some(Stopped::Runaway(self.describe(step, result.ending)));
        }
        (result.ending != Ending::Exited(0)).then_some(rejected)
    }

    fn describe(&self, step: &Step, ending: Ending) -> String {
        let how = match ending {
            Ending::Exited(0) => "wrote no output, or only part of it, for".to_owned(),
            Ending::Exited(status) => format!("failed with status {status} on"),
            Ending::OverLimit(limit) => {
                format!("was stopped at {} on", self.limits.describe(limit))
            }
            Ending::Crashed { signal } => format!("crashed with signal {signal} on"),
            Ending::Deadlocked => "waited for its own output on".to_owned(),
            Ending::Killed => "was killed from outside while working on".to_owned(),
        };
        format!("{} {how} {}", step.program.name, step.subject)
    }

    /// The error for a scratch folder that cannot be used.
    pub fn folder_error(&self, error: &io::Error) -> BuildError {
        BuildError::Folder { folder: self.cache.folder().into(), reason: error.to_string() }
    }
}
