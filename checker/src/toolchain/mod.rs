//! Finding and installing the compilers. The only module that starts a process.

mod error;
mod find;
mod folders;
mod install;
mod layout;
mod program;
mod run;

use std::ffi::OsStr;
use std::process::Command;

pub use error::ToolError;
pub use find::{Family, Toolchains};
pub use folders::{cache_folder, data_folder};
pub use install::{Part, SetupError, Shortfall, install_from_unstable, quoted, set_up};
pub use program::{Archives, Library, Program, Tool};
pub use run::{Ending, Finished, Invocation, Limit, Limits, confinement_available};

/// An unconfined command with the user's environment, for installers, flashing tools and git.
/// Anything that reads a submission goes through [`Invocation`] instead.
pub fn trusted(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}
