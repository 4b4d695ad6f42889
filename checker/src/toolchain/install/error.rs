//! Why something could not be installed.

use std::io;
use std::path::{Path, PathBuf};

use crate::toolchain::ToolError;

/// A failure of `bytelab setup`.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{reason}. Install it yourself:\n{commands}")]
    ByHand { reason: &'static str, commands: String },
    #[error("`{command}` failed:\n{said}")]
    Command { command: String, said: String },
    #[error("{}: {error}", path.display())]
    File { path: PathBuf, error: io::Error },
    #[error("found no {what}; the package has changed since this bytelab was made")]
    Changed { what: String },
    #[error(transparent)]
    Tool(#[from] ToolError),
}

/// Names the file that an I/O error is about.
pub trait At<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T, SetupError>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T, SetupError> {
        self.map_err(|error| SetupError::File { path: path.as_ref().to_owned(), error })
    }
}
