//! What to run, and what came of it.

use serde::{Deserialize, Serialize};

use super::Fault;
use crate::chip::{Chip, Memory};
use crate::files::Blob;

/// The most serial output that one scenario may print.
pub const OUTPUT_LIMIT: usize = 1 << 20;
/// The most times that the LED may change in one scenario.
pub const LED_CHANGE_LIMIT: usize = 100_000;

/// One flash image and the runs to make of it, each from power-on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Job {
    pub chip: Chip,
    pub memory: Memory,
    /// The contents of flash, from its first byte.
    pub image: Blob,
    pub scenarios: Vec<Scenario>,
}

/// The input, limits and measurements of one run.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scenario {
    /// Bytes for the serial port, delivered as fast as the firmware takes them.
    pub input: Vec<u8>,
    pub max_instructions: u64,
    /// Chip time after which the run ends with [`End::TimeUp`].
    pub stop_after_ms: Option<u64>,
    /// How many bytes of RAM, from its start, may be used from the reset handler on.
    pub ram_limit: Option<u64>,
    /// The address below which the stack would overwrite data.
    pub stack_floor: Option<u64>,
    /// The addresses of functions whose calls are counted.
    pub count_calls: Vec<u64>,
    /// The code that first enables the serial receiver is not on trial, so it gets no junk byte
    /// for doing that before the receiver has a pin.
    pub excuses_serial_setup: bool,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            input: Vec::new(),
            max_instructions: 50_000_000,
            stop_after_ms: None,
            ram_limit: None,
            stack_floor: None,
            count_calls: Vec::new(),
            excuses_serial_setup: false,
        }
    }
}

/// What one run did.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub serial: Vec<u8>,
    pub led: Vec<LedChange>,
    pub end: End,
    /// Instructions executed; those of skipped waits are not among them.
    pub instructions: u64,
    /// Chip time since power-on.
    pub elapsed_us: u64,
    /// The most bytes that the stack held.
    pub stack_depth: u64,
    /// How often each of the scenario's `count_calls` was entered.
    pub calls: Vec<u64>,
}

/// The on-board LED lit up or went dark. It starts dark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedChange {
    pub at_us: u64,
    pub on: bool,
}

/// Why a run ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// The core is asleep, or spins without waiting for a register, and nothing can change that.
    Finished,
    /// The input is used up, and the firmware does nothing but wait for more.
    WaitingForInput,
    /// The scenario's chip time has passed.
    TimeUp,
    /// The scenario's instructions are used up.
    OutOfInstructions { pc: u64 },
    /// The firmware passed [`OUTPUT_LIMIT`] or [`LED_CHANGE_LIMIT`].
    OutputFlood,
    /// The firmware did something that fails on a board.
    Fault(Fault),
}

impl End {
    /// Whether the firmware faulted or ran away.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::OutOfInstructions { .. } | Self::OutputFlood | Self::Fault(_))
    }
}
