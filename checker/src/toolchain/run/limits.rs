//! How much one run may use.

use std::fmt;
use std::io;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::text::size;

const MIB: u64 = 1 << 20;
const WALL_PER_CPU_SECOND: u32 = 4;

/// The caps on one run. The defaults are several times what the heaviest exercise needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Limits {
    /// Processor time for each process, rounded up to whole seconds.
    pub cpu: Duration,
    /// Time in which it neither uses a processor nor waits for one.
    pub wall: Duration,
    /// Bytes of writable memory for each process.
    pub memory: u64,
    /// Bytes in any one file.
    pub file_size: u64,
    /// Bytes on stdout and stderr together.
    pub output: u64,
}

/// One of the [`Limits`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Limit {
    Cpu,
    Wall,
    Memory,
    FileSize,
    Output,
}

impl Default for Limits {
    fn default() -> Self {
        let cpu = Duration::from_secs(20);
        let wall = cpu * WALL_PER_CPU_SECOND;
        Self { cpu, wall, memory: 1024 * MIB, file_size: 16 * MIB, output: 4 * MIB }
    }
}

impl Limits {
    /// The defaults, with the processor time from `BYTELAB_TIME_LIMIT` if that is a number of
    /// seconds.
    pub fn from_environment() -> Self {
        std::env::var("BYTELAB_TIME_LIMIT")
            .ok()
            .and_then(|seconds| seconds.trim().parse::<f64>().ok())
            .filter(|seconds| *seconds > 0.0)
            .map_or_else(Self::default, |seconds| Self::with_seconds(seconds.ceil() as u32))
    }

    /// The defaults, with this much processor time and wall-clock time to match.
    pub fn with_seconds(seconds: u32) -> Self {
        let cpu = Duration::from_secs(seconds.into());
        Self { cpu, wall: cpu * WALL_PER_CPU_SECOND, ..Self::default() }
    }

    /// One limit in words, such as `20 s of processor time`.
    pub fn describe(&self, limit: Limit) -> String {
        match limit {
            Limit::Cpu => format!("{} s of {limit}", self.cpu_seconds()),
            Limit::Wall => format!("{} s of {limit}", self.wall.as_secs_f64()),
            Limit::Memory => format!("{} of {limit}", size(self.memory)),
            Limit::FileSize => format!("{} in one file", size(self.file_size)),
            Limit::Output => format!("{} of {limit}", size(self.output)),
        }
    }

    pub(super) fn cpu_seconds(&self) -> u64 {
        (self.cpu.as_secs_f64().ceil() as u64).max(1)
    }

    /// Puts the limits on the calling process. Safe between fork and exec.
    pub(super) fn apply(&self) -> io::Result<()> {
        for signal in [libc::SIGXCPU, libc::SIGXFSZ] {
            // SAFETY: this installs no handler. Whoever started bytelab may have ignored the signal.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        // The soft limit sends SIGXCPU, which names the cause; the hard one is a silent SIGKILL.
        let cpu = (Resource::Cpu, self.cpu_seconds(), self.cpu_seconds().saturating_add(1));
        let file_size = (Resource::Fsize, self.file_size, self.file_size);
        let memory = (Resource::Data, self.memory, self.memory);
        for (resource, soft, hard) in [cpu, file_size, memory, (Resource::Core, 0, 0)] {
            let hard = getrlimit(resource).maximum.map_or(hard, |inherited| inherited.min(hard));
            let set =
                setrlimit(resource, Rlimit { current: Some(soft.min(hard)), maximum: Some(hard) });
            // macOS refuses a data limit below what the process has mapped already.
            if cfg!(target_os = "linux") {
                set?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Cpu => "processor time",
            Self::Wall => "idle time",
            Self::Memory => "memory",
            Self::FileSize => "file size",
            Self::Output => "output",
        })
    }
}
