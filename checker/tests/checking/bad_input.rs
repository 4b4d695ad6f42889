//! Files as people really leave them.

use std::fs;

use bytelab::report::Status;

use super::{Desk, assert_fails_with, replace};
use crate::support::text::utf16;

#[test]
fn encodings_and_line_ends_do_not_change_the_verdict() {
    let desk = Desk::stock();
    let savers: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        utf16,
        |text| text.trim_end().as_bytes().to_vec(),
    ];
    for (variant, status) in [("starter", Status::NotStarted), ("solution", Status::Passed)] {
        for save in savers {
            desk.apply("half-ram", variant);
            for name in ["pico.ld", "esp32c6.ld", "Display.swift", "Main.swift", "answers.yaml"] {
                let path = desk.file("half-ram", name);
                fs::write(&path, save(&fs::read_to_string(&path).unwrap())).unwrap();
            }
            let result = desk.check("half-ram");
            assert_eq!((result.status, result.notes), (status, vec![]));
        }
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_what_to_do() {
    let desk = Desk::solved();
    let source = desk.file("bits", "bits.c");
    for (bytes, says) in [
        (b" \n".to_vec(), "is empty"),
        (vec![b' '; 2 << 20], "larger than 1 MiB"),
        (b"PK\x03\x04\0\0".to_vec(), "not plain text"),
    ] {
        fs::write(&source, bytes).unwrap();
        assert_fails_with(&desk.check("bits"), &["bits.c", says]);
    }
    fs::remove_file(&source).unwrap();
    let result = desk.check("bits");
    assert_fails_with(&result, &["bits.c is missing", "bytelab reset bits"]);
    assert!(result.failed().all(|check| check.id != "answers"), "they do not need that file");
    assert_eq!(result.score, Some(0));

    std::os::unix::fs::symlink(desk.in_course("solution/bits.c"), &source).unwrap();
    assert_fails_with(&desk.check("bits"), &["bits.c", "ordinary file"]);
}

#[test]
fn emptied_files_are_named_together() {
    let desk = Desk::solved();
    for name in ["answers.yaml", "bits.c"] {
        fs::write(desk.file("bits", name), "").unwrap();
    }
    assert_fails_with(&desk.check("bits"), &["answers.yaml, bits.c are empty"]);
}

#[test]
fn a_syntax_error_has_its_file_and_line() {
    let desk = Desk::solved();
    replace(&desk.file("bits", "bits.c"), "count = 0;", "count = 0");
    assert_fails_with(&desk.check("bits"), &["bits.c:4"]);

    let desk = Desk::stock();
    desk.apply("half-ram", "solution");
    replace(&desk.file("half-ram", "Display.swift"), "let width = 320", "let width = = 320");
    assert_fails_with(&desk.check("half-ram"), &["Display.swift:6"]);
}

#[test]
fn an_endless_loop_is_stopped_and_named() {
    let desk = Desk::solved();
    let source = desk.file("bits", "bits.c");
    fs::write(
        &source,
        "volatile unsigned n;\nunsigned count_bits(unsigned v) {\n  for (;;) n++;\n}\n",
    )
    .unwrap();
    assert_fails_with(&desk.check("bits"), &["endless loop", "count_bits", "bits.c:3"]);

    let endless = "#include \"board.h\"\n\
        uint32_t count_bits(uint32_t v) { for (;;) serial_write_text(\"again\\n\"); }\n";
    fs::write(&source, endless).unwrap();
    let result = desk.check("bits");
    assert_eq!(result.status, Status::Failed);
    assert!(super::failures(&result).len() < 2000);
}

#[test]
fn only_editable_files_are_taken_and_the_student_is_told() {
    let desk = Desk::solved();
    fs::write(desk.file("bits", "main.c"), "not C at all").unwrap();
    fs::write(desk.file("bits", "board.h"), "nor this").unwrap();
    let result = desk.check("bits");
    assert_eq!(result.status, Status::Passed);
    assert!(result.notes[0].contains("Your main.c differs"));
}

#[test]
fn a_source_cannot_reach_the_solution() {
    let desk = Desk::solved();
    fs::write(
        desk.file("bits", "bits.c"),
        format!("#include {:?}\n", desk.in_course("solution/bits.c")),
    )
    .unwrap();
    let result = desk.check("bits");
    assert_fails_with(&result, &["bits.c:1"]);
    assert!(!super::failures(&result).contains("lowest bit"));
}

#[test]
fn a_students_text_cannot_steer_the_terminal() {
    let desk = Desk::solved();
    fs::write(desk.file("bits", "answers.yaml"), "table_bytes: \"\\e]0;title\\a\\e[2J\"\n")
        .unwrap();
    let output = desk.run(&["check", "bits"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    let shown = String::from_utf8(output.stdout).unwrap();
    assert!(
        shown.contains("title") && !shown.contains("\x1b]") && !shown.contains("\x1b[2J"),
        "{shown}"
    );
}

#[test]
fn a_fault_comes_with_its_line_and_the_catalogues_advice() {
    let desk = Desk::solved();
    fs::write(
        desk.file("bits", "bits.c"),
        "unsigned count_bits(unsigned v) {\n  __builtin_trap();\n}\n",
    )
    .unwrap();
    assert_fails_with(&desk.check("bits"), &["`count_bits` (bits.c:2)", "Why: ", "Fix: "]);
}

#[test]
fn build_shows_the_warnings_of_a_build_that_succeeds() {
    let desk = Desk::solved();
    replace(&desk.file("bits", "bits.c"), "return count;", "if (count) return count;");
    desk.run(&["build", "bits"])
        .assert()
        .success()
        .stdout(predicates::str::contains("does not return a value"));
}

#[test]
fn a_file_that_is_not_needed_may_be_empty() {
    let desk = Desk::solved();
    replace(&desk.in_course("exercise.yaml"), "editable: [", "editable: [main.c, ");
    replace(&desk.in_course("exercise.yaml"), "from_starter: [", "from_starter: [main.c, ");
    let both =
        ["main.c", "bits.c"].map(|name| fs::read_to_string(desk.file("bits", name)).unwrap());
    fs::write(desk.file("bits", "main.c"), both.concat()).unwrap();
    fs::write(desk.file("bits", "bits.c"), "").unwrap();
    assert_eq!(desk.check("bits").status, Status::Passed);
}

#[test]
fn in_a_class_a_file_that_was_not_changed_need_not_be_handed_in() {
    let desk = Desk::solved();
    replace(&desk.in_course("exercise.yaml"), "editable: [", "editable: [main.c, ");
    for student in ["ada", "bo"] {
        let folder = desk.home.path().join("class").join(student).join("bits");
        fs::create_dir_all(&folder).unwrap();
        for name in ["bits.c", "answers.yaml"] {
            fs::copy(desk.file("bits", name), folder.join(name)).unwrap();
        }
    }
    let graded = super::report_of(&mut desk.run(&["check", "../class"])).submissions;
    assert_eq!(graded[0].exercises[0].status, Status::Passed);
    assert_eq!(graded[0].notes, ["Not found, so taken from the starter: bits/main.c."]);
}

#[test]
fn an_overflow_is_not_blamed_on_what_either_linker_dropped() {
    let desk = Desk::solved();
    let arrays = "char dropped[900000];\nvolatile char used[600000];\nunsigned count_bits(unsigned v) { return used[v]; }\n";
    fs::write(desk.file("bits", "bits.c"), arrays).unwrap();
    let by_lld = desk.check("bits");
    replace(&desk.in_course("exercise.yaml"), "sources: [", "linker: gnu\n    sources: [");
    for result in [by_lld, desk.check("bits")] {
        assert_fails_with(&result, &["600,000  .bss     used"]);
        assert!(!super::failures(&result).contains("900,000"));
    }
}
