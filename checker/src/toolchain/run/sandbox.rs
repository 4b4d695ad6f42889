//! Linux: Landlock for files and signals, seccomp for the network, and a pipe that ends a child's
//! whole process group when bytelab dies. All is prepared before the fork.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, BitFlags, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    make_bitflags,
};
use rustix::fs::{FileType, Mode, OFlags, fstat, open};
use rustix::io::Errno;
use rustix::process::{Pid, PidfdFlags, pidfd_open};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// The newest rights that are asked for. An older kernel enforces those that it knows.
const LANDLOCK: ABI = ABI::V6;
/// Missing from the libc crate. The same on every architecture that seccompiler supports.
const F_SETSIG: libc::c_int = 10;

/// Ways to reach the network or a local service. Early Landlock does not cover `truncate`.
const REFUSED: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    libc::SYS_io_uring_setup,
    libc::SYS_truncate,
];
/// Ways to leave the process group. swiftc tries one, so they do nothing instead of failing.
const IGNORED: &[libc::c_long] = &[libc::SYS_setpgid, libc::SYS_setsid];

/// Empty where the kernel or the architecture has no seccomp filters.
static FILTERS: LazyLock<Vec<BpfProgram>> = LazyLock::new(|| {
    // SAFETY: with a null filter the call changes nothing; EFAULT shows that filters are supported.
    unsafe { libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, 0usize) };
    let supported = io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT);
    let filters = [filter(REFUSED, libc::EACCES), filter(IGNORED, 0)];
    filters.into_iter().filter(|_| supported).flatten().collect()
});

/// Whether programs are kept from other files and from the network.
pub fn confinement_available() -> bool {
    static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        let ruleset = file_rules(Path::new("/"), std::iter::empty(), None);
        matches!(ruleset, Ok(Some(_))) && !FILTERS.is_empty()
    });
    *AVAILABLE
}

/// A file that becomes readable when the child exits. Kernels before 5.3 have none.
pub fn exit_notice(child: Pid) -> Option<File> {
    pidfd_open(child, PidfdFlags::empty()).ok().map(File::from)
}

/// What a child enters between fork and exec.
pub struct Sandbox {
    ruleset: Option<OwnedFd>,
    filters: &'static [BpfProgram],
    lifeline: PipeReader,
}

impl Sandbox {
    /// Also gives the other end of the lifeline: the child's group is killed when that closes.
    pub fn new<'a>(
        folder: &Path,
        reads: impl Iterator<Item = &'a PathBuf>,
        log: Option<&Path>,
    ) -> io::Result<(Self, PipeWriter)> {
        let ruleset = file_rules(folder, reads, log)?;
        if ruleset.is_none() && confinement_available() {
            return Err(io::Error::other("Landlock made no ruleset"));
        }
        let (lifeline, held) = io::pipe()?;
        Ok((Self { ruleset, filters: &FILTERS, lifeline }, held))
    }

    /// Confines the calling process, which must lead its process group. Safe between fork and exec.
    pub fn enter(&self) -> io::Result<()> {
        // When memory runs out, the kernel should end the largest tool, and never bytelab.
        if let Ok(score) = open(c"/proc/self/oom_score_adj", OFlags::WRONLY, Mode::empty()) {
            let _ = rustix::io::write(score, b"1000");
        }
        let lifeline = self.lifeline.as_raw_fd();
        // SAFETY: plain system calls on descriptors that `self` keeps open.
        unsafe {
            // Landlock does not cover files that are open already. Kernels before 5.11 refuse this.
            libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
            // Unlike a parent-death signal, this reaches grandchildren such as GCC's cc1.
            checked(libc::fcntl(lifeline, libc::F_SETFD, 0))?;
            checked(libc::fcntl(lifeline, libc::F_SETOWN, -libc::getpid()))?;
            checked(libc::fcntl(lifeline, F_SETSIG, libc::SIGKILL))?;
            checked(libc::fcntl(lifeline, libc::F_SETFL, libc::O_ASYNC))?;
            checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize))?;
            if let Some(ruleset) = &self.ruleset {
                allow_own_memory_map(ruleset);
                checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
            }
        }
        for filter in self.filters {
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

/// `None` where the kernel has no Landlock.
fn file_rules<'a>(
    folder: &Path,
    reads: impl Iterator<Item = &'a PathBuf>,
    log: Option<&Path>,
) -> io::Result<Option<OwnedFd>> {
    // Nothing made in the folder can be run, and no link, FIFO or device can be made there.
    let work = make_bitflags!(AccessFs::{
        ReadFile | ReadDir | WriteFile | Truncate
            | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let sink = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
    let reads = reads.map(|path| (path.as_path(), AccessFs::from_read(LANDLOCK)));
    let writes = [(folder, work), (Path::new("/dev/null"), sink)];
    let log = log.map(|log| (log, AccessFs::WriteFile.into()));
    let empty = || {
        let handled = Ruleset::default().handle_access(AccessFs::from_all(LANDLOCK))?;
        handled.scope(Scope::from_all(LANDLOCK))?.create()
    };
    let mut ruleset = empty().map_err(io::Error::other)?;
    for (path, rights) in reads.chain(writes).chain(log) {
        if let Some(rule) = rule(path, rights)? {
            ruleset = ruleset.add_rule(rule).map_err(io::Error::other)?;
        }
    }
    Ok(ruleset.into())
}

/// `None` for a path that is not there. The crate's own helper also skips one that cannot be opened
/// for want of descriptors, and the tool would then blame the source for a header that it lacks.
fn rule(path: &Path, rights: BitFlags<AccessFs>) -> io::Result<Option<PathBeneath<OwnedFd>>> {
    let opened = match open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
        Err(Errno::NOENT | Errno::NOTDIR | Errno::ACCESS) => return Ok(None),
        opened => opened?,
    };
    let is_folder = FileType::from_raw_mode(fstat(&opened)?.st_mode).is_dir();
    let rights = if is_folder { rights } else { rights & AccessFs::from_file(LANDLOCK) };
    Ok(Some(PathBeneath::new(opened, rights)))
}

/// swiftc dies of SIGILL without `/proc/self/maps`, a name that means the right file only after the
/// fork. The descriptor stays open, or the kernel could drop the inode that the rule is tied to.
fn allow_own_memory_map(ruleset: &OwnedFd) {
    #[repr(C, packed)]
    struct Rule {
        allowed_access: u64,
        parent_fd: libc::c_int,
    }
    const RULE_PATH_BENEATH: libc::c_int = 1;
    // SAFETY: the path ends in a NUL, and the struct is the kernel's landlock_path_beneath_attr.
    unsafe {
        let parent_fd = libc::open(c"/proc/self/maps".as_ptr(), libc::O_PATH);
        let rule = Rule { allowed_access: AccessFs::ReadFile as u64, parent_fd };
        libc::syscall(
            libc::SYS_landlock_add_rule,
            ruleset.as_raw_fd(),
            RULE_PATH_BENEATH,
            &rule,
            0,
        );
    }
}

fn filter(calls: &[libc::c_long], errno: libc::c_int) -> Option<BpfProgram> {
    let rules = calls.iter().map(|&call| (call as _, Vec::new())).collect();
    let architecture = std::env::consts::ARCH.try_into().ok()?;
    let answer = SeccompAction::Errno(errno.unsigned_abs());
    SeccompFilter::new(rules, SeccompAction::Allow, answer, architecture).ok()?.try_into().ok()
}

fn checked(result: impl Into<i64>) -> io::Result<()> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
