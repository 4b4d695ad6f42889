//! What a released version stored opens whole. `record` made the archive, with that version.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use bytelab::report::{Report, Status};
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::support::text::{contents, read};
use crate::support::{bytelab, program_with_bytelab};

struct Stored(TempDir);

impl Stored {
    fn unpack() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let archive = flate2::read::GzDecoder::new(&include_bytes!("0.1.0.tar.gz")[..]);
        tar::Archive::new(archive).unpack(&folder).unwrap();
        Self(folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, folder: &str, args: &[&str]) -> Command {
        let mut command = bytelab();
        command.current_dir(self.path(folder)).args(args);
        command
    }

    fn report(&self, folder: &str, args: &[&str]) -> Report {
        let output = self.run(folder, args).args(["--format", "json"]).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }
}

fn scores(report: &Report) -> Vec<(&str, Option<u32>)> {
    report.submissions.iter().map(|person| (person.name.as_str(), person.total())).collect()
}

#[test]
fn a_solved_workspace_still_earns_full_marks() {
    let stored = Stored::unpack();
    let report = stored.report("workspace", &["check"]);
    let results = &report.submissions[0].exercises;
    assert!(results.iter().filter(|result| !result.files.is_empty()).count() >= 33);
    for result in results.iter().filter(|result| result.status != Status::NotStarted) {
        // Its figures were measured with the compilers that it records.
        let is_stale = result.review.as_ref().is_some_and(|why| why.contains("workspace records"));
        assert!(result.score == Some(result.max_score) || is_stale, "{result:#?}");
    }
}

#[test]
fn a_workspace_keeps_its_files_its_copies_and_its_place_in_the_hints() {
    let stored = Stored::unpack();
    let own = || {
        let mut files = contents(&stored.path("workspace"));
        files.retain(|path, _| !format!("{path:?}").contains("workspace.json"));
        files
    };
    let before = own();
    stored.run("workspace", &["init", "."]).assert().success();
    let after = own();
    assert!(before.iter().all(|(path, content)| after.get(path) == Some(content)));
    assert!(
        read(&stored.path("workspace/.bytelab/saved/blink.1/Blink.swift")).contains("first try")
    );

    fs::write(stored.path("workspace/04-linker-script/memory-map/layout.ld"), "").unwrap();
    let seen = contains("Hint 2 of").and(contains("Hint 3 of").not());
    stored.run("workspace", &["hint", "memory-map", "--seen"]).assert().success().stdout(seen);
}

#[test]
fn a_private_course_verifies_and_grades_as_it_did_and_no_result_is_lost() {
    let stored = Stored::unpack();
    stored.run("", &["--course", "private", "course", "verify"]).assert().success();
    let earlier: Report = serde_json::from_str(&read(&stored.path("grades/results.json"))).unwrap();
    assert_eq!(scores(&earlier), [("right", Some(3)), ("wrong", Some(1))]);
    let before = contents(&stored.path("grades"));

    let again = stored.report("", &["--course", "private", "check", "class", "--out", "again"]);
    assert_eq!(scores(&again), scores(&earlier));

    fs::rename(stored.path("class/right"), stored.path("class/late")).unwrap();
    fs::remove_dir_all(stored.path("class/wrong")).unwrap();
    stored.run("", &["--course", "private", "check", "class"]).assert().success();
    let after = contents(&stored.path("grades"));
    for (path, content) in
        before.iter().filter(|(path, _)| !format!("{path:?}").contains(".bytelab"))
    {
        assert!(after.values().any(|kept| kept == content), "{path:?} is lost");
    }
}

#[test]
fn an_export_checks_itself_and_its_autograder_grades() {
    let stored = Stored::unpack();
    for name in ["bits.c", "answers.yaml"] {
        let to = stored.path("export/starter/01-own/bits").join(name);
        fs::copy(stored.path("class/right/bits").join(name), to).unwrap();
    }
    for args in [&["--course", ".course", "check", "bits"][..], &["check", "bits"]] {
        assert_eq!(scores(&stored.report("export/starter", args)), [("starter", Some(3))]);
    }

    let zip = fs::File::open(stored.path("export/autograder.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(stored.path("root/source")).unwrap();
    fs::rename(stored.path("class/wrong"), stored.path("root/submission")).unwrap();
    let mut autograder = program_with_bytelab(stored.path("root/source/run_autograder"));
    autograder.env("AUTOGRADER_ROOT", stored.path("root")).assert().success();
    let results = read(&stored.path("root/results/results.json"));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&results).unwrap()["score"], 1);
}
