//! The terminal as the system sees it: waiting for input, and job control.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;

use crate::cli::signals::must_stop;

/// Waits until `file` has one of `events`, and gives those that it has. A signal ends the wait.
pub fn poll(file: impl AsFd, events: PollFlags, patience: Duration) -> PollFlags {
    let mut watched = [PollFd::new(&file, events)];
    let _ = rustix::event::poll(&mut watched, Timespec::try_from(patience).ok().as_ref());
    watched[0].revents()
}

/// Stops the job as Ctrl-Z does, and returns when the shell continues it.
pub fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Runs a command as a job of its own, so that the Ctrl-C that ends it reaches neither `watch` nor
/// whatever started `watch`, such as `cargo make`.
pub fn run_in_foreground(command: &mut Command) -> io::Result<()> {
    let has_terminal = tcgetpgrp(io::stdin()) == Ok(getpgrp());
    if has_terminal {
        let prepare = || {
            take_terminal();
            // SAFETY: a plain system call.
            // No shell knows of this job, to continue it if it stopped.
            unsafe { libc::signal(libc::SIGTSTP, libc::SIG_IGN) };
            Ok(())
        };
        // SAFETY: between fork and exec it only makes system calls.
        unsafe { command.process_group(0).pre_exec(prepare) };
    }
    let ended = command.spawn().and_then(|mut child| {
        while child.try_wait()?.is_none() {
            if must_stop() {
                child.kill()?;
            }
            std::thread::sleep(Duration::from_millis(30));
        }
        Ok(())
    });
    if has_terminal {
        take_terminal();
    }
    ended
}

/// Makes the caller's process group the one that the keyboard reaches.
fn take_terminal() {
    // SAFETY: plain system calls.
    // A background job that does this is stopped unless it ignores SIGTTOU.
    unsafe {
        let before = libc::signal(libc::SIGTTOU, libc::SIG_IGN);
        libc::tcsetpgrp(libc::STDIN_FILENO, libc::getpgrp());
        libc::signal(libc::SIGTTOU, before);
    }
}
