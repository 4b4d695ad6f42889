//! However one student packs their work, the right file is found or the reason is given.

use bytelab::submission::is_class;

use super::fixtures::*;

const RECORD: &str = r#"{"format":1,"toolchains":{"swift":"6.2.0"}}"#;

/// What is read of ada's files, in a class of two.
fn ada(trees: &[Tree], ids: &[&str]) -> bytelab::submission::Submission {
    let desk = Desk::with(&[trees.concat(), file("bob/say-hello/hello.c", "bob's")]);
    let mut class = desk.read("", ids);
    assert_eq!(names(&class), ["ada", "bob"]);
    assert_eq!(hello_c(&class[1]).unwrap(), "bob's");
    class.remove(0)
}

#[test]
fn work_is_found_however_it_is_packed() {
    let inner = file("work/01-first-steps/say-hello/hello.c", "ada's");
    for tree in [
        file("ada/01-first-steps/say-hello/hello.c", "ada's"),
        file("ada/Lab 1/final/Say_Hello (2)/HELLO.C", "ada's"),
        file("ada/01-say-hello/hello-1.c", "ada's"),
        file("ada/say-hello/src/hello.c.txt", "ada's"),
        file("ada/build/say-hello/hello.c", "ada's"),
        file("ada.zip", zip(&inner)),
        file("ada.ZIP", zip(&file(r"work\say-hello\hello.c", "ada's"))),
        file("ada.tar.gz", tar_gz(&inner)),
        file("ada/really-a-tarball.zip", tar_gz(&inner)),
        file("ada/say-hello-1.zip", zip(&file("hello.c", "ada's"))),
        file("ada.zip", zip(&file("lab.tgz", tar_gz(&file("last.zip", zip(&inner)))))),
    ] {
        let ada = ada(std::slice::from_ref(&tree), &[]);
        assert_eq!(hello_c(&ada).as_deref(), Ok("ada's"), "{}", tree[0].0);
    }
}

#[test]
fn litter_output_backups_and_the_courses_own_files_are_ignored() {
    let others = [
        "__MACOSX/work/say-hello/._hello.c",
        "__MACOSX/work/say-hello/hello.c",
        "work/say-hello/build/pico/hello.c",
        "work/.bytelab/backups/say-hello/hello.c",
        "work/say-hello/main.c",
        "course.yaml",
        "boards/common/hello.c",
        "exercises/01-first-steps/say-hello/solution/hello.c",
        "target/tmp/say-hello/hello.c",
    ];
    let mut tree = Vec::from_iter(others.into_iter().flat_map(|path| file(path, "other")));
    tree.extend(file("work/say-hello/hello.c", "ada's"));
    tree.extend(file("work/say-hello/answers.yaml", ""));
    tree.extend(file("work/.bytelab/workspace.json", RECORD));
    for ids in [&[][..], &[HELLO]] {
        let ada = ada(&[file("ada.zip", zip(&tree))], ids);
        assert_eq!(hello_c(&ada).unwrap(), "ada's");
        assert_eq!(Vec::from_iter(ada.exercises[HELLO].keys()), ["answers.yaml", "hello.c"]);
        assert_eq!(ada.toolchains["swift"], "6.2.0");
        assert_eq!(ada.notes, [""; 0]);
    }
}

#[test]
fn two_candidates_are_both_named_and_neither_is_graded() {
    for other in ["ada/say-hello/hello-1.c", "ada/say-hello-old/hello.c", "ada/hello.c"] {
        let ada = ada(&[file("ada/say-hello/hello.c", "one"), file(other, "two")], &[HELLO]);
        let why = hello_c(&ada).unwrap_err();
        assert!(why.contains("say-hello/hello.c") && why.contains(&other[4..]), "{why}");
    }
}

#[test]
fn two_entries_of_one_name_in_an_archive_are_two_candidates() {
    let twice = [file("say-hello/hello.c", "one"), file("say-hello/hello.x", "two")].concat();
    let renamed = regex::bytes::Regex::new(r"hello\.x")
        .unwrap()
        .replace_all(&zip(&twice), b"hello.c")
        .to_vec();
    assert!(hello_c(&ada(&[file("ada.zip", renamed)], &[])).unwrap_err().contains("2 candidates"));
}

#[test]
fn the_same_text_twice_is_one_candidate() {
    let copies =
        [file("ada/say-hello/hello.c", "a\nb\n"), file("ada/say-hello/hello-1.c", "a\r\nb\r\n")];
    assert_eq!(hello_c(&ada(&copies, &[])).unwrap(), "a\nb\n");
}

#[test]
fn a_copy_in_a_subfolder_is_set_aside_and_said_to_be() {
    let ada =
        ada(&[hello("solution", "ada/say-hello/"), file("ada/say-hello/old/hello.c", "old")], &[]);
    assert!(hello_c(&ada).unwrap().contains("serial_write_text"));
    assert!(ada.notes[0].contains("Set aside") && ada.notes[0].contains("old/hello.c"));
}

#[test]
fn a_namesake_elsewhere_in_a_workspace_is_set_aside() {
    let work = hello("solution", "ada/01-first-steps/say-hello/");
    let ada = ada(&[work, file("ada/example/hello.c", "from the book")], &[HELLO]);
    assert!(hello_c(&ada).unwrap().contains("serial_write_text"));
    assert!(ada.notes[0].contains("Set aside") && ada.notes[0].contains("example/hello.c"));
}

#[test]
fn loose_files_need_an_exercise_to_be_named() {
    let loose = [file("ada/hello.c", "ada's")];
    assert!(problem(&ada(&loose, &[])).contains("hello.c. `--exercise`"));
    assert_eq!(hello_c(&ada(&loose, &[HELLO])).unwrap(), "ada's");
    let both = ada(&[file("ada/hello.c", "a"), file("ada/small.c", "b")], &[HELLO, "smallest"]);
    assert_eq!(Vec::from_iter(both.exercises.keys()), [HELLO, "smallest"]);
}

#[test]
fn a_file_in_another_exercises_folder_is_not_borrowed() {
    let ada = ada(&[file("ada/smallest/hello.c", "other")], &[HELLO]);
    assert!(problem(&ada).contains("not graded: smallest/hello.c"));
}

#[test]
fn whatever_may_hide_work_is_said() {
    for (tree, said) in [
        (file("ada/", ""), "no file to grade"),
        (file("ada.rar", "Rar!"), "ada.rar is not a zip"),
        (file("ada.zip", &zip(&file("say-hello/hello.c", "cut"))[..60]), "ada.zip cannot be read"),
        (file("ada/say-hello/greeting.c", "renamed"), "not graded: say-hello/greeting.c"),
    ] {
        let ada = ada(&[tree], &[]);
        assert!(problem(&ada).contains(said), "{ada:?}");
    }
    let half =
        ada(&[file("ada/say-hello/answers.yaml", "x"), file("ada/say-hello/mine.c", "y")], &[]);
    assert_eq!(
        half.notes,
        [
            "Not found, so taken from the starter: say-hello/hello.c.",
            "Handed in and not graded: say-hello/mine.c."
        ]
    );
}

#[test]
fn only_people_make_a_class() {
    let desk = Desk::with(&[
        hello("starter", "class/ada/01-first-steps/say-hello/"),
        hello("starter", "class/ada/old/say-hello/"),
        hello("starter", "class/ada/older/say-hello/"),
        file("class/ada/.bytelab/workspace.json", RECORD),
        file("class/ada/01-first-steps/say-hello/try-1.zip", ""),
        file("class/ada/01-first-steps/say-hello/try-2.zip", ""),
        hello("starter", "class/bob/say-hello/"),
        file("class/bob/say-hello/log_2027_01_02.txt", ""),
        hello("starter", "class/cy/work/say-hello/"),
        file("class/cy/.git/HEAD", ""),
        file("class/hello.c", "the instructor's"),
        hello("starter", "of-one/ada/say-hello/"),
        file("photos/2027/cat.jpg", ""),
        file("one.zip", zip(&hello("starter", "say-hello/"))),
    ]);
    for path in ["class", "of-one", "one.zip"] {
        assert!(is_class(&desk.path(path), course()), "{path}");
    }
    let chapter = "class/ada/01-first-steps";
    for path in [
        "class/ada",
        chapter,
        &format!("{chapter}/say-hello"),
        "class/bob",
        "class/bob/say-hello",
        "class/cy",
        "photos",
        "none",
    ] {
        assert!(!is_class(&desk.path(path), course()), "{path}");
    }
}
