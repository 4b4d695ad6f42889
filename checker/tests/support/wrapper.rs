//! A real compiler behind a script that counts its calls, and can be made to hang or crash.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use bytelab::text::quoted;
use bytelab::toolchain::Tool;
use tempfile::TempDir;

use super::{COURSE, TOOLS};

/// A folder for one family's override variable.
pub struct Wrapper {
    folder: TempDir,
    tool: Tool,
}

impl Wrapper {
    /// Wraps `tool` for every board. `before` is shell code that runs ahead of `$real`, the real program,
    /// in the build folder, such as `grep -qs HANG *.swift && sleep 600`.
    pub fn around(tool: Tool, before: &str) -> Self {
        let wrapper = Self { folder: tempfile::tempdir().unwrap(), tool };
        wrapper.rewrite(before);
        for board in COURSE.boards.iter() {
            for real in TOOLS.programs(tool.family(), board).unwrap() {
                let link = wrapper.folder().join(&real.name);
                if !link.exists() {
                    symlink(&real.path, link).unwrap();
                }
            }
        }
        wrapper
    }

    /// Replaces the script, as an upgrade of the compiler would.
    pub fn rewrite(&self, before: &str) {
        for board in COURSE.boards.iter() {
            let real = TOOLS.program(self.tool, board).unwrap();
            let script = self.folder().join(&real.name);
            let real = quoted(&real.path);
            write_script(
                &script,
                &format!("echo \"$*\" >>\"$0.log\"\nreal={real}\n{before}\nexec \"$real\" \"$@\""),
            );
            fs::write(log_of(&script), "").unwrap();
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The name and the value to give `Command::env`.
    pub fn variable(&self) -> (&'static str, &Path) {
        (self.tool.family().variable(), self.folder())
    }

    /// The arguments of each call since the last time, of the first board's tool.
    pub fn take_calls(&self) -> Vec<String> {
        let name = &TOOLS.program(self.tool, &COURSE.boards[0]).unwrap().name;
        let log = log_of(&self.folder().join(name));
        let calls = fs::read_to_string(&log).unwrap().lines().map(String::from).collect();
        fs::write(log, "").unwrap();
        calls
    }
}

fn log_of(script: &Path) -> PathBuf {
    format!("{}.log", script.display()).into()
}

/// Writes an executable `sh` script.
pub fn write_script(path: &Path, body: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}
