//! A broken tool is an error: never a pass, never a zero, and never remembered.

use std::fs;

use bytelab::report::Status;
use bytelab::toolchain::Tool;
use predicates::str::contains;

use super::{Desk, assert_fails_with, replace, result_of};
use crate::support::text::assert_has;
use crate::support::wrapper::Wrapper;

#[test]
fn a_compiler_that_hangs_or_crashes_on_anything_is_an_error() {
    let desk = Desk::solved();
    for (misdeed, says) in [
        ("sleep 600", "was stopped"),
        ("kill -SEGV $$", "crashed"),
        ("exit 0", "wrote no output"),
        ("exit 1", "status 1"),
    ] {
        let clang = Wrapper::around(Tool::Clang, &format!("[ -e bits.c ] && {misdeed}"));
        for _ in ["first", "again, in case it was cached"] {
            let mut check = desk.run(&["check", "bits", "--board", "pico"]);
            let result = result_of(check.envs([clang.variable()]).env("BYTELAB_TIME_LIMIT", "2"));
            assert_eq!((result.status, result.score), (Status::Error, None), "{misdeed}");
            let error = result.error.unwrap();
            assert!(
                error.contains(says)
                    && error.contains("bits.c")
                    && error.contains("bytelab doctor"),
                "{error}"
            );
            assert!(clang.take_calls().iter().any(|call| call.contains("bits.c")));
            if misdeed.starts_with("sleep") {
                break;
            }
        }
    }
}

#[test]
fn a_source_that_exhausts_a_sound_compiler_fails_and_is_marked_for_review() {
    let desk = Desk::solved();
    fs::write(desk.file("bits", "bits.c"), "char huge[1 << 28] = {1};\n").unwrap();
    let result = desk.check("bits");
    assert_fails_with(&result, &["clang was stopped", "bits.c", "copes with the starter"]);
    assert_eq!((result.score, result.review.is_some()), (Some(0), true));
}

#[test]
fn a_missing_toolchain_blocks_only_its_own_exercises() {
    let (desk, nothing) = (Desk::stock(), tempfile::tempdir().unwrap());
    desk.apply("half-ram", "solution");
    desk.run(&["check", "half-ram"]).env("BYTELAB_RUST", nothing.path()).assert().success();
    let mut without_swift = desk.run(&["check", "half-ram"]);
    without_swift
        .env("BYTELAB_SWIFT", nothing.path())
        .assert()
        .code(2)
        .stdout(contains("BYTELAB_SWIFT"));
    assert_eq!(result_of(&mut without_swift).score, None);
}

#[test]
fn under_an_unverified_compiler_a_failure_counts_only_if_the_solution_passes() {
    // A new course is verified with no compiler at all.
    let desk = Desk::own_course();
    desk.apply("bits", "wrong/deleted-feature");
    assert_eq!(desk.check("bits").status, Status::Failed);

    desk.apply("bits", "solution");
    // Each board has a GCC of its own, and their versions need not be the same.
    replace(
        &desk.in_course("exercise.yaml"),
        "sources: [main.c, bits.c]",
        "sources: [main.c, bits.c]\n    compiler: gcc",
    );
    replace(&desk.in_course("exercise.yaml"), "of: ram, at_most: 1023", "of: flash, at_most: 10");
    let result = desk.check("bits");
    assert_eq!((result.status, result.score), (Status::Error, None));
    assert!(result.error.unwrap().contains("does not count"));

    let used = super::report_of(&mut desk.run(&["check", "bits"])).toolchains;
    assert!(used.contains_key("arm-none-eabi-gcc") && used.contains_key("riscv64-unknown-elf-gcc"));
    let lists = used.iter().map(|(name, version)| format!("  {name}: [{version}]\n"));
    let verified = format!("verified_with:\n{}boards:", lists.collect::<String>());
    replace(&desk.course().join("course.yaml"), "boards:", &verified);
    assert_eq!(desk.check("bits").status, Status::Failed);
}

#[test]
fn a_measured_answer_from_another_compiler_is_marked_for_review() {
    let desk = Desk::stock();
    desk.apply("half-ram", "wrong/pasted-error");
    assert_eq!(desk.check("half-ram").review, None);
    fs::write(
        desk.root().join(".bytelab/workspace.json"),
        r#"{"format":1,"toolchains":{"swift":"9.9"}}"#,
    )
    .unwrap();
    assert!(desk.check("half-ram").review.unwrap().contains("swift 9.9"));
    desk.apply("half-ram", "wrong/still-too-large");
    assert_eq!(desk.check("half-ram").review, None);
}

#[test]
fn a_flat_buffer_that_is_too_slow_for_the_compiler_gets_its_cure_and_no_zero() {
    let desk = Desk::stock();
    desk.apply("half-ram", "solution");
    let display = desk.file("half-ram", "Display.swift");
    let check = |slow_on: &str| {
        let spin = format!("grep -qs '{slow_on}' Display.swift && while :; do :; done");
        let swift = Wrapper::around(Tool::SwiftFrontend, &spin);
        let mut check = desk.run(&["check", "half-ram", "--board", "pico"]);
        result_of(check.envs([swift.variable()]).env("BYTELAB_TIME_LIMIT", "3"))
    };
    let flat = "var spare = InlineArray<76800, UInt8>(repeating: 0) // SLOW\n";
    fs::write(&display, flat.to_owned() + &fs::read_to_string(&display).unwrap()).unwrap();
    let error = check("<76800").error.unwrap();
    assert_has(&error, &["Display.swift:1", "square", "InlineArray<240, InlineArray<320, UInt8>>"]);

    // Where the array is not the cause, it is no excuse.
    assert_eq!(check("SLOW").status, Status::Failed);
}
