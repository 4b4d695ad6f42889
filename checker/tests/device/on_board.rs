//! `bytelab check --port`.

use std::fs;

use super::bench::{Bench, INFO, PICO, PROBE};
use super::board::{FakeBoard, Seen};
use crate::support::text::{assert_has, read};

/// Two short cases, and one that is many times longer than a receive queue.
const CASES: usize = 3;

fn bench() -> Bench {
    let bench = Bench::new();
    let spec = bench.desk.source("first").join("exercise.yaml");
    fs::write(&spec, read(&spec).replace("count: 6", "count: 1")).unwrap();
    bench.desk.run(&["course", "cases", "first"]).success();
    bench
}

#[track_caller]
fn assert_passed(seen: &Seen) {
    assert_eq!(seen.code, Some(0), "{}\n{}", seen.stdout, seen.stderr);
    assert_has(&seen.stdout, &["from 3 runs of the board on /dev/", "by the emulator: LED timing"]);
    assert!(seen.backlog <= 32, "a Pico's queue would have overrun: {}", seen.backlog);
}

#[test]
fn a_pico_is_written_again_for_each_case() {
    let bench = bench();
    fs::write(bench.drives[0].join(INFO), PICO).unwrap();
    let seen = FakeBoard::new(&bench, "pico").check(&[]);
    assert_passed(&seen);
    assert_eq!((seen.starts, seen.stderr.matches("hold BOOTSEL").count()), (CASES, CASES - 1));
}

#[test]
fn a_probe_or_a_reset_wire_restarts_a_pico_without_help() {
    let bench = bench();
    let mut board = FakeBoard::new(&bench, "pico");
    bench.tool_says("probe-rs", PROBE);
    let seen = board.check(&[]);
    assert_passed(&seen);
    assert_eq!(seen.starts, CASES);

    fs::write(bench.drives[0].join(INFO), PICO).unwrap();
    board.has_modem_lines = true;
    board.greeting.clear();
    let seen = board.check(&["--rts-reset"]);
    assert_passed(&seen);
    assert!(seen.starts == 1 + CASES && !seen.stderr.contains("BOOTSEL"), "{}", seen.stderr);
}

#[test]
fn a_c6_is_written_once_and_its_banner_is_not_taken_for_output() {
    let bench = bench();
    let mut board = FakeBoard::new(&bench, "esp32c6");
    let by_hand = board.check(&[]);
    assert_passed(&by_hand);
    assert_eq!(by_hand.stderr.matches("Tap the board's RESET").count(), CASES);
    assert_eq!(bench.commands().len(), 1);

    board.has_modem_lines = true;
    let by_wire = board.check(&["--format", "json"]);
    assert_passed(&by_wire);
    assert_eq!(by_wire.starts, CASES);
    let report: serde_json::Value = serde_json::from_str(&by_wire.stdout).unwrap();
    assert!(report["submissions"][0]["exercises"][0]["score"].is_null());
}

#[test]
fn the_boards_output_is_what_counts_and_is_never_cached() {
    let bench = bench();
    let mut board = FakeBoard::new(&bench, "esp32c6");
    bench.run(&["check"]).success();
    board.wire =
        |bytes| bytes.into_iter().map(|byte| if byte == b'2' { b'7' } else { byte }).collect();
    let seen = board.check(&[]);
    assert_eq!(seen.code, Some(1), "{}", seen.stderr);
    assert_has(&seen.stdout, &[r#"expected "2\n" printed "7\n""#, "other than the emulator did"]);
    bench.run(&["check", "--board", "esp32c6"]).success();
}

#[test]
fn trouble_with_the_board_is_an_error_and_no_failure() {
    let bench = bench();
    let is_error = |seen: Seen, words: &[&str]| {
        assert_eq!(seen.code, Some(2), "{}", seen.stdout);
        assert!(!seen.stdout.contains("FAIL"));
        assert_has(&seen.stdout, words);
    };
    let mut pico = FakeBoard::new(&bench, "pico");
    is_error(pico.check(&[]), &["no Pico was found"]);
    bench.tool_says("probe-rs", PROBE);
    is_error(pico.check(&["--rts-reset"]), &["no RTS line"]);
    pico.wire = |_| Vec::new();
    is_error(pico.check(&[]), &["nothing came from", "GP0"]);

    let mut c6 = FakeBoard::new(&bench, "esp32c6");
    c6.greeting = b"rst:0x1 (POWERON),boot:0x4 (DOWNLOAD(USB/UART0/SDIO_FEI_FEO))\r\n".into();
    is_error(c6.check(&[]), &["download mode"]);
    for port in ["/no/such", "README.md"] {
        assert_has(
            &bench.refusal(&["check", "-b", "pico", "--port", port]),
            &["cannot use the port"],
        );
    }
}

#[test]
fn firmware_that_faults_in_the_emulator_stays_off_the_board() {
    let bench = bench();
    bench.desk.save(
        "first",
        "bits.c",
        "unsigned count_bits(unsigned value) { __builtin_trap(); }\n",
    );
    let seen = FakeBoard::new(&bench, "esp32c6").check(&[]);
    assert_eq!(seen.code, Some(1));
    assert_has(&seen.stdout, &["Nothing ran on the board"]);
    assert!(bench.commands().is_empty());
}

#[test]
fn a_program_that_never_ends_is_heard_for_a_while_and_one_that_only_blinks_is_flashed() {
    let bench = Bench::new();
    let source = bench.desk.source("first");
    let main = r#"
        #include "board.h"
        uint32_t count_bits(uint32_t value);
        int main(void) {
          for (uint32_t turn = 1;; turn ^= 1) {
            led_set(count_bits(turn));
            serial_write_text("tick\n");
            timer_sleep_ms(100);
          }
        }"#;
    fs::write(source.join("starter/main.c"), main).unwrap();
    let spec = read(&source.join("exercise.yaml"));
    let check_with = |claim: &str| {
        let changed = spec.replace("prints: { cases: numbers }", claim);
        fs::write(source.join("exercise.yaml"), changed).unwrap();
        let seen = FakeBoard::new(&bench, "esp32c6").check(&[]);
        assert_eq!(
            (seen.code, bench.commands().len()),
            (Some(0), 1),
            "{}{}",
            seen.stdout,
            seen.stderr
        );
        seen.stdout
    };
    let heard = check_with(r#"says: { output: "tick\ntick\n", after_ms: 150 }"#);
    assert_has(&heard, &["from 1 run of the board"]);
    let flashed = check_with("blinks: { pattern_ms: [100, 100], rounds: 2, within_percent: 10 }");
    assert_has(&flashed, &["the board judged nothing. It was only flashed."]);
}
