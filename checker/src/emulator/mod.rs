//! Running a flash image on a strict model of its chip. It takes and gives addresses, not names.
//!
//! Unicorn executes the instructions. `machine` watches it block by block, keeps the time and
//! skips waits; each chip's folder is its boot ROM and peripherals.

mod cpu;
mod esp32c6;
mod fault;
mod isa;
mod job;
mod machine;
mod memory;
mod model;
mod register;
mod rp2040;
mod serial;
mod session;
mod time;
mod worker;
mod world;

pub use fault::{Fault, FaultKind};
pub use job::{End, Job, LED_CHANGE_LIMIT, LedChange, OUTPUT_LIMIT, Outcome, Scenario};
pub use session::{Event, Session};
pub use worker::{run, run_confined, serve};

use crate::toolchain::{Ending, ToolError};

/// The emulator could not do its job, through no fault of the firmware.
#[derive(Debug, Clone, thiserror::Error)]
pub enum EmulatorError {
    #[error(transparent)]
    Tool(#[from] ToolError),
    #[error("the emulator {ending}. {said}")]
    Worker { ending: Ending, said: String },
    #[error("the emulator and its worker do not understand each other: {0}")]
    Message(#[from] postcard::Error),
    #[error("Unicorn, the emulator's core, failed with {code}")]
    Core { code: String },
}

impl From<unicorn_engine::uc_error> for EmulatorError {
    fn from(error: unicorn_engine::uc_error) -> Self {
        Self::Core { code: format!("{error:?}") }
    }
}
