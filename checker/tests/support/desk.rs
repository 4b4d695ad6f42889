//! A small course of three C exercises, and a student's workspace for it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use bytelab::course::scaffold;
use bytelab::files;
use tempfile::TempDir;

use super::bytelab_process;
use super::text::{flat, read};

/// Each is the exercise that `course new` makes.
const EXERCISES: [&str; 3] = ["01-one/first", "01-one/second", "02-two/third"];
const MORE_HINTS: &str = "hints:\n  - A gentle word.\n  - A last word.\n";

pub struct Desk {
    pub home: TempDir,
    pub course: PathBuf,
    pub root: PathBuf,
}

impl Desk {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let (course, root) = (home.path().join("course"), home.path().join("my wörk"));
        files::write_whole(&course.join("course.yaml"), scaffold::MANIFEST.as_bytes()).unwrap();
        for (order, folder) in (1..).zip(EXERCISES) {
            let folder = course.join("exercises").join(folder);
            files::write_all(&folder, &scaffold::exercise(order)).unwrap();
            let spec = folder.join("exercise.yaml");
            fs::write(&spec, read(&spec) + MORE_HINTS).unwrap();
        }
        let desk = Self { home, course, root };
        desk.command(desk.home.path(), &["init", "my wörk"]).assert().success();
        desk
    }

    pub fn command(&self, folder: &Path, args: &[&str]) -> Command {
        let mut command = bytelab_process();
        command.env("XDG_STATE_HOME", self.home.path().join("state"));
        command.env("TERM", "xterm").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.current_dir(folder).args(args).arg("--course").arg(&self.course);
        command
    }

    /// Runs a command at the top of the workspace.
    pub fn run(&self, args: &[&str]) -> Assert {
        self.command(&self.root, args).assert()
    }

    /// What a command prints, which must succeed, with its lines joined so that wrapping is no
    /// matter.
    pub fn says(&self, args: &[&str]) -> String {
        flat(&self.run(args).success().get_output().stdout)
    }

    pub fn folder(&self, id: &str) -> PathBuf {
        self.root.join(EXERCISES.iter().find(|folder| folder.ends_with(id)).unwrap())
    }

    /// An exercise's folder in the course.
    pub fn source(&self, id: &str) -> PathBuf {
        self.course.join("exercises").join(self.folder(id).strip_prefix(&self.root).unwrap())
    }

    pub fn save(&self, id: &str, file: &str, text: &str) {
        fs::write(self.folder(id).join(file), text).unwrap();
    }

    pub fn answer(&self, id: &str) {
        self.save(id, "answers.yaml", &template("solution/answers.yaml"));
    }

    pub fn solve(&self, id: &str) {
        self.save(id, "bits.c", &template("solution/bits.c"));
        self.answer(id);
    }
}

pub fn template(file: &str) -> String {
    scaffold::exercise(1)[file].text()
}
