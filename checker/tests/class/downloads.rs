//! Everyone in a download is found, once, with their own files.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use bytelab::submission::Submission;

use super::fixtures::*;

fn texts(class: &[Submission]) -> Vec<String> {
    class.iter().map(|person| hello_c(person).unwrap()).collect()
}

#[test]
fn wrappers_around_a_class_are_seen_through() {
    let people = |prefix: &str| {
        ["ada", "bob"].map(|name| file(&format!("{prefix}{name}/say-hello/hello.c"), name)).concat()
    };
    let wrapped =
        [people("lab 1/all/"), file("__MACOSX/lab 1/._all", ""), file("lab 1/roster.txt", "")]
            .concat();
    let desk = Desk::with(&[
        people("folder/lab/"),
        file("named.zip", zip(&people("say-hello/"))),
        file("plain.zip", zip(&people(""))),
        file("wrapped.zip", zip(&wrapped)),
        file("wrapped.tar.gz", tar_gz(&wrapped)),
        file("twice.zip", zip(&file("mail/class.zip", zip(&wrapped)))),
        file("downloads/class.zip", zip(&wrapped)),
    ]);
    for path in [
        "folder",
        "named.zip",
        "plain.zip",
        "wrapped.zip",
        "wrapped.tar.gz",
        "twice.zip",
        "downloads",
    ] {
        let class = desk.read(path, &[]);
        assert_eq!(names(&class), ["ada", "bob"], "{path}");
        assert_eq!(texts(&class), ["ada", "bob"], "{path}");
    }
}

#[test]
fn a_class_of_one_is_not_split_into_its_folders() {
    let work = [
        file("01-first-steps/say-hello/hello.c", "a"),
        file("02-last-steps/smallest/small.c", "b"),
    ]
    .concat();
    let desk = Desk::with(&[file("ada.zip", zip(&work)), file("class/ada/work.zip", zip(&work))]);
    for path in ["ada.zip", "class"] {
        let class = desk.read(path, &[]);
        assert_eq!((names(&class), class[0].exercises.len()), (vec!["ada"], 2));
    }
}

#[test]
fn clones_that_are_named_for_the_exercise_are_people() {
    let desk = Desk::with(&["ada", "bob"].map(|name| {
        [
            file(&format!("say-hello-{name}/hello.c"), name),
            file(&format!("say-hello-{name}/.git/HEAD"), ""),
        ]
        .concat()
    }));
    assert_eq!(texts(&desk.read("", &[])), ["ada", "bob"]);
}

#[test]
fn canvas_files_go_to_their_users() {
    let download = [
        file("doejane_11_901_hello-1.c", "first"),
        file("doejane_LATE_11_902_answers.yaml", ""),
        file("doejane_12_903_lab.zip", zip(&file("lab/hello.c", "second"))),
        file("李明_13_904_Hello.c", "third"),
        file("文字_14_text.html", "<p>see my email</p>"),
    ];
    let class = Desk::with(&[file("submissions.zip", zip(&download.concat()))])
        .read("submissions.zip", &[HELLO]);
    let ids = class
        .iter()
        .map(|it| (&*it.name, it.identity.canvas_id.as_deref().unwrap(), it.identity.late));
    let expected = [
        ("doejane", "11", true),
        ("doejane", "12", false),
        ("文字", "14", false),
        ("李明", "13", false),
    ];
    assert_eq!(Vec::from_iter(ids), expected);
    assert_eq!(texts(&class[..2]), ["first", "second"]);
    assert!(problem(&class[2]).contains("text.html"));
    assert_eq!(texts(&class[3..]), ["third"]);
}

#[test]
fn dated_archives_are_not_taken_for_canvas() {
    let desk = Desk::with(&["ada", "bob"].map(|name| {
        file(&format!("{name}_2027_01_lab.zip"), zip(&file("say-hello/hello.c", name)))
    }));
    let class = desk.read("", &[]);
    assert_eq!(texts(&class), ["ada", "bob"]);
    assert!(class.iter().all(|person| person.identity.canvas_id.is_none()));
}

#[test]
fn moodle_folders_and_flat_files_go_to_their_participants() {
    let download = [
        file("Jane Doe_1_assignsubmission_file/hello.c", "first"),
        file("Jane Doe_1_assignsubmission_onlinetext/onlinetext.html", ""),
        file("Jane Doe_2_assignsubmission_file_/lab.tgz", tar_gz(&file("hello.c", "second"))),
        file("Zoe\u{308} O'Neil_3_assignsubmission_file_hello.c", "third"),
    ];
    let class = Desk::with(&[file("lab.zip", zip(&download.concat()))]).read("lab.zip", &[HELLO]);
    assert_eq!(names(&class), ["Jane Doe", "Jane Doe", "Zoë O'Neil"]);
    assert_eq!(texts(&class), ["first", "second", "third"]);
    assert_eq!(
        Vec::from_iter(class.iter().map(|it| it.identity.moodle_id.as_deref().unwrap())),
        ["1", "2", "3"]
    );
}

#[test]
fn names_that_look_alike_stay_apart() {
    let desk = Desk::with(&[
        file("Ada/say-hello/hello.c", "1"),
        file("ada/say-hello/hello.c", "2"),
        file("ada.zip", zip(&file("say-hello/hello.c", "3"))),
    ]);
    for (latin_1, text) in [(b"ren\xe8", "4"), (b"ren\xe9", "5")] {
        let path = desk.path("").join(OsStr::from_bytes(latin_1)).join("say-hello/hello.c");
        bytelab::files::write_whole(&path, text.as_bytes()).unwrap();
    }
    assert_eq!(texts(&desk.read("", &[])), ["1", "2", "3", "4", "5"]);
}

#[test]
fn a_folder_that_holds_several_workspaces_is_pointed_out() {
    let desk = Desk::with(&[
        hello("solution", "monday/ada/say-hello/"),
        file("monday/ada/.bytelab/workspace.json", "{}"),
        file("monday/bob/smallest/small.c", "bob's"),
        file("monday/bob/.bytelab/workspace.json", "{}"),
        hello("solution", "tuesday/cy/say-hello/"),
    ]);
    assert!(desk.read("", &[])[0].notes[0].contains("several workspaces: ./ada/, ./bob/"));
}
