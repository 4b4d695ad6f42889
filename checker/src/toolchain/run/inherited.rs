//! Limits that the machine puts on bytelab, and so on its tools, below bytelab's own.

use rustix::process::{Resource, getrlimit};

use super::supervise::Run;
use super::{Ending, Limit, Limits};
use crate::parallel::container_memory;
use crate::text::size;

/// What a compiler's libraries and threads reserve and never touch.
const IDLE_ADDRESSES: u64 = 512 << 20;
/// Half of what systems give, and compilers count on.
const STACK: u64 = 4 << 20;
const OPEN_FILES: u64 = 64;

/// In words, such a limit that may be why a run failed.
pub fn suspect(run: &Run, ending: Ending, ours: &Limits) -> Option<String> {
    // Those that bytelab sets are raised as far as they go.
    let hard = |resource, needed| getrlimit(resource).maximum.filter(|limit| *limit < needed);
    let soft = |resource, needed| getrlimit(resource).current.filter(|limit| *limit < needed);
    let time = || {
        let used = run.cpu.as_secs() + 2;
        let limit = hard(Resource::Cpu, used.min(ours.cpu_seconds()))?;
        Some(format!("{limit} s of processor time (ulimit -t)"))
    };
    let bytes = |limit: Option<u64>, what: &str| Some(format!("{} {what}", size(limit?)));
    let file = || bytes(hard(Resource::Fsize, ours.file_size), "in one file (ulimit -f)");
    let wanted = run.wanted_at_most().min(ours.memory);
    let memory = || {
        bytes(hard(Resource::Data, wanted), "of memory (ulimit -d)")
            .or_else(|| bytes(soft(Resource::As, wanted + IDLE_ADDRESSES), "of memory (ulimit -v)"))
            .or_else(|| bytes(container_memory().filter(|all| *all < wanted), "of memory in all"))
    };
    let stack = || bytes(soft(Resource::Stack, STACK), "of stack (ulimit -s)");
    let files = || Some(format!("{} open files (ulimit -n)", soft(Resource::Nofile, OPEN_FILES)?));
    match ending {
        Ending::Exited(0) | Ending::Deadlocked | Ending::OverLimit(Limit::Wall | Limit::Output) => {
            None
        }
        Ending::OverLimit(Limit::Cpu) => time(),
        Ending::OverLimit(Limit::FileSize) => file(),
        Ending::OverLimit(Limit::Memory) => memory(),
        Ending::Killed => time().or_else(memory),
        Ending::Exited(_) | Ending::Crashed { .. } => {
            memory().or_else(file).or_else(stack).or_else(files).or_else(time)
        }
    }
}
