//! Signals that would end the process become a request to stop, so that the terminal is put back.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static MUST_STOP: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    extern "C" fn note(_: libc::c_int) {
        MUST_STOP.store(true, Ordering::Relaxed);
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        // SAFETY: the handler only sets an atomic flag.
        unsafe { libc::signal(signal, note as *const () as libc::sighandler_t) };
    }
}

pub fn must_stop() -> bool {
    MUST_STOP.load(Ordering::Relaxed)
}

/// Stops the job as Ctrl-Z does, and returns when the shell continues it.
pub fn suspend() {
    // SAFETY: a plain system call, to our own process group.
    unsafe { libc::kill(0, libc::SIGTSTP) };
}

/// Runs a command as a job of its own, so that the Ctrl-C that ends it reaches neither `watch` nor
/// whatever started `watch`, such as `cargo make`.
pub fn run_in_foreground(command: &mut Command) -> io::Result<()> {
    // SAFETY: plain system calls.
    let has_terminal = unsafe { libc::tcgetpgrp(libc::STDIN_FILENO) == libc::getpgrp() };
    if has_terminal {
        let prepare = || {
            take_terminal();
            // SAFETY: a plain system call. No shell knows of this job, to continue it if it stopped.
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
    // SAFETY: plain system calls. A background job that does this is stopped unless it ignores SIGTTOU.
    unsafe {
        let before = libc::signal(libc::SIGTTOU, libc::SIG_IGN);
        libc::tcsetpgrp(libc::STDIN_FILENO, libc::getpgrp());
        libc::signal(libc::SIGTTOU, before);
    }
}
