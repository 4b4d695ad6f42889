//! What a workspace records, and the files in it that are not the course's.

use std::fs;

use bytelab::report::Status;
use predicates::str::contains;

use super::{Desk, result_of};
use crate::support::bytelab;
use crate::support::text::{contents, read};

#[test]
fn a_workspace_finds_the_course_that_it_was_made_from() {
    let desk = Desk::solved();
    for (folder, typed) in [
        (desk.root(), "bits"),
        (desk.file("bits", ""), "."),
        (desk.home.path().into(), "Zoë's work"),
    ] {
        let result = result_of(bytelab().current_dir(folder).args(["check", typed]));
        assert_eq!((&*result.id, result.status), ("bits", Status::Passed));
    }
    let here = |args: &[&str]| bytelab().current_dir(desk.root()).args(args).assert();
    here(&["init", "."]).success().stdout(contains("already has every exercise"));
    here(&["check", "--out", "grades"]).code(2).stderr(contains("--course DIR"));

    let moved = desk.home.path().join("moved");
    fs::rename(desk.course(), &moved).unwrap();
    here(&["check"]).code(2).stderr(contains("If that has moved"));
    here(&["--course", moved.to_str().unwrap(), "init", "."]).success();
    here(&["check"]).success();
}

#[test]
fn a_later_versions_workspace_is_left_alone() {
    let desk = Desk::solved();
    let record = desk.root().join(".bytelab/workspace.json");
    fs::write(&record, r#"{"format": 9, "toolchains": [1]}"#).unwrap();
    let before = contents(&desk.root());
    desk.run(&["init", "."]).assert().code(2).stderr(contains("a later version"));
    desk.run(&["list"]).assert().success();
    assert!(contents(&desk.root()) == before);

    fs::write(&record, r#"{"format": 1, "student": "ada"}"#).unwrap();
    desk.run(&["init", "."]).assert().success();
    assert!(read(&record).contains("ada") && read(&record).contains("clang"));
}

#[test]
fn an_added_source_gets_a_note_and_litter_gets_none() {
    let desk = Desk::solved();
    for name in ["helpers.c", "src/deep.c", "notes.txt", ".#bits.c", "bits.c~", "build/bits.c"] {
        bytelab::files::write_whole(&desk.file("bits", name), b"#error not built\n").unwrap();
    }
    let result = desk.check("bits");
    assert_eq!((result.status, result.notes.len()), (Status::Passed, 2));
    assert!(result.notes[0].starts_with("helpers.c is not part of this exercise"));
}
