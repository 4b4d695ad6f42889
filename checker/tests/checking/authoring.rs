//! `bytelab course`, and mistakes in `exercise.yaml`.

use std::fs;

use bytelab::report::Status;
use predicates::prelude::*;
use predicates::str::contains;

use super::{Desk, replace};
use crate::support::{bytelab, repository};

#[test]
fn a_new_exercise_verifies_and_is_never_overwritten() {
    let desk = Desk::own_course();
    desk.run(&["course", "verify"])
        .assert()
        .success()
        .stdout(contains("4 answers of 1 exercise: 0 flaws"));
    desk.run(&["course", "new", "02-second/bits"]).assert().code(2).stderr(contains("already"));
    desk.run(&["course", "new", "../escape"]).assert().code(2).stderr(contains("CHAPTER/ID"));
}

#[test]
fn verify_notices_each_broken_promise() {
    let solution = |desk: &Desk| fs::read(desk.in_course("solution/bits.c")).unwrap();
    type Spoil<'a> = &'a dyn Fn(&Desk);
    let breaks: [(Spoil, &str); 5] = [
        (
            &|desk| fs::write(desk.in_course("starter/bits.c"), solution(desk)).unwrap(),
            "FLAW bits starter",
        ),
        (
            &|desk| fs::write(desk.in_course("starter/answers.yaml"), "table_bytes: 64K").unwrap(),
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
    bytelab().args(["course", "schema"]).assert().success().stdout(committed);
}
