//! Why a tool could not be found or started.

use std::io;
use std::path::{Path, PathBuf};

use super::Family;

/// A fault of the machine's tools, and but for `Overwhelmed` never of the work being checked.
#[derive(Debug, Clone, thiserror::Error)]
pub enum ToolError {
    #[error("no working {} for the {board}: {reason}\n{}", family.title(), family.remedy())]
    Missing { family: Family, board: String, reason: String },
    #[error("could not run {}: {reason}\nRun `bytelab doctor` to try each tool.", path.display())]
    CannotRun { path: PathBuf, reason: String },
    #[error("{name} {reason}\nRun `bytelab doctor` to try each tool.")]
    Failed { name: String, reason: String },
    #[error("{name} {reason} on the names of these symbols, although it copes with others")]
    Overwhelmed { name: String, reason: String },
}

impl ToolError {
    pub(super) fn cannot_run(path: &Path, error: &io::Error) -> Self {
        Self::CannotRun { path: path.to_owned(), reason: error.to_string() }
    }
}
