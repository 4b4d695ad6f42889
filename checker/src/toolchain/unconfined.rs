//! Running the user's own programs: installers, flashing tools, git.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

use super::Limits;
use crate::text::decode;

/// How a program ended, and the start of what it printed.
pub struct Answer {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// An unconfined command with the user's environment. Anything that reads a submission goes through
/// [`Invocation`](super::Invocation) instead.
pub fn trusted(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}

/// Runs a command with no input, so that it cannot sit waiting for a choice, and stops it at
/// `limit`.
pub fn finish_within(command: &mut Command, limit: Duration) -> io::Result<ExitStatus> {
    let mut child = command.stdin(Stdio::null()).spawn()?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill().and_then(|()| child.wait())?;
        let reason = format!("it was stopped after {} s", limit.as_secs());
        return Err(io::Error::new(ErrorKind::TimedOut, reason));
    };
    Ok(status)
}

/// Like [`finish_within`], and keeps what it prints.
pub fn answer_within(command: &mut Command, limit: Duration) -> io::Result<Answer> {
    // Unlike a pipe, a file never fills up, and a child that is left behind cannot hold it open.
    let (stdout, stderr) = (nameless_file()?, nameless_file()?);
    let status =
        finish_within(command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?), limit)?;
    Ok(Answer { status, stdout: printed(stdout)?, stderr: printed(stderr)? })
}

/// In memory where that is possible: on a full disk, an answer could be cut short without a sign.
fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(file) = rustix::fs::memfd_create("answer", rustix::fs::MemfdFlags::CLOEXEC) {
        return Ok(file.into());
    }
    tempfile::tempfile()
}

fn printed(mut log: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    log.rewind()?;
    log.take(Limits::default().output).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).trim().to_owned())
}
