//! Telling an ordinary failure from a limit and from a crash. Only what the kernel reports counts,
//! since a source file can make a tool print anything.

use std::fmt;
use std::os::unix::process::ExitStatusExt;

use super::supervise::Run;
use super::{Limit, Limits};

/// How a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Ending {
    /// A driver that hides how its child died ends in this way too.
    Exited(i32),
    OverLimit(Limit),
    Crashed {
        signal: i32,
    },
    /// It was stopped while it waited for the end of one of its own pipes.
    Deadlocked,
    /// Stopped from outside, which says nothing about its input.
    Killed,
}

impl Ending {
    pub(super) fn of(run: &Run, limits: &Limits) -> Self {
        if let Some(ending) = run.stopped {
            return ending;
        }
        if run.status.success() {
            return Self::Exited(0);
        }
        // A shell, and clang after it catches its own crash, exit with 128 plus the signal.
        let relayed = run.status.code().filter(|code| (129..160).contains(code));
        // The kernel enforces the limit by a coarser count than the one that it reports.
        let out_of_time = run.cpu.as_secs_f64() >= 0.9 * limits.cpu_seconds() as f64;
        match run.status.signal().or(relayed.map(|code| code - 128)) {
            Some(libc::SIGXCPU) => Self::OverLimit(Limit::Cpu),
            Some(libc::SIGXFSZ) => Self::OverLimit(Limit::FileSize),
            Some(libc::SIGKILL) | None if out_of_time => Self::OverLimit(Limit::Cpu),
            Some(libc::SIGKILL | libc::SIGINT | libc::SIGTERM | libc::SIGHUP) => Self::Killed,
            _ if run.largest_file >= limits.file_size => Self::OverLimit(Limit::FileSize),
            _ if run.surely_needed_more_than(limits.memory) => Self::OverLimit(Limit::Memory),
            Some(signal) => Self::Crashed { signal },
            None => Self::Exited(run.status.code().unwrap_or(-1)),
        }
    }
}

/// The rest of a sentence that starts with the program's name.
impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(formatter, "exited with status {status}"),
            Self::OverLimit(limit) => write!(formatter, "went over its limit on {limit}"),
            Self::Crashed { signal } => write!(formatter, "crashed with signal {signal}"),
            Self::Deadlocked => write!(formatter, "waited for its own output"),
            Self::Killed => write!(formatter, "was killed from outside"),
        }
    }
}
