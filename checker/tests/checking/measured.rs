//! Figures and lessons that depend on the compilers.

use std::fs;

use bytelab::report::Status;
use predicates::prelude::*;
use predicates::str::contains;

use super::{Desk, assert_fails_with, replace};

#[test]
fn a_measured_answer_follows_the_build() {
    let desk = Desk::own_course();
    fs::write(desk.in_course("solution/answers.yaml"), "# Mine.\ntable_bytes: measured\n").unwrap();
    let solution = || desk.run(&["solution", "bits", "--yes"]);
    solution().assert().success().stdout(contains("# Mine.\ntable_bytes: 65536\n"));

    replace(&desk.in_course("starter/bits.c"), "uint8_t bits_in", "uint16_t bits_in");
    solution().assert().success().stdout(contains("table_bytes: 131072\n"));
    desk.run(&["course", "verify"]).assert().success();

    let mut unmeasured = solution();
    let said = unmeasured.env("BYTELAB_GCC", desk.root().join("none")).assert().success();
    said.stdout(contains("table_bytes: measured")).stderr(contains("could not be measured"));
}

#[test]
fn a_stale_figure_in_the_solution_does_not_excuse_a_wrong_answer() {
    // A new course is verified with no compiler at all.
    let desk = Desk::solved();
    fs::write(desk.in_course("solution/answers.yaml"), "table_bytes: 60000\n").unwrap();
    fs::write(desk.file("bits", "answers.yaml"), "table_bytes: 5\n").unwrap();
    let result = desk.check("bits");
    assert_eq!((result.status, &result.error), (Status::Failed, &None));
    assert_fails_with(&result, &["`table_bytes` is not 5", "llvm-nm"]);
}

#[test]
fn nobody_is_marked_where_a_premise_is_false() {
    let desk = Desk::solved();
    let spec = desk.in_course("exercise.yaml");
    let premise = "premises:\n  - claim: the table is in RAM\n    build: before\n    \
                   that: [symbol: { name: bits_in, in: ram }]\n";
    let without: serde_yaml::Mapping = {
        let mut spec: serde_yaml::Mapping =
            serde_yaml::from_str(&fs::read_to_string(&spec).unwrap()).unwrap();
        spec.shift_remove("premises");
        spec
    };
    fs::write(&spec, serde_yaml::to_string(&without).unwrap() + premise).unwrap();
    assert_eq!(desk.check("bits").status, Status::Passed);

    replace(&spec, "in: ram }]", "in: flash }]");
    for variant in ["solution", "wrong/deleted-feature"] {
        desk.apply("bits", variant);
        let result = desk.check("bits");
        assert_eq!((result.status, result.score), (Status::Error, None));
        assert!(result.error.unwrap().contains("takes for granted that the table is in RAM"));
    }
    desk.run(&["course", "verify"])
        .assert()
        .code(2)
        .stdout(contains("FLAW").and(contains("clang")));
}
