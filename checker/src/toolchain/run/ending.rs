//! Telling an ordinary failure from a limit and from a crash.

use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::sync::LazyLock;

use regex::bytes::RegexSet;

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

const OUT_OF_TIME: Ending = Ending::OverLimit(Limit::Cpu);
const TOO_LARGE: Ending = Ending::OverLimit(Limit::FileSize);
const OUT_OF_MEMORY: Ending = Ending::OverLimit(Limit::Memory);
const SEGFAULTED: Ending = Ending::Crashed { signal: libc::SIGSEGV };
const ABORTED: Ending = Ending::Crashed { signal: libc::SIGABRT };

/// The lines in which tools tell how they, or their children, ended. The first that matches counts.
/// Each is matched from the start of a line, so an error that only mentions one is not taken for
/// it.
const LAST_WORDS: &[(&str, Ending)] = &[
    (r"{gcc}CPU time limit exceeded signal|{swiftc}24\b", OUT_OF_TIME),
    (r"{gcc}File size limit exceeded signal|{swiftc}25\b", TOO_LARGE),
    (
        r"{tool}: error: (failed to open|failed to write|unable to execute).*: File (too large|size)",
        TOO_LARGE,
    ),
    (r"(rustc-)?LLVM ERROR: out of memory|memory allocation of \d+ bytes failed", OUT_OF_MEMORY),
    (r"{tool}: out of memory allocating \d|virtual memory exhausted: ", OUT_OF_MEMORY),
    (r"{tool}: .*: memory exhausted$|terminate called after .*std::bad_alloc", OUT_OF_MEMORY),
    (r"{gcc}(Killed|Terminated|Interrupt) signal|{swiftc}(2|9|15)\b", Ending::Killed),
    (r"{gcc}Segmentation fault signal|{swiftc}11\b", SEGFAULTED),
    (r"{gcc}[\w ]+ signal terminated program|{swiftc}\d", ABORTED),
    (r"{tool}: error: [\w ]+ command failed (due to signal|with exit code 1\d\d)", ABORTED),
    (r"Please submit a full bug report|PLEASE submit a bug report", ABORTED),
    (r"error: the compiler unexpectedly panicked|error: internal compiler error", ABORTED),
];

static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
    let patterns = LAST_WORDS.iter().map(|(pattern, _)| {
        let pattern = pattern
            .replace("{gcc}", "{tool}: (internal compiler|fatal) error: ")
            .replace("{swiftc}", r"error: [\w-]+ command failed due to signal ")
            // A program's name or path, unlike a place in a source file, has no line number.
            .replace("{tool}", r"(/[^:\n]*|[^\s:]+)");
        format!("(?m-u)^({pattern})")
    });
    RegexSet::new(patterns).expect("the patterns are constant")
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
            (Some(libc::SIGXCPU), _) => OUT_OF_TIME,
            (Some(libc::SIGXFSZ), _) => TOO_LARGE,
            (Some(libc::SIGKILL), _) | (None, Some(Self::Killed)) if out_of_time => OUT_OF_TIME,
            (Some(libc::SIGKILL | libc::SIGINT | libc::SIGTERM | libc::SIGHUP), _) => Self::Killed,
            (_, Some(Self::OverLimit(limit))) => Self::OverLimit(limit),
            (Some(signal), _) => Self::Crashed { signal },
            (None, Some(ending)) => ending,
            (None, None) => Self::Exited(run.status.code().unwrap_or(-1)),
        }
    }

    /// Drivers hide their children's signals, and a failed allocation has no signal of its own.
    fn from_last_words(stderr: &[u8]) -> Option<Self> {
        let position = PATTERNS.matches(stderr).iter().next()?;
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
