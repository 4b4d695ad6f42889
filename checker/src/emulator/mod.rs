//! Running a flash image on a strict model of its chip. It takes and gives addresses, not names.

mod fault;
mod job;

use std::path::Path;

pub use fault::{Fault, FaultKind};
pub use job::{End, Job, LED_CHANGE_LIMIT, LedChange, OUTPUT_LIMIT, Outcome, Scenario};

/// The emulator could not do its job, through no fault of the firmware.
#[derive(Debug, Clone, thiserror::Error)]
pub enum EmulatorError {
    #[error("the emulator's worker failed: {reason}")]
    Worker { reason: String },
}

/// Runs the scenarios in a confined worker, up to the first that faults or runs away.
pub fn run_confined(_job: &Job, _folder: &Path) -> Result<Vec<Outcome>, EmulatorError> {
    Err(EmulatorError::Worker { reason: FaultKind::Boot.because("it is not built yet").message })
}
