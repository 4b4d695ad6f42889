//! Telling an ordinary failure from a limit and from a crash.

use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::supervise::Run;
use super::{Limit, Limits};

/// How a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Ending {
    Exited(i32),
    OverLimit(Limit),
    /// It, or a program that it drove, died. An internal compiler error counts as SIGABRT.
    Crashed {
        signal: i32,
    },
    /// Stopped from outside, which says nothing about its input.
    Killed,
}

/// What the tools say, in their own voice, about their end. The name before the colon has no line
/// number, so a source file's `#error` cannot pose as one of these.
const LAST_WORDS: &[(&str, Ending)] = &[
    (r"TOOL: .*CPU time limit exceeded", Ending::OverLimit(Limit::Cpu)),
    (r"error: .* failed due to signal 24\b", Ending::OverLimit(Limit::Cpu)),
    (r"TOOL: .*(File size limit exceeded|File too large)", Ending::OverLimit(Limit::FileSize)),
    (r"error: .* failed due to signal 25\b", Ending::OverLimit(Limit::FileSize)),
    (r"(LLVM ERROR|rustc-LLVM ERROR|TOOL): out of memory", Ending::OverLimit(Limit::Memory)),
    (r"(TOOL: .*|virtual )memory exhausted", Ending::OverLimit(Limit::Memory)),
    (r"memory allocation of \d+ bytes failed", Ending::OverLimit(Limit::Memory)),
    (r"terminate called after .*std::bad_alloc", Ending::OverLimit(Limit::Memory)),
    (r"TOOL: .*(Killed|Terminated|Interrupt) signal terminated", Ending::Killed),
    (r"error: .* failed due to signal (2|9|15)\b", Ending::Killed),
    (r"TOOL: .*Segmentation fault signal terminated", Ending::Crashed { signal: libc::SIGSEGV }),
    (r"error: .* failed due to signal 11\b", Ending::Crashed { signal: libc::SIGSEGV }),
    (r"TOOL: .* signal terminated program", ABORTED),
    (r"error: .* failed due to signal \d", ABORTED),
    (r"TOOL: error: .* command failed (due to signal|with exit code 1\d\d)", ABORTED),
    (r"Please submit a full bug report|PLEASE submit a bug report", ABORTED),
    (r"error: the compiler unexpectedly panicked|error: internal compiler error", ABORTED),
];
const ABORTED: Ending = Ending::Crashed { signal: libc::SIGABRT };

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let compile = |pattern: &str| {
        let pattern = pattern.replace("TOOL", r"(?:/[^:\n]*|[^\s:]+)");
        Regex::new(&format!("(?m-u)^(?:{pattern})")).expect("the patterns are constant")
    };
    LAST_WORDS.iter().map(|(pattern, _)| compile(pattern)).collect()
});

impl Ending {
    pub(super) fn of(run: &Run, limits: &Limits) -> Self {
        if let Some(limit) = run.stopped_for {
            return Self::OverLimit(limit);
        }
        if run.status.success() {
            return Self::Exited(0);
        }
        // A shell, and clang after it catches its own crash, exit with 128 plus the signal.
        let relayed = run.status.code().filter(|code| (129..160).contains(code));
        let signal = run.status.signal().or(relayed.map(|code| code - 128));
        let out_of_time = run.cpu.as_secs() >= limits.cpu_seconds();
        match (signal, Self::from_last_words(&run.stderr)) {
            (Some(libc::SIGXCPU), _) => Self::OverLimit(Limit::Cpu),
            (Some(libc::SIGXFSZ), _) => Self::OverLimit(Limit::FileSize),
            (Some(libc::SIGKILL), _) | (None, Some(Self::Killed)) if out_of_time => {
                Self::OverLimit(Limit::Cpu)
            }
            (Some(libc::SIGKILL | libc::SIGINT | libc::SIGTERM | libc::SIGHUP), _) => Self::Killed,
            (_, Some(Self::OverLimit(limit))) => Self::OverLimit(limit),
            (Some(signal), _) => Self::Crashed { signal },
            (None, Some(ending)) => ending,
            (None, None) => Self::Exited(run.status.code().unwrap_or(-1)),
        }
    }

    /// Drivers hide their children's signals, and a failed allocation has no signal of its own.
    fn from_last_words(stderr: &[u8]) -> Option<Self> {
        let position = PATTERNS.iter().position(|pattern| pattern.is_match(stderr))?;
        Some(LAST_WORDS[position].1)
    }
}

/// The rest of a sentence that starts with the program's name.
impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(formatter, "exited with status {status}"),
            Self::OverLimit(limit) => write!(formatter, "went over its limit on {limit}"),
            Self::Crashed { signal } => write!(formatter, "crashed with signal {signal}"),
            Self::Killed => write!(formatter, "was killed from outside"),
        }
    }
}
