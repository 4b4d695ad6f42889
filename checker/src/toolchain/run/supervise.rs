//! Feeding a child, collecting its output and ending its process group, without a polling sleep.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::{Limit, Limits};

/// The raw facts of a run that is over.
pub struct Run {
    pub status: ExitStatus,
    /// Its own processor time and that of the children that it waited for.
    pub cpu: Duration,
    /// The limit for which it was killed here, if any.
    pub stopped_for: Option<Limit>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Waits for a child that leads its own process group and has three pipes.
pub fn to_the_end(mut child: Child, input: &[u8], limits: &Limits) -> io::Result<Run> {
    let leader = Pid::from_child(&child);
    let mut pipes = Pipes {
        stdin: child.stdin.take().map(non_blocking).filter(|_| !input.is_empty()),
        input,
        outputs: [child.stdout.take().map(non_blocking), child.stderr.take().map(non_blocking)],
        captured: [Vec::new(), Vec::new()],
        room: limits.output,
    };
    let stopped_for = thread::scope(|scope| {
        let pumped = io::pipe().and_then(|(exited, announce)| {
            thread::Builder::new().spawn_scoped(scope, move || {
                await_exit(leader);
                drop(announce);
            })?;
            pipes.pump(&File::from(OwnedFd::from(exited)), limits.wall)
        });
        // The leader has not been reaped, so its number still names our own group.
        let _ = kill_process_group(leader, Signal::KILL);
        pumped
    });
    let (status, cpu) = reap(leader)?;
    let [stdout, stderr] = pipes.captured;
    Ok(Run { status, cpu, stopped_for: stopped_for?, stdout, stderr })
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
    /// Moves bytes until `exited` closes or a limit is reached.
    fn pump(&mut self, exited: &File, wall: Duration) -> io::Result<Option<Limit>> {
        let start = Instant::now();
        loop {
            let left = wall.saturating_sub(start.elapsed());
            let has_exited = self.wait(exited, left)?;
            self.feed();
            if !self.collect()? {
                return Ok(Some(Limit::Output));
            } else if has_exited {
                return Ok(None);
            } else if left.is_zero() {
                return Ok(Some(Limit::Wall));
            }
        }
    }

    /// Waits until a pipe is ready or the time is up, and says whether `exited` has closed.
    fn wait(&self, exited: &File, patience: Duration) -> io::Result<bool> {
        let readable = [exited].into_iter().chain(self.outputs.iter().flatten());
        let mut watched = Vec::from_iter(readable.map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        watched.extend(self.stdin.iter().map(|pipe| PollFd::new(pipe, PollFlags::OUT)));
        match poll(&mut watched, Timespec::try_from(patience).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(!watched[0].revents().is_empty()),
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

/// Blocks until the child has exited, and leaves it unreaped so that its number is not reused.
fn await_exit(child: Pid) {
    let _ =
        retry_on_intr(|| waitid(WaitId::Pid(child), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT));
}

fn reap(child: Pid) -> io::Result<(ExitStatus, Duration)> {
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
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Ok((ExitStatus::from_raw(status), duration(usage.ru_utime) + duration(usage.ru_stime)))
}
