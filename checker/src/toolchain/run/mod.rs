//! Running a program on untrusted input. `docs/confinement.md` lists what it may do.

mod activity;
mod ending;
mod inherited;
mod limits;
#[cfg_attr(not(target_os = "linux"), path = "no_sandbox.rs")]
mod sandbox;
mod supervise;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub use ending::Ending;
pub use limits::{Limit, Limits};
pub use sandbox::confinement_available;

use super::{Program, ToolError};
use sandbox::Sandbox;

/// One run of a program.
pub struct Invocation<'a> {
    pub program: &'a Program,
    pub args: &'a [String],
    /// The current folder, and the only place where it can write.
    pub folder: &'a Path,
    pub stdin: &'a [u8],
    /// What it can read besides `folder` and its own toolchain.
    pub also_reads: &'a [PathBuf],
    pub limits: Limits,
}

/// How a run ended and what it printed.
#[derive(Debug, Clone)]
pub struct Finished {
    pub ending: Ending,
    /// The processor time that it took.
    pub cpu: Duration,
    /// In words, a limit of the machine's that is below ours and may be why it failed.
    pub cramped_by: Option<String>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl<'a> Invocation<'a> {
    /// A run with no input, nothing else to read and the default limits.
    pub fn new(program: &'a Program, args: &'a [String], folder: &'a Path) -> Self {
        Self { program, args, folder, stdin: &[], also_reads: &[], limits: Limits::default() }
    }

    /// Runs it to its end, confined wherever that is possible.
    /// Nothing that it started outlives the call.
    pub fn run(&self) -> Result<Finished, ToolError> {
        self.start_and_wait().map_err(|error| ToolError::cannot_run(&self.program.path, &error))
    }

    fn start_and_wait(&self) -> io::Result<Finished> {
        let folder = std::path::absolute(self.folder)?;
        let mut command = self.command(&folder);
        let reads = self.program.reads.iter().chain(self.also_reads);
        let log = self
            .program
            .script
            .then(|| self.program.path.with_file_name(format!("{}.log", self.program.name)));
        let (sandbox, _lifeline) = Sandbox::new(&folder, reads, log.as_deref())?;
        let limits = self.limits;
        // SAFETY: between fork and exec these only make system calls; they neither allocate nor
        // lock.
        unsafe { command.pre_exec(move || limits.apply().and_then(|()| sandbox.enter())) };
        let child = command.spawn()?;
        drop(command);

        let run = supervise::to_the_end(child, self.stdin, &folder, &limits)?;
        let ending = Ending::of(&run, &limits);
        let cramped_by = inherited::suspect(&run, ending, &limits);
        Ok(Finished { ending, cpu: run.cpu, cramped_by, stdout: run.stdout, stderr: run.stderr })
    }

    fn command(&self, folder: &Path) -> Command {
        // swiftc crashes when TMPDIR has a letter outside ASCII, and this name for the folder has
        // none.
        let alias = Path::new("/proc/self/cwd");
        let home = if alias.exists() { alias } else { folder };
        let mut command = Command::new(&self.program.path);
        command.args(&self.program.args).args(self.args).current_dir(folder).process_group(0);
        command.env_clear().env("HOME", home).env("TMPDIR", home).env("LC_ALL", "C");
        if self.program.script {
            command.env("PATH", "/usr/bin:/bin");
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

impl Finished {
    /// Whether it exited with status 0.
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}
