//! Running a flash image on a strict model of its chip. It takes and gives addresses, not names.
//!
//! Unicorn executes the instructions. `machine` watches it block by block, keeps the time and
//! skips waits; each chip's folder is its boot ROM and peripherals.

mod cpu;
mod esp32c6;
mod fault;
mod gdb;
mod isa;
mod job;
mod journal;
mod machine;
mod memory;
mod model;
mod register;
mod rp2040;
mod serial;
mod session;
mod status;
mod time;
mod worker;
mod world;

pub use fault::{Fault, FaultKind};
pub use gdb::{Driver, Farewell};
pub use job::{End, Job, LED_CHANGE_LIMIT, LedChange, OUTPUT_LIMIT, Outcome, Scenario};
pub use session::{Event, Session};
pub use worker::{run, run_confined, serve};

use crate::chip::Chip;
use crate::toolchain::{Ending, ToolError};

/// Whether `image` starts in the way that `chip`'s boot ROM looks for.
pub fn recognises(chip: Chip, image: &[u8]) -> bool {
    match chip {
        Chip::Rp2040 => rp2040::recognises(image),
        Chip::Esp32c6 => esp32c6::recognises(image),
    }
}

/// The emulator could not do its job, through no fault of the firmware.
#[derive(Debug, Clone, thiserror::Error)]
pub enum EmulatorError {
    #[error(transparent)]
    Tool(#[from] ToolError),
    #[error("the emulator {ending}. {said}")]
    Worker { ending: Ending, said: String },
    #[error("the emulator and its worker do not understand each other: {0}")]
    Message(String),
    #[error("Unicorn, the emulator's core, failed with {code}")]
    Core { code: String },
    #[error("the session with GDB broke down: {reason}")]
    Gdb { reason: String },
}

impl From<unicorn_engine::uc_error> for EmulatorError {
    fn from(error: unicorn_engine::uc_error) -> Self {
        Self::Core { code: format!("{error:?}") }
    }
}
