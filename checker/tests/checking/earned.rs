//! The stock course gives no points for what takes no work.

use std::fs;

use bytelab::course::ANSWERS;

use super::{COURSE, Desk, report_of};

/// The right answers are the best that trying every option can reach.
#[test]
fn the_right_answers_alone_earn_nothing() {
    let desk = Desk::stock();
    let mut check = desk.run(&["check"]);
    let asking = || COURSE.exercises.iter().filter(|exercise| exercise.is_editable(ANSWERS));
    for exercise in asking() {
        let answers = &crate::support::known_files(&COURSE, &exercise.id, "solution")[ANSWERS];
        fs::write(desk.file(&exercise.id, ANSWERS), answers.bytes()).unwrap();
        check.args(["--exercise", &exercise.id]);
    }
    let results = report_of(&mut check).submissions.remove(0).exercises;
    assert_eq!(results.len(), asking().count());
    let earning = results.iter().filter(|result| result.score != Some(0));
    let earning: Vec<_> = earning.map(|result| (&result.id, result.score)).collect();
    assert!(earning.is_empty(), "{earning:?}");
}

#[test]
fn a_pasted_board_file_earns_nothing() {
    let desk = Desk::stock();
    for (id, pasted) in [
        ("runtime-symbols", "wrong/pasted-board-files"),
        ("bump-allocator", "wrong/pasted-board-heap"),
    ] {
        desk.apply(id, pasted);
        assert_eq!(desk.check(id).score, Some(0), "{id}");
    }
}
