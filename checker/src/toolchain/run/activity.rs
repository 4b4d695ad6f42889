//! Telling a tool that waits for a processor from one that waits for nothing, by `/proc`.
//! Where there is none, every tool counts as asleep, which leaves a plain limit on wall-clock time.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::process::Pid;

/// What a process group has done since it was last looked at.
#[derive(PartialEq)]
pub enum Activity {
    /// It has used a processor, or wants one.
    Working,
    Asleep,
    /// Asleep, and reading a pipe that it holds open itself, as after `#include "/dev/stdout"`.
    Deadlocked,
}

pub struct Group {
    leader: Pid,
    /// The processor time of its members, in the kernel's ticks, at the last look.
    ticks: u64,
}

impl Group {
    pub fn led_by(leader: Pid) -> Self {
        Self { leader, ticks: 0 }
    }

    pub fn activity(&mut self) -> Activity {
        let members = self.members();
        let threads = members.iter().flat_map(|member| entries(&member.join("task")));
        let states: Vec<char> = threads.filter_map(|thread| Some(status(&thread)?.0)).collect();
        let ticks = members.iter().filter_map(|member| Some(status(member)?.1)).sum();
        if std::mem::replace(&mut self.ticks, ticks) != ticks || states.contains(&'R') {
            Activity::Working
        } else if states.iter().all(|state| matches!(state, 'S' | 'Z'))
            && members.iter().any(|member| reads_its_own_pipe(member))
        {
            Activity::Deadlocked
        } else {
            Activity::Asleep
        }
    }

    fn members(&self) -> Vec<PathBuf> {
        let is_member = |folder: &PathBuf| {
            let number = folder.file_name().and_then(|name| name.to_str()?.parse().ok());
            // SAFETY: getpgid only returns a number.
            number.is_some_and(|pid| unsafe { libc::getpgid(pid) } == self.leader.as_raw_pid())
        };
        entries(Path::new("/proc")).filter(is_member).collect()
    }
}

/// The state of a process or a thread, and its processor time.
fn status(folder: &Path) -> Option<(char, u64)> {
    let line = fs::read_to_string(folder.join("stat")).ok()?;
    let fields: Vec<&str> = line.rsplit_once(") ")?.1.split(' ').collect();
    let ticks = |index: usize| fields.get(index)?.parse::<u64>().ok();
    Some((fields[0].chars().next()?, ticks(11)? + ticks(12)?))
}

/// Whether a process has some pipe open twice, and at least once for reading.
fn reads_its_own_pipe(process: &Path) -> bool {
    let mut pipes = HashMap::new();
    for link in entries(&process.join("fd")) {
        let (Ok(target), Ok(mode)) = (link.read_link(), link.symlink_metadata()) else { continue };
        let is_read = mode.permissions().mode() & 0o400 != 0;
        if target.to_string_lossy().starts_with("pipe:")
            && pipes.insert(target, is_read).is_some_and(|was_read| was_read || is_read)
        {
            return true;
        }
    }
    false
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
