//! Feeding a child, collecting its output and ending its process group, without a polling sleep.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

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
    let leader = child.id() as libc::pid_t;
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
        // SAFETY: the leader has not been reaped, so its number still names our own group.
        unsafe { libc::kill(-leader, libc::SIGKILL) };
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
            let mut watched = [
                interest(Some(exited), libc::POLLIN),
                interest(self.outputs[0].as_ref(), libc::POLLIN),
                interest(self.outputs[1].as_ref(), libc::POLLIN),
                interest(self.stdin.as_ref(), libc::POLLOUT),
            ];
            let timeout = i32::try_from(left.as_micros().div_ceil(1000)).unwrap_or(i32::MAX);
            // SAFETY: the pointer and the length describe `watched`.
            let ready = unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as _, timeout) };
            if ready < 0 && io::Error::last_os_error().kind() != ErrorKind::Interrupted {
                return Err(io::Error::last_os_error());
            }
            self.feed();
            if !self.collect()? {
                return Ok(Some(Limit::Output));
            } else if watched[0].revents != 0 {
                return Ok(None);
            } else if left.is_zero() {
                return Ok(Some(Limit::Wall));
            }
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

fn interest(pipe: Option<&File>, events: libc::c_short) -> libc::pollfd {
    libc::pollfd { fd: pipe.map_or(-1, File::as_raw_fd), events, revents: 0 }
}

fn non_blocking(pipe: impl Into<OwnedFd>) -> File {
    let pipe = pipe.into();
    // SAFETY: the descriptor is open, and setting this flag on a pipe cannot fail.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) };
    pipe.into()
}

/// Blocks until the child has exited, and leaves it unreaped so that its number is not reused.
fn await_exit(child: libc::pid_t) {
    // SAFETY: all zeros is a valid siginfo_t, and waitid only writes to it.
    let _ = retrying(|| unsafe {
        let mut info = std::mem::zeroed();
        libc::waitid(libc::P_PID, child as libc::id_t, &mut info, libc::WEXITED | libc::WNOWAIT)
    });
}

fn reap(child: libc::pid_t) -> io::Result<(ExitStatus, Duration)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid rusage.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: wait4 only writes to the two live values.
    retrying(|| unsafe { libc::wait4(child, &mut status, 0, &mut usage) })?;
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Ok((ExitStatus::from_raw(status), duration(usage.ru_utime) + duration(usage.ru_stime)))
}

fn retrying(mut system_call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while system_call() < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
