//! `bytelab list`, and what holds for a folder that has been moved.

use std::fs;

use assert_cmd::assert::OutputAssertExt;

use crate::support::desk::Desk;
use crate::support::text::{assert_has, contents, flat};

#[test]
fn progress_follows_from_the_files_alone() {
    let mut desk = Desk::new();
    desk.solve("first");
    desk.answer("second");
    let listed = desk.says(&["list"]);
    assert_has(
        &listed,
        &[
            "01-one passed first 15 min Count",
            "> started second",
            "02-two to do third",
            "1/3 passed",
        ],
    );
    fs::remove_dir_all(desk.root.join(".bytelab")).unwrap();
    let moved = desk.home.path().join("moved");
    fs::rename(&desk.root, &moved).unwrap();
    desk.root = moved;
    assert_eq!(desk.says(&["list"]), listed);

    desk.solve("second");
    desk.solve("third");
    assert_has(&desk.says(&["list"]), &["3/3 passed Every exercise passes."]);
    assert_has(&flat(&desk.run(&["reset"]).code(2).get_output().stderr), &["name the one"]);
}

#[test]
fn outside_a_workspace_it_lists_the_course() {
    let desk = Desk::new();
    let listed = desk.command(desk.home.path(), &["list"]).assert().success();
    assert_has(&flat(&listed.get_output().stdout), &["02-two third 15 min", "bytelab init DIR"]);
}

#[test]
fn a_lone_folder_gets_no_litter() {
    let mut desk = Desk::new();
    let given = contents(&desk.folder("second")).len();
    desk.answer("second");
    let lone = desk.home.path().join("away/second");
    fs::create_dir(lone.parent().unwrap()).unwrap();
    fs::rename(desk.folder("second"), &lone).unwrap();
    desk.root = lone.clone();

    assert_has(&desk.says(&["list"]), &["> started second", "0/1 passed"]);
    desk.says(&["hint"]);
    assert_has(&desk.says(&["hint"]), &["Hint 2 of 3"]);
    let mut watch = assert_cmd::Command::from_std(desk.command(&lone, &[]));
    watch.write_stdin("n\nq\n").assert().success();
    assert_has(&desk.says(&["reset"]), &["Restored answers.yaml", "/state/bytelab/second-"]);
    let other = desk.run(&["reset", "first"]).code(2);
    assert_has(&flat(&other.get_output().stderr), &["holds only second"]);
    assert_eq!(fs::read_dir(&lone).unwrap().count(), given);
    assert_eq!(fs::read_dir(lone.parent().unwrap()).unwrap().count(), 1);
}
