//! `answers.yaml`, as people type it.

use std::fs;

use bytelab::report::Status;

use super::{Desk, assert_fails_with, failures};

fn answered(desk: &Desk, id: &str, answers: &str) -> bytelab::report::ExerciseResult {
    fs::write(desk.file(id, "answers.yaml"), answers).unwrap();
    desk.check(id)
}

#[test]
fn spellings_of_one_answer_all_pass() {
    let desk = Desk::solved();
    for typed in [
        "65,536",
        "65536 bytes",
        "0x10000",
        "64K",
        "'65536'",
        "“65 536”",
        "\u{a0}65536 # measured",
        "\n  Pico: 65536\n  ESP32-C6: 64 KiB",
    ] {
        let result = answered(&desk, "bits", &format!("table_bytes: {typed}\n"));
        assert_eq!(result.status, Status::Passed, "{typed}: {}", failures(&result));
    }
}

#[test]
fn a_sheet_need_not_be_strict_yaml() {
    let desk = Desk::solved();
    for sheet in [
        "table_bytes:65536\n",
        "table_bytes:\n\tpico:\t65536\n\tesp32c6: 65536\n",
        "```yaml\ntable_bytes: 65536\n```\n",
        "Table bytes : `65536`\r",
        "table_bytes:\n  pico:65536\n  esp32c6:64K\n",
        "table_bytes:\n  pico: &same 65536\n  esp32c6: *same\n",
    ] {
        let result = answered(&desk, "bits", sheet);
        assert_eq!(result.status, Status::Passed, "{sheet}: {}", failures(&result));
    }
}

#[test]
fn a_choice_may_come_with_its_text() {
    let desk = Desk::with_a_choice();
    for (typed, status) in [
        ("why:b", Status::Passed),
        ("why: (b) It needs no table: a loop will do.", Status::Passed),
        ("why: B: it needs no table", Status::Passed),
        ("why:\n  b: it needs no table", Status::Passed),
        ("why: (a) It needs no table", Status::Failed),
        ("why: (b) this, or (c) that", Status::Failed),
    ] {
        let result = answered(&desk, "bits", &format!("table_bytes: 64K\n{typed}\n"));
        assert_eq!(result.status, status, "{typed}: {}", failures(&result));
    }
}

#[test]
fn a_sheet_that_aliases_would_blow_up_is_refused() {
    let desk = Desk::solved();
    let digits = "1".repeat(16_000);
    for sheet in [
        format!("a: &a [{}]\nb: &b [{}]\n", "x,".repeat(8000), "*a,".repeat(5000)),
        format!("a: &a 0.{digits}\nb: &b [{}]\nc: [{}]\n", "*a,".repeat(300), "*b,".repeat(300)),
    ] {
        assert_fails_with(&answered(&desk, "bits", &sheet), &["aliases", "Write each answer out"]);
    }
}

#[test]
fn a_slip_is_named_with_its_line() {
    let desk = Desk::solved();
    for (typed, says) in [
        ("# a comment\ntable_byte: 65536\n", "Is `table_byte`, at answers.yaml:2, a slip"),
        ("\ntable_bytes 65536\nwhy: b\n", "this cannot be read"),
        ("table_bytes: 1\ntable_bytes: 65536\n", "Give each key once"),
        ("table_bytes: [65536\n", "this cannot be read"),
        ("table_bytes: 65.536\n", "decimals or thousands"),
        ("table_bytes: 00010000\n", "put 0x before it"),
        ("table_bytes: {pico: 65,536, esp32c6: 65,536}\n", "this cannot be read"),
        ("table_bytes:\n  pico: 65536\n  esp32c3: 65536\n", "Did you mean `esp32c6`?"),
        ("table_bytes:\n  pico: 65536\n", "no answer yet for the esp32c6"),
        ("table_bytes: [1, 65536]\n", "takes a single value"),
    ] {
        assert_fails_with(&answered(&desk, "bits", typed), &[says]);
    }
}

#[test]
fn a_wrong_answer_is_told_how_to_measure_and_not_the_value() {
    let desk = Desk::solved();
    let result = answered(&desk, "bits", "table_bytes: 65535\n");
    assert_fails_with(&result, &["answers.yaml:1", "llvm-nm"]);
    assert!(!failures(&result).contains("536"));
}

#[test]
fn picking_every_option_earns_nothing() {
    let desk = Desk::with_a_choice();
    let result = answered(&desk, "bits", "table_bytes: 64K\nwhy: [a, b, c]\n");
    assert_fails_with(&result, &["takes one option only"]);
}

#[test]
fn a_tie_for_last_place_may_be_broken_any_way() {
    let desk = Desk::own_course();
    let spec = "title: Ties\norder: 1\nminutes: 1\neditable: [answers.yaml]\nbuilds: {yours: {sources: [Main.swift]}}\n\
        questions: {top: {how: Look., expect: {grouping: 3}}}\n\
        checks: {top: {claim: grouped, that: [{answers: [top]}]}}\n\
        goals: [{title: Group, points: 1, checks: [top]}]\n";
    // Four bodies of one size, which their constants keep from being merged.
    let calls = "Serial.write(decimal: T.key &+ 0x1234_0000)\n".repeat(60);
    let types = (1..=4)
        .map(|n| format!("enum K{n}: Keyed {{ static var key: UInt32 {{ {} }} }}\n", n * 4099));
    let main = format!(
        "protocol Keyed {{ static var key: UInt32 {{ get }} }}\n{}\
         @inline(never) func left<T: Keyed>(_: T.Type) {{ {calls} }}\n\
         @inline(never) func right<T: Keyed>(_: T.Type) {{ {calls} }}\n\
         @_cdecl(\"main\") func main() -> Int32 {{ left(K1.self); left(K2.self); right(K3.self); \
         right(K4.self); return 0 }}\n",
        types.collect::<String>()
    );
    for folder in ["solution", "also-right", "wrong"] {
        fs::remove_dir_all(desk.in_course(folder)).unwrap();
    }
    let spec = spec.replace(
        "[Main.swift]",
        "[Main.swift], flags: {swift: {add: [-Xfrontend -disable-llvm-optzns]}}",
    );
    fs::write(desk.in_course("exercise.yaml"), spec).unwrap();
    fs::write(desk.in_course("starter/Main.swift"), main).unwrap();
    for (typed, status) in [
        ("{left: 2}", Status::Passed),
        ("{right: 2, left: 1}", Status::Passed),
        ("{left: 2, right: 2}", Status::Failed),
        ("{left: 1}", Status::Failed),
        ("{left: 3}", Status::Failed),
    ] {
        let result = answered(&desk, "bits", &format!("top: {typed}\n"));
        assert_eq!(result.status, status, "{typed}: {} {:?}", failures(&result), result.error);
    }
}

#[test]
fn a_hexadecimal_word_is_read_and_echoed_as_it_was_typed() {
    let desk = Desk::solved();
    super::replace(&desk.in_course("exercise.yaml"), "{ symbol_size: bits_in }", "{ end_of: ram }");
    fs::remove_dir_all(desk.in_course("solution")).unwrap();
    let result = answered(&desk, "bits", "table_bytes: {pico: 20042000, esp32c6: 0x40880000}\n");
    assert_eq!(result.status, Status::Passed, "{}", failures(&result));
    // In decimal this is 20042000, which must not then be read as hexadecimal.
    let result = answered(&desk, "bits", "table_bytes: {pico: 0x131D110, esp32c6: 0x40880000}\n");
    assert_fails_with(&result, &["is not 0x131D110"]);
}

#[test]
fn a_section_is_named_with_or_without_its_dot() {
    let desk = Desk::solved();
    let spec = desk.in_course("exercise.yaml");
    let number = regex::Regex::new(r"number:.*").unwrap();
    let asked = fs::read_to_string(&spec).unwrap();
    fs::write(&spec, &*number.replace(&asked, "section_of: bits_in")).unwrap();
    fs::remove_dir_all(desk.in_course("solution")).unwrap();
    for typed in [".bss", "bss"] {
        let result = answered(&desk, "bits", &format!("table_bytes: {typed}\n"));
        assert_eq!(result.status, Status::Passed, "{}", failures(&result));
    }
    assert_fails_with(&answered(&desk, "bits", "table_bytes: .data\n"), &["is not .data"]);
}
