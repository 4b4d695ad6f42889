//! No result is lost, and no mark that is in doubt is uploaded.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use super::fixtures::*;
use crate::support::text::contents;

const SMALLEST: &str = "smallest";

fn grade(desk: &Desk, class: &str, more: &[&str]) -> assert_cmd::assert::Assert {
    desk.bytelab(&["check", class, "-e", HELLO]).args(more).assert()
}

/// Each row's name and total.
fn uploaded(desk: &Desk) -> Vec<String> {
    let rows = desk.rows("grades/canvas.csv");
    rows[2..].iter().map(|row| format!("{} {}", row[0], row[5])).collect()
}

#[test]
fn each_run_that_is_replaced_is_kept_whole() {
    let desk = Desk::with(&[
        hello("solution", "lab1/ada/"),
        hello("wrong/guess", "lab1/bo/"),
        hello("solution", "straggler/cy/"),
        variant_of(course(), SMALLEST, "solution", "lab2/ada/"),
    ]);
    grade(&desk, "lab1", &["--assignment", "Lab 1"]).success();
    let mut first = contents(&desk.path("grades"));
    first.retain(|name, _| !name.starts_with('.'));
    grade(&desk, "lab1", &["--assignment", "Lab 1"]).success().stdout(contains("earlier").not());

    let moved = contains("The earlier results are now in grades/earlier/001-lab-1");
    grade(&desk, "straggler", &["--assignment", "Lab 1"]).success().stdout(moved);
    assert!(contents(&desk.path("grades/earlier/001-lab-1")) == first);
    assert_eq!(uploaded(&desk), ["cy 4"]);

    fs::write(desk.path("grades/canvas.csv"), "an edit").unwrap();
    let mut second = desk.bytelab(&["check", "lab2", "-e", SMALLEST, "--assignment", "Lab 2"]);
    second.assert().success().stdout(contains("with your edits to canvas.csv"));
    assert_eq!(desk.text("grades/earlier/002-lab-1/canvas.csv"), "an edit");
    assert_eq!(uploaded(&desk), ["ada 2"]);
    assert!(!desk.path("grades/feedback/cy.txt").exists());
}

#[test]
fn runs_at_the_same_time_each_leave_their_results() {
    let names = ["ada", "bo", "cy", "di"];
    let desk = Desk::with(&names.map(|name| hello("solution", &format!("{name}s/{name}/"))));
    std::thread::scope(|scope| {
        for name in names {
            let desk = &desk;
            scope.spawn(move || grade(desk, &format!("{name}s"), &[]).success());
        }
    });
    let files = contents(&desk.path("grades"));
    for name in names {
        let feedback = format!("feedback/{name}.txt");
        assert_eq!(files.keys().filter(|path| path.ends_with(&feedback)).count(), 1, "{name}");
    }
    assert!(files.keys().all(|path| !path.contains(".tmp") && !path.contains("staging")));
}

#[test]
fn results_among_the_submissions_are_nobodys_work() {
    let desk = Desk::with(&[hello("solution", "class/ada/"), hello("solution", "class/bo/")]);
    grade(&desk, "class", &["--out", "class/first"]).success();
    grade(&desk, "class", &[]).success();
    assert_eq!(uploaded(&desk), ["ada 4", "bo 4"]);
}

#[test]
fn a_mark_in_doubt_waits_for_a_decision_which_a_regrade_remembers() {
    let mut damaged = zip(&hello("solution", ""));
    damaged.truncate(damaged.len() / 2);
    let desk = Desk::with(&[
        hello("solution", "class/ada/"),
        file("class/bo.zip", damaged),
        hello("solution", "class/cy/first/"),
        hello("wrong/typo", "class/cy/second/"),
        file("class/di.rar", "Rar!"),
        hello("wrong/typo", "class/ed/"),
        hello("solution", "sent-later/"),
    ]);
    let held = contains("3 submissions held back").and(contains("--repair NAME PATH"));
    grade(&desk, "class", &[]).success().stdout(held);
    assert_eq!(uploaded(&desk), ["ada 4", "ed 1"]);
    assert!(desk.text("grades/feedback/cy.txt").contains("Total: no score yet"));
    assert!(desk.text("grades/report.html").to_lowercase().contains("held back"));
    assert_eq!(desk.rows("grades/grades.csv")[2][3], "");

    grade(&desk, "class", &["--accept", "dy"]).code(2).stderr(contains("nobody in the class"));
    let decided =
        ["--repair", "bo", "sent-later", "--repair", "cy", "class/cy/first", "--accept", "di"];
    for options in [&decided[..], &[]] {
        grade(&desk, "class", options).success().stdout(contains("held back").not());
        assert_eq!(uploaded(&desk), ["ada 4", "bo 4", "cy 4", "di 0", "ed 1"]);
    }

    fs::write(desk.path("class/di.rar"), "Rar! Another try").unwrap();
    grade(&desk, "class", &[]).success().stdout(contains("1 submission held back"));
    assert_eq!(uploaded(&desk), ["ada 4", "bo 4", "cy 4", "ed 1"]);
}

#[test]
fn two_answer_sheets_are_told_apart_by_their_keys() {
    let ids = ["flash-and-ram", "load-address"];
    let files = ids.iter().flat_map(|id| {
        let editable = &crate::support::COURSE.exercise(id).unwrap().spec.editable;
        let files = crate::support::known_files(&crate::support::COURSE, id, "solution");
        files.into_iter().filter(|(name, _)| editable.contains(name))
    });
    let loose = files.zip(901..).map(|((name, content), attachment)| {
        file(&format!("class/bo_502_{attachment}_{name}"), content.bytes())
    });
    let desk = Desk::with(&Vec::from_iter(loose));
    let mut check = crate::support::bytelab();
    check.current_dir(desk.path("")).args(["check", "class", "-e", ids[0], "-e", ids[1]]);
    check.assert().success();
    assert_eq!(uploaded(&desk), ["bo 10"]);
}

#[test]
fn an_added_source_is_named_in_the_feedback() {
    let folder = "class/ada/say-hello/";
    let desk = Desk::with(&[hello("solution", folder), file(&format!("{folder}mine.c"), "int a;")]);
    grade(&desk, "class", &[]).success();
    assert_eq!(uploaded(&desk), ["ada 4"]);
    assert!(desk.text("grades/feedback/ada.txt").contains("mine.c is not part of this exercise"));
}

#[test]
fn a_repair_releases_only_what_it_supplies_and_never_lapses_in_silence() {
    let desk = Desk::with(&[
        hello("solution", "class/ada/"),
        file("class/bo/work.7z", "7z"),
        hello("starter", "class/cy/"),
        hello("solution", "mail/"),
    ]);
    let repairs = ["--repair", "bo", "mail/hello.c", "--repair", "cy", "mail"];
    grade(&desk, "class", &repairs).success().stdout(contains("work.7z"));
    assert_eq!(uploaded(&desk), ["ada 4", "cy 4"]);

    grade(&desk, "class", &["--assignment", "Resit"]).success().stdout(contains("is not used"));
    assert_eq!(uploaded(&desk), ["ada 4"]);
}

#[test]
fn work_that_may_be_under_another_name_or_in_an_ignored_folder_is_held_back() {
    let mut renamed = hello("solution", "class/di/");
    let sheet = renamed.iter_mut().find(|(path, _)| path.ends_with("answers.yaml")).unwrap();
    sheet.0 += ".rtf";
    let desk = Desk::with(&[
        hello("solution", "class/ada/"),
        hello("solution", "class/bo/build/"),
        hello("solution", "class/cy/.work/"),
        renamed,
        hello("wrong/guess", "class/ed/"),
        file("class/flo/", ""),
        file("class/course.yaml", ""),
    ]);
    grade(&desk, "class", &[]).success().stdout(contains("3 submissions held back"));
    assert_eq!(uploaded(&desk), ["ada 4", "ed 3", "flo 0"]);
}
