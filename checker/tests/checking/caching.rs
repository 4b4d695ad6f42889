//! Work that must not be done twice, and verdicts that must not depend on it.

use std::fs;

use bytelab::toolchain::Tool;
use proptest::prelude::*;
use proptest::test_runner::{Config, TestRunner};

use super::{Desk, replace, report_of};
use crate::support::wrapper::Wrapper;
use crate::support::{seeded, seeds};

#[test]
fn only_what_an_edit_affects_is_done_again() {
    let (desk, cache) = (Desk::stock(), tempfile::tempdir().unwrap());
    let (swift, clang) =
        (Wrapper::around(Tool::SwiftFrontend, ""), Wrapper::around(Tool::Clang, ""));
    let compiles = || {
        let mut check = desk.run(&["check", "half-ram"]);
        check
            .envs([swift.variable(), clang.variable(), ("BYTELAB_CACHE", cache.path())])
            .assert()
            .success();
        let count = |tool: &Wrapper| {
            tool.take_calls()
                .iter()
                .filter(|call| call.contains("-c ") && !call.contains("probe"))
                .count()
        };
        (count(&swift), count(&clang))
    };
    desk.apply("half-ram", "solution");
    let cold = compiles();
    assert!(cold.0 == 4 && cold.1 > 10, "{cold:?}");
    assert_eq!(compiles(), (0, 0));

    replace(&desk.file("half-ram", "pico.ld"), "132K", "0x21000");
    assert_eq!(compiles(), (0, 0));
    replace(&desk.file("half-ram", "answers.yaml"), "why: c", "why: C");
    assert_eq!(compiles(), (0, 0));
    replace(&desk.file("half-ram", "Display.swift"), "let width = 320", "let width = 160 * 2");
    assert_eq!(compiles(), (2, 0));

    swift.rewrite("# a newer compiler");
    assert_eq!(compiles(), (4, 0));
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let (desk, cache) = (Desk::own_course(), tempfile::tempdir().unwrap());
    desk.apply("bits", "wrong/deleted-feature");
    let check = || report_of(desk.run(&["check"]).env("BYTELAB_CACHE", cache.path()));
    let cold = check();
    let entries =
        walkdir::WalkDir::new(cache.path().join("results")).into_iter().map(Result::unwrap);
    for (index, entry) in entries.filter(|entry| entry.file_type().is_file()).enumerate() {
        let mut bytes = fs::read(entry.path()).unwrap();
        let middle = bytes.len() / 2;
        if index % 2 == 0 {
            bytes.truncate(middle)
        } else {
            bytes[middle] ^= 0x10
        }
        fs::write(entry.path(), bytes).unwrap();
    }
    assert_eq!(check(), cold);
}

/// Edits to the student's files and to the course, each of which swaps one text for another and
/// back.
const EDITS: [(bool, &str, &str, &str); 10] = [
    (false, "bits.c", "value &= value - 1", "value >>= 1"),
    (false, "bits.c", "#include <stdint.h>", "#include \"board.h\""),
    (false, "bits.c", "return count;", "return count + missing();"),
    (false, "bits.c", "uint32_t count_bits", "uint23_t count_bits"),
    (false, "bits.c", "uint32_t count = 0", "uint32_t count = *(volatile int *)1"),
    (false, "answers.yaml", "65536", "32768"),
    (true, "starter/bits.c", "1 << 16", "1 << 15"),
    (true, "starter/main.c", "'\\n'", "'!'"),
    (true, "exercise.yaml", "of: ram, at_most: 1023", "of: flash, at_most: 900"),
    (true, "cases.json", "\"output\": \"2\\n\"", "\"output\": \"3\\n\""),
];

#[test]
fn a_cached_verdict_equals_a_cold_one_after_any_edits() {
    let config = Config { max_shrink_iters: 0, ..seeded(seeds(8)) };
    let sequences = prop::collection::vec(0..EDITS.len(), 5);
    let agree = |edits: Vec<usize>| {
        let desk = Desk::solved();
        for (is_courses, file, one, other) in edits.into_iter().map(|edit| EDITS[edit]) {
            let path = if is_courses { desk.in_course(file) } else { desk.file("bits", file) };
            let is_swapped = fs::read_to_string(&path).unwrap().contains(other);
            if is_swapped {
                replace(&path, other, one)
            } else {
                replace(&path, one, other)
            }
            let (check, empty) =
                (|| desk.run(&["check", "--board", "pico"]), tempfile::tempdir().unwrap());
            prop_assert_eq!(
                report_of(&mut check()),
                report_of(check().env("BYTELAB_CACHE", empty.path()))
            );
        }
        Ok(())
    };
    TestRunner::new(config).run(&sequences, agree).unwrap();
}
