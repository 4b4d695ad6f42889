//! Each word of the vocabulary, once true and once false of one program.

use std::fs;

use bytelab::report::CheckStatus;

use super::Desk;
use crate::support::COURSE;

const PROGRAM: &str = r#"
#include "board.h"
const uint32_t table[8] = {1, 2, 3};
uint32_t counter = 5, zeros[100];
__attribute__((section(".stray"))) const uint32_t stray = 9;
__attribute__((weak, noinline)) void helper(void) { zeros[counter % 100] = table[counter % 8]; }
__attribute__((noinline)) void deep(void) { volatile char frame[600]; frame[counter] = 1; }
int main(void) {
    helper();
    deep();
    uint8_t command = serial_read_byte();
    if (command == 't') __builtin_trap();
    if (command == 'a') serial_write_hex((uintptr_t)&stray);
    while (command == 'b') { led_set(true); timer_sleep_ms(100); led_set(false); timer_sleep_ms(300); }
    serial_write_text("!");
    return 0;
}
"#;

/// A true claim, a false one, and words from the false one's message.
const CLAIMS: [(&str, &str, &str); 28] = [
    ("links", "{fails: link}", "but it links"),
    ("compiles", "{fails: compile}", "but it links"),
    ("fits_chip", "no_orphans", ".stray from bits.o"),
    ("{has_rule: .vectors}", "{has_rule: .stray}", "No rule of the script matches .stray"),
    ("{measure: {of: ram, at_most: 404}}", "{measure: {of: ram, at_most: 403}}", "zeros"),
    (
        "{measure: {of: {section_size: .bss}, equals: 400}}",
        "{measure: {of: {section_size: .none}, at_least: 1}}",
        "is 0 bytes",
    ),
    (
        "{measure: {of: flash, at_most: 99, percent_of: {build: slow}}}",
        "{measure: {of: flash, at_least: 100, percent_of: {build: slow}}}",
        "the build `slow`",
    ),
    (
        "{measure: {of: {symbol_address: _sidata}, minus: {of: {symbol_load_address: counter}}, \
         equals: 0}}",
        "{measure: {of: {section_load_address: .data}, minus: {of: {section_address: .data}}, \
         equals: 0}}",
        "load address of .data",
    ),
    (
        "{measure: {of: {symbol_size: table}, equals: 32}}",
        "{measure: {of: {symbol_size: table}, equals: 31, secret: true}}",
        "table must be 31 bytes",
    ),
    (
        "{measure: {of: {symbol_count: 'serial_write_*'}, equals: 3}}",
        "{measure: {of: {symbol_count: 'serial_*'}, at_most: 1}}",
        "number of symbols",
    ),
    (
        "{measure: {of: {stack: one}, at_least: 600, at_most: 700}}",
        "{measure: {of: {stack: one}, at_most: 599}}",
        "deepest stack",
    ),
    (
        "{measure: {of: {image_size: uf2}, at_least: 200, percent_of: {of: {image_size: bin}}}}",
        "{measure: {of: {image_word: 0}, equals: 0}}",
        "word at offset 0x0",
    ),
    (
        "{measure: {of: {section_address: .boot}, minus: {of: {start_of: flash}}, equals: 0}}",
        "{measure: {of: {region_length: RAM}, at_most: 1}}",
        "region RAM",
    ),
    (
        "{section: {name: .data, in: ram, stored_in_flash: true}}",
        "{section: {name: .text, in: ram}}",
        "must lie in",
    ),
    (
        "{section: {name: .bss, stored_in_flash: false}}",
        "{section: {name: .nowhere}}",
        "has no section",
    ),
    (
        "{symbol: {name: table, in: flash, section: .rodata, aligned_to: 4}}",
        "{symbol: {name: counter, section: '.rodata*'}}",
        "is in .data",
    ),
    (
        "{symbol: {name: =helper, weak: true}}",
        "{symbol: {name: =deep, weak: true}}",
        "deep is an ordinary",
    ),
    ("{symbol: {name: main, object: bits.o}}", "{symbol: {name: helpr}}", "The nearest is helper"),
    (
        "{symbol: {name: counter, stored_in_flash: true}}",
        "{symbol: {name: zeros, stored_in_flash: true}}",
        "holds no bytes",
    ),
    ("{absent: {names: [free, '*alloc*']}}", "{absent: {names: [free or table]}}", "-> table"),
    (
        "{undefined: {names: [led_set], object: bits.o}}",
        "{undefined: {names: [deep], object: bits.o}}",
        "defines deep itself",
    ),
    ("{reaches: {from: main, to: zeros}}", "{reaches: {from: deep, to: zeros}}", "No chain"),
    (
        "{never_reaches: {from: deep, to: table}}",
        "{never_reaches: {from: main, to: table}}",
        "-> helper",
    ),
    (
        "{prints: {cases: one, calls: [deep], never_calls: [led_set]}}",
        "{prints: {cases: one, never_calls: [deep]}}",
        "deep is called",
    ),
    (
        "{prints: {cases: one}}",
        "{prints: {cases: one, ram_limit: 1024}}",
        "beyond the first 1,024 bytes",
    ),
    (
        "{says: {input: a, output: '{&stray}!'}}",
        "{says: {input: a, output: '{&table}!'}}",
        "differs",
    ),
    (
        "{blinks: {input: b, pattern_ms: [100, 300], rounds: 3, within_percent: 3}}",
        "{blinks: {input: b, pattern_ms: [100, 280], rounds: 3, within_percent: 3}}",
        "should be 280 ms",
    ),
    (
        "{faults: {kind: trap, input: t}}",
        "{faults: {kind: trap, input: x}}",
        "should stop with a fault: \"The program stopped itself, because a run-time check failed\". \
         Instead: The core sleeps or spins for ever",
    ),
];

#[test]
fn every_claim_can_hold_and_can_fail() {
    let desk = Desk::own_course();
    let pairs = CLAIMS.iter().enumerate().flat_map(|(at, (holds, fails, _))| {
        [(format!("true{at}"), holds), (format!("false{at}"), fails)]
    });
    let (ids, checks): (Vec<String>, String) = pairs
        .map(|(id, claim)| (id.clone(), format!("  {id}: {{claim: {id}, that: [{claim}]}}\n")))
        .unzip();
    let spec = format!(
        "title: Claims\norder: 1\nminutes: 1\neditable: [bits.c]\ncases: {{one: {{fixed: [x]}}}}\n\
         builds:\n  \
         yours: {{sources: [bits.c], flags: {{link: {{add: [--orphan-handling=warn]}}}}}}\n  \
         slow: {{like: yours, flags: {{c: {{add: [-O0]}}}}}}\n\
         checks:\n{checks}goals: [{{title: All, points: 1, checks: [{}]}}]\n",
        ids.join(", ")
    );
    fs::write(desk.in_course("exercise.yaml"), spec).unwrap();
    fs::remove_file(desk.in_course("solution/answers.yaml")).unwrap();
    for file in [desk.in_course("solution/bits.c"), desk.file("bits", "bits.c")] {
        fs::write(file, PROGRAM).unwrap();
    }
    desk.run(&["course", "cases"]).assert().success();
    fs::remove_dir_all(desk.in_course("solution")).unwrap();

    let result = desk.check("bits");
    assert_eq!((&result.error, result.checks.len()), (&None, CLAIMS.len() * 4));
    for check in &result.checks {
        match check.id.strip_prefix("false") {
            Some(at) => {
                let says = CLAIMS[at.parse::<usize>().unwrap()].2;
                assert!(
                    check.status == CheckStatus::Failed && check.message.contains(says),
                    "{says}: {check:?}"
                );
            }
            None => assert_eq!(check.status, CheckStatus::Passed, "{check:?}"),
        }
    }
}

#[test]
fn the_led_is_judged_on_drawn_cases() {
    let desk = Desk::stock();
    desk.apply("blink", "solution");
    // Right for every fixed case, and wrong for most codes from 50 to 89.
    let source = desk.file("blink", "Blink.swift");
    let misread = "enum Misread { static func code() -> UInt32 { let code = serial_read_decimal(); \
        return (50..<90).contains(code) && code != 68 ? code + 1 : code } }";
    super::replace(&source, "Serial.readDecimal()", "Misread.code()");
    fs::write(&source, fs::read_to_string(&source).unwrap() + misread).unwrap();
    super::assert_fails_with(&desk.check("blink"), &["the LED stays", "It should be"]);
}

#[test]
fn a_missed_budget_counts_the_bytes_that_no_symbol_has() {
    let desk = Desk::solved();
    super::replace(&desk.in_course("exercise.yaml"), ", secret: true", "");
    let nameless = "__asm__(\".section .bss.pad, \\\"awR\\\", %nobits\\n.space 5000\\n.text\");\n";
    let source = desk.file("bits", "bits.c");
    fs::write(&source, fs::read_to_string(&source).unwrap() + nameless).unwrap();
    super::assert_fails_with(&desk.check("bits"), &["5,000  .bss     (no symbol"]);
}

#[test]
fn a_set_of_cases_can_have_its_own_instruction_limit() {
    let desk = Desk::solved();
    super::replace(
        &desk.in_course("exercise.yaml"),
        "count: 6",
        "count: 6\n    max_instructions: 200000",
    );
    desk.run(&["course", "cases"]).assert().success();
    assert_eq!(desk.check("bits").status, bytelab::report::Status::Passed);
    let dawdling = "for (volatile int turn = 0; turn < 100000; turn++) {} return count;";
    super::replace(&desk.file("bits", "bits.c"), "return count;", dawdling);
    super::assert_fails_with(&desk.check("bits"), &["used up its instructions"]);
}

#[test]
fn the_boards_script_is_a_copy_however_it_is_dressed_or_split() {
    let desk = Desk::stock();
    desk.apply("memory-map", "solution");
    let given = COURSE.boards[0].files["sections.ld"].text();
    let dressed = given[..given.find("/DISCARD/").unwrap()]
        .replace("  .text :", "/* mine */ .code :")
        .replace('\n', "\n\n\t")
        + "}";
    let layout = desk.file("memory-map", "layout.ld");
    fs::write(&layout, &dressed).unwrap();
    super::assert_fails_with(&desk.check("memory-map"), &["is the board's sections.ld"]);

    let (first, second) = dressed.split_at(dressed.find(".got :").unwrap());
    fs::write(&layout, format!("SECTIONS {{ {second}")).unwrap();
    for script in ["pico.ld", "esp32c6.ld"] {
        super::replace(&desk.file("memory-map", script), "INCLUDE", &format!("{first} }} INCLUDE"));
    }
    let result = desk.check("memory-map");
    super::assert_fails_with(&result, &["is the board's sections.ld"]);
    assert_eq!(result.score, Some(0));
}

#[test]
fn an_overflow_is_not_told_to_someone_who_is_asked_for_it() {
    let desk = Desk::stock();
    desk.apply("half-ram", "wrong/still-too-large");
    fs::write(desk.file("half-ram", "answers.yaml"), "short_by: 1\n").unwrap();
    let result = desk.check("half-ram");
    super::assert_fails_with(&result, &["does not fit in RAM on the esp32c6"]);
    let figure = regex::Regex::new("[0-9],?[0-9]{3}").unwrap();
    assert!(!figure.is_match(&super::failures(&result)), "{}", super::failures(&result));
}

#[test]
fn a_vendors_script_links_by_hand_too() {
    let desk = Desk::stock();
    desk.apply("memory-map", "also-right/vendors-habits");
    desk.run(&["build", "memory-map", "--board", "esp32c6"]).assert().success();
    let folder = desk.file("memory-map", "build/esp32c6/yours");
    let linked = fs::read(folder.join("firmware.elf")).unwrap();
    let script = r#"eval "$("$0" env)" && tail -n 1 build.sh | sh"#;
    fs::remove_file(folder.join("firmware.elf")).unwrap();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_bytelab")]).env("SHELL", "sh");
    shell.current_dir(&folder).assert().success();
    assert!(fs::read(folder.join("firmware.elf")).unwrap() == linked);
}
