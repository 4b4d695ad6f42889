//! How many jobs the machine, or the container, has room for.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rustix::process::{Resource, getrlimit};

/// A Swift compile takes about 200 MiB, and a runaway one more.
const MEMORY_PER_JOB: u64 = 512 << 20;
/// A job's own threads, and the processes and threads of its tool.
const TASKS_PER_JOB: u64 = 16;
/// The C library reserves 64 MiB of addresses for each thread, and twice that for a moment.
const ADDRESSES_PER_JOB: u64 = 1 << 30;
/// A job's pipes, and what its threads have open.
const FILES_PER_JOB: u64 = 32;

static OURS: LazyLock<Cgroups> = LazyLock::new(|| {
    let membership = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    Cgroups::under(Path::new("/sys/fs/cgroup"), &membership)
});

/// The bytes of memory that this process and its children share, if a cgroup limits them.
pub fn container_memory() -> Option<u64> {
    OURS.memory()
}

/// One for each processor, as far as the memory goes.
pub(super) fn suited_jobs() -> usize {
    // This knows of the affinity mask and of both kinds of cgroup's quota.
    let processors = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    processors.min(shares([(container_memory(), MEMORY_PER_JOB), (installed(), MEMORY_PER_JOB)]))
}

/// With more than this, jobs would fail for want of what the others hold.
pub(super) fn possible_jobs() -> usize {
    shares([
        (OURS.spare_tasks(), TASKS_PER_JOB),
        (getrlimit(Resource::Nproc).current, TASKS_PER_JOB),
        (getrlimit(Resource::Nofile).current, FILES_PER_JOB),
        (getrlimit(Resource::Data).current, MEMORY_PER_JOB / 4),
        (getrlimit(Resource::As).current, ADDRESSES_PER_JOB),
    ])
}

/// How many jobs the scarcest of these goes round: each is a limit, if any, and one job's need.
fn shares<const N: usize>(resources: [(Option<u64>, u64); N]) -> usize {
    let least = resources.into_iter().filter_map(|(limit, need)| Some(limit? / need)).min();
    least.and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX)
}

fn installed() -> Option<u64> {
    // SAFETY: sysconf only returns a number.
    let ask = |name| u64::try_from(unsafe { libc::sysconf(name) }).ok();
    ask(libc::_SC_PHYS_PAGES)?.checked_mul(ask(libc::_SC_PAGESIZE)?)
}

/// The folders of a process's cgroups and of all above them, whose limits hold too.
struct Cgroups(Vec<PathBuf>);

impl Cgroups {
    /// A container may see its own cgroup at the mount's top, under a path that is the host's.
    fn under(mount: &Path, membership: &str) -> Self {
        let mut folders = Vec::new();
        for line in membership.lines() {
            // Version 2 names no controller, and is mounted without a folder for each.
            if let [_, controller @ ("" | "memory" | "pids"), path] =
                line.splitn(3, ':').collect::<Vec<_>>()[..]
            {
                let levels = Path::new(path.trim_start_matches('/')).ancestors();
                folders.extend(levels.map(|level| mount.join(controller).join(level)));
            }
        }
        Self(folders)
    }

    fn memory(&self) -> Option<u64> {
        let limit = |folder: &PathBuf| {
            number(folder, "memory.max").or_else(|| number(folder, "memory.limit_in_bytes"))
        };
        self.0.iter().filter_map(limit).min()
    }

    fn spare_tasks(&self) -> Option<u64> {
        let spare = |folder: &PathBuf| {
            Some(number(folder, "pids.max")?.saturating_sub(number(folder, "pids.current")?))
        };
        self.0.iter().filter_map(spare).min()
    }
}

/// `None` also for the word `max`.
fn number(folder: &Path, file: &str) -> Option<u64> {
    fs::read_to_string(folder.join(file)).ok()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::write_whole;

    fn limits(membership: &str, files: &[(&str, &str)]) -> (Option<u64>, Option<u64>) {
        let mount = tempfile::tempdir().unwrap();
        for (name, value) in files {
            write_whole(&mount.path().join(name), format!("{value}\n").as_bytes()).unwrap();
        }
        let cgroups = Cgroups::under(mount.path(), membership);
        (cgroups.memory(), cgroups.spare_tasks())
    }

    #[test]
    fn the_least_limit_on_the_way_up_counts_in_version_2() {
        let files = [
            ("a/b/memory.max", "max"),
            ("a/memory.max", "805306368"),
            ("memory.max", "999999999"),
            ("other/memory.max", "1"),
            ("a/b/pids.max", "40"),
            ("a/b/pids.current", "7"),
        ];
        assert_eq!(limits("0::/a/b\n", &files), (Some(768 << 20), Some(33)));
        assert_eq!(limits("0::/\n", &files[..2]), (None, None));
    }

    #[test]
    fn a_container_finds_its_limit_under_the_hosts_path_in_version_1() {
        let membership = "5:cpu,cpuacct:/docker/f00\n4:memory:/docker/f00\n0::/\n";
        let (memory, _) = limits(membership, &[("memory/memory.limit_in_bytes", "805306368")]);
        assert_eq!(shares([(memory, MEMORY_PER_JOB), (None, 1)]), 1);
    }
}
