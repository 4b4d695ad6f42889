//! `bytelab reset`.

use std::fs;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;

use crate::support::desk::{Desk, template};
use crate::support::text::{assert_has, contents, flat, read};

#[test]
fn each_reset_keeps_its_own_copy_and_says_how_to_get_it_back() {
    let desk = Desk::new();
    let (given, copies) = (contents(&desk.folder("first")), desk.root.join(".bytelab/saved"));
    assert_has(&desk.says(&["reset"]), &["first: It is already as it was given."]);
    assert!(!copies.exists());

    desk.save("first", "bits.c", "one");
    fs::remove_file(desk.folder("first").join("main.c")).unwrap();
    assert_has(&desk.says(&["reset", "first"]), &["Restored bits.c, main.c."]);
    assert_eq!(contents(&desk.folder("first")), given);

    desk.save("first", "bits.c", "two");
    desk.save("first", "notes.txt", "mine");
    let said = desk.command(&desk.folder("first"), &["reset"]).assert().success();
    assert_eq!(read(&copies.join("first.1/bits.c")), "one");
    assert_eq!(read(&copies.join("first.2/bits.c")), "two");
    assert_eq!(read(&desk.folder("first").join("notes.txt")), "mine");

    let said = String::from_utf8_lossy(&said.get_output().stdout);
    let mut undo = Command::new("sh");
    undo.args(["-c", said.lines().last().unwrap()]).current_dir(desk.folder("first"));
    undo.assert().success();
    assert_eq!(read(&desk.folder("first").join("bits.c")), "two");
}

#[test]
fn links_folders_and_huge_files_are_kept_too() {
    let desk = Desk::new();
    let (folder, elsewhere) = (desk.folder("first"), desk.home.path().join("elsewhere.c"));
    fs::write(&elsewhere, "linked").unwrap();
    fs::remove_file(folder.join("bits.c")).unwrap();
    std::os::unix::fs::symlink(&elsewhere, folder.join("bits.c")).unwrap();
    fs::remove_file(folder.join("main.c")).unwrap();
    bytelab::files::write_whole(&folder.join("main.c/inner"), b"inner").unwrap();
    desk.save("first", "answers.yaml", &"#".repeat(2 << 20));

    desk.says(&["reset", "first"]);
    let copy = desk.root.join(".bytelab/saved/first.1");
    assert_eq!([read(&elsewhere), read(&copy.join("bits.c"))], ["linked", "linked"]);
    assert_eq!(read(&copy.join("main.c/inner")), "inner");
    assert_eq!(read(&copy.join("answers.yaml")).len(), 2 << 20);
    assert_eq!(read(&folder.join("bits.c")), template("starter/bits.c"));
}

#[test]
fn nothing_is_replaced_if_no_copy_can_be_made() {
    let desk = Desk::new();
    desk.save("first", "bits.c", "precious");
    fs::write(desk.root.join(".bytelab/saved"), "in the way").unwrap();
    assert_has(
        &flat(&desk.run(&["reset", "first"]).code(2).get_output().stderr),
        &["cannot write"],
    );
    assert_eq!(read(&desk.folder("first").join("bits.c")), "precious");
}

#[test]
fn a_copy_is_never_graded_in_place_of_the_work() {
    let desk = Desk::new();
    desk.solve("first");
    desk.says(&["reset", "first"]);
    let class = desk.home.path().join("class");
    fs::create_dir_all(class.join("bob")).unwrap();
    fs::rename(&desk.root, class.join("ada")).unwrap();
    let graded = desk.command(&class, &["check", ".", "-e", "first", "--format", "json"]).output();
    let report: serde_json::Value = serde_json::from_slice(&graded.unwrap().stdout).unwrap();
    assert_eq!(report["submissions"][0]["exercises"][0]["status"], "not-started");
}
