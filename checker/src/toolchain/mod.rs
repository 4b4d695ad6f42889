//! Finding and installing the compilers. Every other process is started through here too.

mod error;
mod find;
mod folders;
mod install;
mod layout;
mod program;
mod run;
mod unconfined;

pub use error::ToolError;
pub use find::{Family, Toolchains, Versions};
pub use folders::{cache_folder, data_folder};
pub use install::{Part, SetupError, Shortfall, install_from_unstable, set_up};
pub use program::{Archives, Library, Program, Tool};
pub use run::{Ending, Finished, Invocation, Limit, Limits, confinement_available};
pub use unconfined::{Answer, answer_within, finish_within, trusted};
