//! Feeding a child, collecting its output and ending its process group.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::activity::{Activity, Group};
use super::{Ending, Limit, Limits, sandbox};

/// How often a child's activity is looked at.
const LOOK_EVERY: Duration = Duration::from_millis(200);
/// How often to ask whether a child has exited, where the system cannot announce that.
const ASK_EVERY: Duration = Duration::from_millis(2);

/// The raw facts of a run that is over.
pub struct Run {
    pub status: ExitStatus,
    /// Its own processor time and that of the children that it waited for.
    pub cpu: Duration,
    /// The most bytes that one of them had resident. A child starts with its parent's figure.
    peak_memory: u64,
    /// The bytes in the largest file that a failed run left in its folder.
    pub largest_file: u64,
    /// Why it was killed here, if it was.
    pub stopped: Option<Ending>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// A refused allocation leaves no trace, but buffers grow by doubling.
    pub fn wanted_at_most(&self) -> u64 {
        self.peak_memory.saturating_mul(2)
    }

    /// Whether it came within one doubling of `limit`, by its own doing.
    pub fn surely_needed_more_than(&self, limit: u64) -> bool {
        // SAFETY: all zeros is a valid rusage, and getrusage only writes to it.
        let own = unsafe {
            let mut usage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &mut usage);
            usage
        };
        self.wanted_at_most() >= limit && self.peak_memory > peak_bytes(&own)
    }
}

/// Waits for a child that leads its own process group, has three pipes and works in `folder`.
pub fn to_the_end(
    mut child: Child,
    input: &[u8],
    folder: &Path,
    limits: &Limits,
) -> io::Result<Run> {
    let leader = Pid::from_child(&child);
    let mut pipes = Pipes {
        stdin: child.stdin.take().map(non_blocking).filter(|_| !input.is_empty()),
        input,
        outputs: [child.stdout.take().map(non_blocking), child.stderr.take().map(non_blocking)],
        captured: [Vec::new(), Vec::new()],
        room: limits.output,
    };
    let stopped = pipes.pump(leader, limits.wall);
    // The leader has not been reaped, so its number still names our own group.
    let _ = kill_process_group(leader, Signal::KILL);
    let (status, usage) = reap(leader)?;
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let [stdout, stderr] = pipes.captured;
    Ok(Run {
        status,
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_memory: peak_bytes(&usage),
        largest_file: if status.success() { 0 } else { largest_file(folder) },
        stopped: stopped?,
        stdout,
        stderr,
    })
}

/// Our ends of a child's pipes. Each is `None` once it is closed.
struct Pipes<'a> {
    stdin: Option<File>,
    input: &'a [u8],
    outputs: [Option<File>; 2],
    captured: [Vec<u8>; 2],
    /// How much more output is allowed.
    room: u64,
}

impl Pipes<'_> {
    /// Moves bytes until the leader exits, or its group has to be stopped. Time in which the group
    /// works or waits for a processor does not count against `wall`, so load stops nothing.
    fn pump(&mut self, leader: Pid, wall: Duration) -> io::Result<Option<Ending>> {
        let (exit, mut group) = (sandbox::exit_notice(leader), Group::led_by(leader));
        let (mut looked, mut asleep) = (Instant::now(), Duration::ZERO);
        loop {
            let until_look = LOOK_EVERY.saturating_sub(looked.elapsed());
            self.wait(exit.as_ref(), if exit.is_some() { until_look } else { ASK_EVERY })?;
            let has_exited = has_exited(leader)?;
            self.feed();
            if !self.collect()? {
                return Ok(Some(Ending::OverLimit(Limit::Output)));
            } else if has_exited {
                return Ok(None);
            } else if until_look.is_zero() {
                match group.activity() {
                    Activity::Working => {}
                    // Not the time that passed, for which bytelab may have been suspended.
                    Activity::Asleep => asleep += LOOK_EVERY,
                    Activity::Deadlocked => return Ok(Some(Ending::Deadlocked)),
                }
                if asleep > wall {
                    return Ok(Some(Ending::OverLimit(Limit::Wall)));
                }
                looked = Instant::now();
            }
        }
    }

    /// Waits until a pipe or `exit` is ready, or the time is up.
    fn wait(&self, exit: Option<&File>, patience: Duration) -> io::Result<()> {
        let readable = exit.into_iter().chain(self.outputs.iter().flatten());
        let mut watched = Vec::from_iter(readable.map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        watched.extend(self.stdin.iter().map(|pipe| PollFd::new(pipe, PollFlags::OUT)));
        match poll(&mut watched, Timespec::try_from(patience).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    fn feed(&mut self) {
        let Some(stdin) = &mut self.stdin else { return };
        match stdin.write(self.input) {
            Ok(written) => self.input = &self.input[written..],
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            // A program is free to stop reading.
            Err(_) => self.input = &[],
        }
        if self.input.is_empty() {
            self.stdin = None;
        }
    }

    /// Takes what output there is, and says whether it fits.
    fn collect(&mut self) -> io::Result<bool> {
        for (output, captured) in self.outputs.iter_mut().zip(&mut self.captured) {
            let Some(pipe) = output else { continue };
            let before = captured.len();
            match pipe.take(self.room.saturating_add(1)).read_to_end(captured) {
                Ok(_) => *output = None,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
            let Some(room) = self.room.checked_sub((captured.len() - before) as u64) else {
                captured.pop();
                return Ok(false);
            };
            self.room = room;
        }
        Ok(true)
    }
}

fn non_blocking(pipe: impl Into<OwnedFd>) -> File {
    let pipe = pipe.into();
    // On a pipe, this cannot fail.
    let _ = ioctl_fionbio(&pipe, true);
    pipe.into()
}

/// Leaves the child unreaped, so that its number is not reused.
fn has_exited(child: Pid) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
    Ok(retry_on_intr(|| waitid(WaitId::Pid(child), options))?.is_some())
}

fn reap(child: Pid) -> io::Result<(ExitStatus, libc::rusage)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid rusage.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: wait4 only writes to the two live values.
    while unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), usage))
}

fn peak_bytes(usage: &libc::rusage) -> u64 {
    usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 }
}

fn largest_file(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some(entry.metadata().ok()?.len())).max().unwrap_or(0)
}
