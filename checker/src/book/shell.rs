//! Typing an example's commands into one shell, and keeping what each printed.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, io};

use rustix::process::{Pid, Signal, kill_process_group};
use wait_timeout::ChildExt;

use crate::text::{decode, quoted};
use crate::toolchain::trusted;

/// How long all the commands of one example may take.
pub const TIME_LIMIT: Duration = Duration::from_secs(600);

/// `pipefail` catches a tool that fails in the middle of a pipe. So that it does not also catch
/// one whose reader merely stopped early, the usual early stoppers read on to the end.
/// No file, and so no output, may pass 256 MiB.
const PRELUDE: &str = r#"set -o pipefail
ulimit -f 262144
_drained() { command "$@"; local status=$?; cat >/dev/null; return $status; }
head() { _drained head "$@"; }
grep() { _drained grep "$@"; }
sed() { _drained sed "$@"; }
awk() { _drained awk "$@"; }
_status=0
"#;

/// Settings that would make output depend on who records it.
const SETTINGS: [(&str, &str); 5] =
    [("LC_ALL", "C"), ("TZ", "UTC"), ("TERM", "dumb"), ("NO_COLOR", "1"), ("COLUMNS", "88")];

/// One command as the reader types it.
pub struct Typed {
    pub text: String,
    pub must_fail: bool,
}

/// What a command did.
pub struct Printed {
    /// Standard output and standard error, as a terminal would mix them.
    pub output: String,
    /// None if it ran out of time or ended the shell.
    pub status: Option<i32>,
}

impl Printed {
    /// The statuses of a missing program and of a signal are never the failure that was meant.
    pub fn is_as_expected(&self, typed: &Typed) -> bool {
        let expected = if typed.must_fail { 1..=125 } else { 0..=0 };
        self.status.is_some_and(|status| expected.contains(&status))
    }
}

/// A step's text as commands: one to a line, unless the line ends in `\`, `|` or `&&`.
pub fn split(script: &str) -> Vec<String> {
    let mut commands: Vec<String> = Vec::new();
    for line in script.lines().map(str::trim_end).filter(|line| !line.is_empty()) {
        match commands.last_mut() {
            Some(last) if last.ends_with(['\\', '|']) || last.ends_with("&&") => {
                last.push('\n');
                last.push_str(line);
            }
            _ => commands.push(line.into()),
        }
    }
    commands
}

/// This process's PATH, with `folders` in front.
pub fn path(folders: impl IntoIterator<Item = PathBuf>) -> io::Result<OsString> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    env::join_paths(folders.into_iter().chain(env::split_paths(&inherited)))
        .map_err(io::Error::other)
}

/// Runs `commands` in `folder`, up to the first that goes wrong. `logs` is an empty folder.
pub fn run(
    commands: &[Typed],
    folder: &Path,
    logs: &Path,
    path: &OsStr,
) -> io::Result<Vec<Printed>> {
    let mut script = format!("_logs=$1; shift\n{PRELUDE}");
    for (index, command) in commands.iter().enumerate() {
        let quoted = quoted(&command.text);
        let test = if command.must_fail { "-ne" } else { "-eq" };
        let _ = writeln!(
            script,
            "(exit $_status); eval {quoted} >\"$_logs/{index}.out\" 2>&1; _status=$?\n\
             echo $_status >\"$_logs/{index}.status\"; [ $_status {test} 0 ] || exit"
        );
    }
    let mut shell = trusted("bash");
    shell.args(["-c", &script, "bash"]).arg(logs).current_dir(folder);
    shell.env("PATH", path).envs(SETTINGS).env_remove("CLICOLOR_FORCE").process_group(0);
    let mut shell =
        shell.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    shell.wait_timeout(TIME_LIMIT)?;
    // The group is the shell's own: this ends what is left of it.
    let _ = kill_process_group(Pid::from_child(&shell), Signal::KILL);
    shell.wait()?;

    let log = |index, kind| fs::read(logs.join(format!("{index}.{kind}"))).map(|it| decode(&it));
    let printed = |index| {
        let status = log(index, "status").ok().and_then(|text| text.trim().parse().ok());
        Some(Printed { output: log(index, "out").ok()?, status })
    };
    Ok((0..commands.len()).map_while(printed).collect())
}
