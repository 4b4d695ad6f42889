//! `bytelab course`, and mistakes in `exercise.yaml`.

use std::fs;

use bytelab::report::Status;
use predicates::prelude::*;
use predicates::str::contains;

use super::{Desk, replace};
use crate::support::text::read;
use crate::support::{bytelab, repository};

#[test]
fn a_new_exercise_verifies_and_is_never_overwritten() {
    let desk = Desk::own_course();
    std::os::unix::fs::symlink("me@here.1", desk.in_course("starter/.#bits.c")).unwrap();
    desk.run(&["course", "verify"])
        .assert()
        .success()
        .stdout(contains("4 answers of 1 exercise: 0 flaws"));
    let chapter = desk.in_course("..").canonicalize().unwrap();
    let next = format!("{}/next", chapter.file_name().unwrap().display());
    desk.run(&["course", "new", &next]).assert().success();
    assert!(read(&chapter.join("next/exercise.yaml")).contains("order: 2"));
    desk.run(&["course", "new", "02-second/bits"]).assert().code(2).stderr(contains("already"));
    desk.run(&["course", "new", "../escape"]).assert().code(2).stderr(contains("CHAPTER/ID"));
}

#[test]
fn verify_notices_each_broken_promise() {
    let solution = |desk: &Desk| fs::read(desk.in_course("solution/bits.c")).unwrap();
    type Spoil<'a> = &'a dyn Fn(&Desk);
    let breaks: [(Spoil, &str); 6] = [
        (
            &|desk| fs::write(desk.in_course("solution/answers.yaml"), "table_bytes: 3").unwrap(),
            "solution (2/3): it must pass",
        ),
        (
            &|desk| fs::write(desk.in_course("starter/bits.c"), solution(desk)).unwrap(),
            "FLAW bits starter",
        ),
        (
            &|desk| {
                fs::write(desk.in_course("starter/answers.yaml"), "table_bytes: 64K").unwrap();
                replace(&desk.in_course("exercise.yaml"), "[answers, small]", "[answers]");
            },
            "it must score 0",
        ),
        (
            &|desk| {
                fs::write(desk.in_course("wrong/deleted-feature/bits.c"), "syntax error").unwrap()
            },
            "with \"differs\"",
        ),
        (
            &|desk| replace(&desk.in_course("also-right/builtin/bits.c"), "popcount", "clz"),
            "it must pass",
        ),
        (&|desk| fs::remove_dir_all(desk.in_course("wrong")).unwrap(), "there is no folder"),
    ];
    for (spoil, says) in breaks {
        let desk = Desk::own_course();
        spoil(&desk);
        desk.run(&["course", "verify"]).assert().failure().stdout(contains(says));
    }
}

#[test]
fn a_slip_in_the_spec_has_its_file_and_line() {
    let desk = Desk::own_course();
    let path = desk.in_course("exercise.yaml");
    let spec = fs::read_to_string(&path).unwrap();
    for (old, new, says) in [
        ("minutes:", "minuets:", "unknown field `minuets`"),
        ("- prints:", "- pirnts:", "unknown variant `pirnts`"),
        ("needs: [works]", "needs: [wroks]", "`wroks` is not an earlier check"),
        ("{ cases: numbers }", "{ cases: numbrs }", "`numbrs` is not a set of cases"),
        ("[main.c, bits.c]", "[main.c, bit.c]", "`bit.c` is not a file of starter/"),
        ("like: yours", "like: later", "`later` is not an earlier build"),
        ("order: 1", "order: one: 1", "mapping values"),
    ] {
        let line = spec.lines().position(|line| line.contains(old)).unwrap() + 1;
        fs::write(&path, spec.replacen(old, new, 1)).unwrap();
        let said = contains(format!("bits/exercise.yaml:{line}:")).and(contains(says));
        desk.run(&["check"]).assert().code(2).stderr(said);
    }
}

#[test]
fn claims_for_one_board_need_a_list_of_boards() {
    let (desk, that) = (Desk::own_course(), "    needs: [works]\n");
    let spec = desk.in_course("exercise.yaml");
    replace(&spec, that, &format!("{that}    per_board: {{pico: [links]}}\n"));
    desk.run(&["list"]).assert().code(2).stderr(contains("to list its `boards`"));
    replace(&spec, "order: 1", "order: 1\nboards: [esp32c6]");
    desk.run(&["list"]).assert().code(2).stderr(contains("`pico` is not one of its `boards`"));
    replace(&spec, "[esp32c6]", "[pico, esp32c6]");
    desk.run(&["list"]).assert().success();
}

#[test]
fn a_budget_that_an_empty_program_would_meet_is_refused() {
    let desk = Desk::own_course();
    replace(&desk.in_course("exercise.yaml"), "    needs: [works]\n", "");
    desk.run(&["check"]).assert().code(2).stderr(contains("needs a check that runs the firmware"));
}

#[test]
fn cases_follow_the_seed_and_checking_needs_no_solution() {
    let desk = Desk::own_course();
    let stored = || fs::read(desk.in_course("cases.json")).unwrap();
    let first = stored();
    desk.run(&["course", "cases", "--seed", "77"]).assert().success();
    assert_ne!(stored(), first);
    desk.run(&["course", "cases"]).assert().success();
    assert_eq!(stored(), first);

    desk.apply("bits", "solution");
    fs::remove_dir_all(desk.in_course("solution")).unwrap();
    assert_eq!(desk.check("bits").status, Status::Passed);

    replace(&desk.in_course("exercise.yaml"), "count: 6", "count: 7");
    assert!(desk.check("bits").error.unwrap().contains("bytelab course cases bits"));
}

#[test]
fn the_committed_schema_is_current() {
    let committed =
        fs::read_to_string(repository().join("exercises/exercise.schema.json")).unwrap();
    let schema = bytelab().args(["course", "schema"]).assert().success();
    let printed = &schema.get_output().stdout;
    assert!(printed == committed.as_bytes(), "write `bytelab course schema` to that file");
}
