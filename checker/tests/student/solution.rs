//! `bytelab solution`.

use crate::support::desk::{Desk, template};
use crate::support::terminal::Terminal;
use crate::support::text::{assert_has, contents, flat};

#[test]
fn a_student_who_has_not_passed_must_confirm() {
    let desk = Desk::new();
    let before = contents(&desk.folder("first"));
    let refused = desk.run(&["solution"]).code(2).stdout("");
    assert_has(&flat(&refused.get_output().stderr), &["first has not passed", "--yes"]);
    let solution = flat(template("solution/bits.c").as_bytes());
    assert_has(&desk.says(&["solution", "--yes"]), &["==> bits.c <==", &solution]);
    let diff = desk.says(&["solution", "--yes", "--diff"]);
    assert_has(&diff, &["--- yours/bits.c +++ solution/bits.c", "-static uint8_t bits_in"]);
    desk.save("second", "bits.c", "");
    assert_has(&desk.says(&["solution", "second", "--yes", "--diff"]), &["+#include"]);

    for (answer, is_shown) in [("\r", false), ("\x04", false), ("Y\r", true)] {
        let mut terminal = Terminal::start(desk.command(&desk.root, &["solution"]), 80, 24);
        terminal.shows(&["[y/N]"]);
        terminal.press(answer);
        assert_eq!(terminal.end().success(), is_shown);
        assert_eq!(terminal.output().contains("count_bits"), is_shown);
    }
    assert_eq!(contents(&desk.folder("first")), before);
}

#[test]
fn a_student_who_has_passed_just_sees_it() {
    let desk = Desk::new();
    desk.solve("first");
    assert_has(&desk.says(&["solution", "first"]), &["count_bits"]);
    assert_has(&desk.says(&["solution", "first", "--diff"]), &["the same as the solution's"]);
}

#[test]
fn an_exported_course_has_none() {
    let desk = Desk::new();
    std::fs::remove_dir_all(desk.source("first").join("solution")).unwrap();
    let refused = desk.run(&["solution", "first", "--yes"]).code(2).stdout("");
    assert_has(&flat(&refused.get_output().stderr), &["without a solution"]);
}
