//! One run of one tool, with everything that can affect it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Urgency;
use crate::cache::Key;
use crate::files::Files;
use crate::text::quoted;
use crate::toolchain::{Archives, Ending, Program};

/// In an argument, the folder that the tool runs in.
pub const FOLDER: &str = "{folder}";

#[derive(Debug, Clone)]
pub struct Step {
    pub program: Arc<Program>,
    /// The arguments that a person would type.
    pub args: Vec<String>,
    /// Arguments that only make an unattended run quick and repeatable.
    pub quiet_args: Vec<String>,
    /// The only files that the tool finds in its folder.
    pub inputs: Files,
    pub libraries: Vec<Arc<Archives>>,
    /// The files to keep. The first is the one without which it has not succeeded.
    pub outputs: Vec<String>,
    /// What it works on, for messages.
    pub subject: String,
    /// Whether all builds share it, and no student's file is among its inputs.
    pub is_board_support: bool,
    pub urgency: Urgency,
    /// For swiftc: the program that it would start, when that may be started directly.
    pub frontend: Option<Arc<Program>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StepResult {
    pub ending: Ending,
    pub log: String,
    pub outputs: Files,
    /// Whether it is sure enough to be kept for later runs.
    pub is_settled: bool,
}

impl Step {
    /// A short step with no inputs or outputs yet.
    pub(super) fn new(program: Arc<Program>, args: Vec<String>, subject: &str) -> Self {
        Self {
            program,
            args,
            quiet_args: Vec::new(),
            inputs: Files::new(),
            libraries: Vec::new(),
            outputs: Vec::new(),
            subject: subject.to_owned(),
            is_board_support: false,
            urgency: Urgency::Short,
            frontend: None,
        }
    }

    /// The line that does the same in a shell, with the `PATH` that `bytelab env` gives.
    pub fn command(&self) -> String {
        let words = [&self.program.name].into_iter().chain(&self.args);
        words.map(quoted).collect::<Vec<_>>().join(" ")
    }

    /// The hash of all that can affect it.
    pub fn key(&self) -> Key {
        let programs = [&self.program].into_iter().chain(&self.frontend);
        let programs: Vec<_> = programs.map(|tool| (&tool.name, &tool.fingerprint)).collect();
        let libraries: Vec<_> = self.libraries.iter().map(|found| &found.fingerprint).collect();
        let args = (&self.program.args, &self.args, &self.quiet_args);
        let inputs = Key::of_files(&self.inputs);
        Key::of(&(
            "step",
            env!("CARGO_PKG_VERSION"),
            programs,
            libraries,
            args,
            inputs,
            &self.outputs,
        ))
    }
}
