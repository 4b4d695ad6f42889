//! How much proof a step's result needs. A source can make a tool print anything, so the log's
//! words never say who is at fault. They only ask for more evidence, or for less.

use super::diagnostics::{self, Diagnostic, Kind};
use super::step::{Step, StepResult};
use crate::toolchain::Ending;

const ELF_MAGIC: &[u8] = b"\x7fELF";

/// What tools say, in lower case, when the machine lets them down.
const COMPLAINTS: [&str; 18] = [
    "no space left",
    "quota exceeded",
    "read-only file system",
    "input/output error",
    "stale file handle",
    "file too large",
    "too many open files",
    "temporarily unavailable",
    "broken pipe",
    "cannot allocate",
    "out of memory",
    "memory exhausted",
    "memory allocation",
    "bad_alloc",
    "failed to map segment",
    "signal terminated",
    "due to signal",
    "unable to execute command",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// The tool succeeded, and its outputs are whole.
    None,
    /// It points at a mistake in its input.
    Familiar,
    /// It gave an answer that bytelab does not recognise.
    Unfamiliar,
    /// It ended as it would on a sick machine.
    Alarming,
}

impl Doubt {
    pub fn about(step: &Step, result: &StepResult) -> Self {
        match result.ending {
            _ if result.ran_away(step) => Self::Alarming,
            Ending::Exited(0) => Self::about_outputs(step, result),
            Ending::Deadlocked => Self::Familiar,
            _ => Self::about_log(step, &result.log),
        }
    }

    fn about_outputs(step: &Step, result: &StepResult) -> Self {
        let about = |(index, name): (usize, &String)| {
            let bytes = result.outputs.get(name).map_or(&[][..], |blob| blob.bytes());
            let is_elf = bytes.iter().zip(ELF_MAGIC).all(|(byte, magic)| byte == magic);
            match index {
                // An ELF ends with its table of sections.
                0 if is_elf && object::File::parse(bytes).is_err() => Self::Alarming,
                0 if is_elf => Self::None,
                // Flags or a script can ask for another format.
                0 => Self::Unfamiliar,
                _ if bytes.ends_with(b"\n") => Self::None,
                _ => Self::Alarming,
            }
        };
        step.outputs.iter().enumerate().map(about).max().unwrap_or(Self::None)
    }

    fn about_log(step: &Step, log: &str) -> Self {
        let (found, log) = (diagnostics::parse(log), log.to_ascii_lowercase());
        let is_familiar = |one: &Diagnostic| {
            let file = one.file.as_deref().map(|file| file.trim_start_matches("./"));
            !matches!(one.kind, Kind::Other | Kind::Assertion)
                || file.is_some_and(|file| step.inputs.contains_key(file))
        };
        if COMPLAINTS.iter().any(|complaint| log.contains(complaint))
            || found.iter().any(|one| one.kind == Kind::Crash)
        {
            Self::Alarming
        } else if found.iter().filter(|one| one.is_error()).any(is_familiar) {
            Self::Familiar
        } else {
            Self::Unfamiliar
        }
    }
}

impl StepResult {
    /// Whether the tool neither made its output nor said why it would not.
    pub(super) fn ran_away(&self, step: &Step) -> bool {
        match self.ending {
            Ending::Exited(0) => {
                step.outputs.first().is_some_and(|file| !self.outputs.contains_key(file))
            }
            Ending::Exited(1) => self.log.trim().is_empty(),
            Ending::Deadlocked => false,
            _ => true,
        }
    }
}
