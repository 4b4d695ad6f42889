//! `bytelab hint`.

use std::fs;

use assert_cmd::assert::OutputAssertExt;

use crate::support::desk::Desk;
use crate::support::text::{assert_has, flat, read};

#[test]
fn hints_come_one_at_a_time_the_checks_own_first() {
    let desk = Desk::new();
    assert_has(&desk.says(&["hint", "--seen"]), &["No hints so far"]);
    let first = desk.says(&["hint"]);
    assert_has(&first, &["first Hints for: your answer", "Hint 1 of 3 llvm-nm"]);
    assert!(!first.contains("Hint 2"));
    assert_eq!(desk.says(&["hint", "--seen"]), first);
    assert_has(&desk.says(&["hint"]), &["Hint 1 of 3 llvm-nm", "Hint 2 of 3 A gentle word."]);
    assert_has(&desk.says(&["hint"]), &["Hint 3 of 3 A last word.", "For another"]);
    // Another check fails too, and has a hint of its own.
    assert_has(&desk.says(&["hint"]), &["Hints for: it uses less", "A number's bits"]);
    assert_has(&desk.says(&["hint"]), &["no more hints", "`bytelab solution first`"]);
}

#[test]
fn the_hint_fits_the_check_that_fails_and_the_exercise_that_is_meant() {
    let desk = Desk::new();
    desk.solve("first");
    desk.answer("second");
    assert_has(&desk.says(&["hint"]), &["second Hints for: it uses less", "A number's bits"]);
    assert_eq!(desk.says(&["hint", "first"]), "first passes already.");
    let inside = desk.command(&desk.folder("third"), &["hint"]).assert().success();
    assert_has(&flat(&inside.get_output().stdout), &["third Hints for: your answer"]);
    let slip = desk.run(&["hint", "secnod"]).code(2);
    assert_has(&flat(&slip.get_output().stderr), &["Did you mean `second`?"]);
}

#[test]
fn a_damaged_notebook_starts_afresh_and_a_later_one_is_left_alone() {
    let desk = Desk::new();
    let notebook = desk.root.join(".bytelab/notebook.json");
    desk.says(&["hint"]);
    let whole = read(&notebook);
    let damaged: [&[u8]; 6] = [
        b"",
        b"\xff\xfe\0",
        b"[1]",
        &whole.as_bytes()[..whole.len() / 2],
        br#"{"format": 1, "hints": {"first": {"exercise": -1}}}"#,
        br#"{"format": 1, "watched": "gone", "hints": {"gone": {"checks": {"x": 9}}}}"#,
    ];
    for bytes in damaged {
        fs::write(&notebook, bytes).unwrap();
        assert!(!desk.says(&["hint"]).contains("Hint 2"));
        assert_has(&read(&notebook), &["\"format\": 1", "\"answers\": 1"]);
    }
    fs::write(&notebook, format!("\u{feff}{}", whole.replace('\n', "\r\n"))).unwrap();
    assert_has(&desk.says(&["hint"]), &["Hint 2 of 3"]);
    fs::write(&notebook, whole.replace("\"answers\": 1", "\"answers\": 18446744073709551615"))
        .unwrap();
    assert_has(&desk.says(&["hint"]), &["Hint 2 of 3"]);

    fs::write(&notebook, r#"{"format": 2}"#).unwrap();
    assert_has(&desk.says(&["hint"]), &["Hint 1 of 3", "a later version of bytelab made it"]);
    assert_eq!(read(&notebook), r#"{"format": 2}"#);
}
