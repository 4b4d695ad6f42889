//! A command on a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use super::text::flat;

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// What `watch` starts each picture with.
const CLEAR: &str = "\x1b[J";

pub struct Terminal {
    master: Option<File>,
    slave: File,
    child: Child,
    output: Vec<u8>,
}

/// Both ends of a new pseudo-terminal: the master, which does not block, and the slave.
pub fn pseudo_terminal() -> (File, File) {
    let (mut master, mut slave) = (0, 0);
    // SAFETY: openpty fills in two descriptors, which nothing else owns.
    unsafe {
        assert_eq!(libc::openpty(&mut master, &mut slave, null_mut(), null_mut(), null_mut()), 0);
        libc::fcntl(master, libc::F_SETFL, libc::O_NONBLOCK);
        libc::fcntl(master, libc::F_SETFD, libc::FD_CLOEXEC);
        libc::fcntl(slave, libc::F_SETFD, libc::FD_CLOEXEC);
        (File::from_raw_fd(master), File::from_raw_fd(slave))
    }
}

/// Whatever a master has to read within `wait`.
pub fn read_some(mut master: &File, wait: Duration) -> Vec<u8> {
    let mut watched = libc::pollfd { fd: master.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live pollfd.
    unsafe { libc::poll(&mut watched, 1, wait.as_millis() as _) };
    let mut bytes = Vec::new();
    let _ = master.read_to_end(&mut bytes);
    bytes
}

impl Terminal {
    pub fn start(mut command: Command, columns: u16, rows: u16) -> Self {
        let (master, slave) = pseudo_terminal();
        set_size(&master, columns, rows);
        let end = || slave.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end());
        // SAFETY: plain system calls, which make the terminal the child's own.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            })
        };
        Self { master: Some(master), child: command.spawn().unwrap(), slave, output: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        set_size(self.master.as_ref().unwrap(), columns, rows);
    }

    /// All that has been printed, escapes and all.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    /// The text since the screen was last cleared.
    pub fn screen(&self) -> String {
        let output = self.output();
        anstream::adapter::strip_str(output.rsplit(CLEAR).next().unwrap()).to_string()
    }

    /// Waits until the screen has all of `parts`, however they are wrapped, and gives its text.
    #[track_caller]
    pub fn shows(&mut self, parts: &[&str]) -> String {
        let start = Instant::now();
        loop {
            let screen = flat(self.screen().as_bytes());
            if parts.iter().all(|part| screen.contains(part)) {
                return screen;
            }
            assert!(start.elapsed() < PATIENCE, "no {parts:?} on:\n{}", self.screen());
            self.read(Duration::from_secs(1));
        }
    }

    pub fn signal(&self, signal: libc::c_int) {
        // SAFETY: the child has not been reaped, so the number is still its own.
        unsafe { libc::kill(self.child.id() as _, signal) };
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.master = None;
    }

    pub fn end(&mut self) -> ExitStatus {
        let status = self.child.wait_timeout(PATIENCE).unwrap().expect("it did not end");
        self.read(Duration::ZERO);
        status
    }

    /// Whether the terminal echoes and edits lines, as a shell expects to find it.
    pub fn is_cooked(&self) -> bool {
        // SAFETY: all zeros is a valid termios, and tcgetattr only writes to it.
        let mut modes: libc::termios = unsafe { std::mem::zeroed() };
        assert_eq!(unsafe { libc::tcgetattr(self.slave.as_raw_fd(), &mut modes) }, 0);
        let cooked = libc::ECHO | libc::ICANON | libc::ISIG;
        modes.c_lflag & cooked == cooked
    }

    fn read(&mut self, wait: Duration) {
        self.output.extend(self.master.iter().flat_map(|master| read_some(master, wait)));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn set_size(master: &File, columns: u16, rows: u16) {
    let size = libc::winsize { ws_col: columns, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: the pointer is to a live winsize.
    unsafe { libc::ioctl(master.as_raw_fd(), libc::TIOCSWINSZ, &size) };
}
