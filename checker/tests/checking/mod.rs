//! `init`, `check`, `build` and `course`, as a student and an author use them.

mod answers;
mod authoring;
mod bad_input;
mod broken_tools;
mod caching;
mod claims;
mod earned;
mod exports;
mod measured;
mod own_course;
mod third_board;
mod workbook;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use bytelab::course::Course;
use bytelab::report::{CheckStatus, ExerciseResult, Report};
use tempfile::TempDir;

use crate::support::text::replace;
use crate::support::{COURSE, bytelab, known_files};

/// A workspace, in a folder whose name has a space and an accent.
struct Desk {
    home: TempDir,
    /// Whether it is for the one-exercise course that `course new` makes, and not the stock one.
    is_own_course: bool,
}

impl Desk {
    fn stock() -> Self {
        let desk = Self { home: tempfile::tempdir().unwrap(), is_own_course: false };
        bytelab().arg("init").arg(desk.root()).assert().success();
        desk
    }

    /// Its exercise, `bits`, is in C, so it is quick to check.
    fn own_course() -> Self {
        let desk = Self { home: tempfile::tempdir().unwrap(), is_own_course: true };
        fs::create_dir(desk.root()).unwrap();
        desk.run(&["course", "new", "01-first/bits"]).assert().success();
        desk.run(&["init", "."]).assert().success();
        desk
    }

    /// [`Self::own_course`] with the solution in place.
    fn solved() -> Self {
        let desk = Self::own_course();
        desk.apply("bits", "solution");
        desk
    }

    /// [`Self::solved`], in a course that also asks `why`, to which `b` is right.
    fn with_a_choice() -> Self {
        let desk = Self::own_course();
        let question = "questions:\n  why:\n    how: Think.\n    expect:\n      \
            choice: { right: [b], wrong: { c: Not quite., a: Not at all. } } # It is b.\n";
        replace(&desk.in_course("exercise.yaml"), "questions:\n", question);
        replace(&desk.in_course("exercise.yaml"), "[table_bytes]", "[table_bytes, why]");
        replace(&desk.in_course("solution/answers.yaml"), "table_bytes", "why: b\ntable_bytes");
        desk.apply("bits", "solution");
        desk
    }

    fn root(&self) -> PathBuf {
        self.home.path().join("Zoë's work")
    }

    fn course(&self) -> PathBuf {
        self.home.path().join("my course")
    }

    /// A file of the exercise `bits` in the course.
    fn in_course(&self, file: &str) -> PathBuf {
        self.course().join("exercises/01-first/bits").join(file)
    }

    fn file(&self, id: &str, name: &str) -> PathBuf {
        let folder = if self.is_own_course {
            format!("01-first/{id}")
        } else {
            COURSE.exercise(id).unwrap().folder()
        };
        self.root().join(folder).join(name)
    }

    /// Copies a known answer over the starter.
    fn apply(&self, id: &str, variant: &str) {
        let own = self.is_own_course.then(|| Course::load(Some(&self.course())).unwrap());
        for (name, blob) in known_files(own.as_ref().unwrap_or(&COURSE), id, variant) {
            fs::write(self.file(id, &name), blob.bytes()).unwrap();
        }
    }

    fn run(&self, args: &[&str]) -> Command {
        let mut command = bytelab();
        if self.is_own_course {
            command.arg("--course").arg(self.course());
        }
        command.current_dir(self.root()).args(args).env("COLUMNS", "100");
        command
    }

    fn check(&self, id: &str) -> ExerciseResult {
        result_of(&mut self.run(&["check", id]))
    }
}

fn report_of(command: &mut Command) -> Report {
    let output = command.args(["--format", "json"]).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn result_of(command: &mut Command) -> ExerciseResult {
    report_of(command).submissions.remove(0).exercises.remove(0)
}

/// The messages of the failed checks, together.
fn failures(result: &ExerciseResult) -> String {
    let failed = result.checks.iter().filter(|check| check.status == CheckStatus::Failed);
    failed.map(|check| check.message.as_str()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_fails_with(result: &ExerciseResult, words: &[&str]) {
    let said = failures(result);
    assert!(
        words.iter().all(|word| said.contains(word)),
        "wanted {words:?} in:\n{said}\n{:?}",
        result.error
    );
}
