//! `bytelab run`.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use bytelab::firmware::Image;
use predicates::prelude::*;
use predicates::str::contains;
use serialport::{SerialPort, TTYPort};

use super::bench::{BOARDS, Bench, spawn_run};
use crate::support::bytelab;

#[test]
fn every_format_runs_and_tells_its_board() {
    for board in BOARDS {
        let (bench, folder) = (Bench::of(board, "waits.c"), tempfile::tempdir().unwrap());
        let image =
            Image { origin: bench.memory().flash.origin, bytes: bench.image.bytes().to_vec() };
        let saved_on_windows =
            format!("\u{feff}{}", image.to_hex().replace("\r\n", "\n").replace('\n', "\r\n"));
        for (name, bytes) in [
            ("é 1.elf", fs::read(&bench.elf).unwrap()),
            ("a.bin", image.bytes.clone()),
            ("a.uf2", image.to_uf2(bench.board.chip)),
            ("a.hex", saved_on_windows.into_bytes()),
        ] {
            let path = folder.path().join(name);
            fs::write(&path, bytes).unwrap();
            let run = bytelab().arg("run").arg(path).write_stdin("echo\nhello\x1b\n").assert();
            run.success()
                .stdout("hello\x1b\n")
                .stderr(contains("waiting for more input").and(contains("Deepest stack: ")));
        }
    }
}

#[test]
fn an_endless_blinker_ends_after_ten_seconds_unless_told_otherwise() {
    let elf = &Bench::of("pico", "waits.c").elf;
    let blink = |options: &[&str]| {
        bytelab()
            .arg("run")
            .arg(elf)
            .args(options)
            .write_stdin("blink-for-ever\n")
            .assert()
            .success()
    };
    blink(&[]).stdout("").stderr(
        contains("LED on")
            .count(10)
            .and(contains("Chip time: 10.000 s"))
            .and(contains("--seconds")),
    );
    blink(&["--seconds", "0.75"])
        .stderr(contains("s] LED off").count(1).and(contains("Chip time: 0.750 s")));
}

#[test]
fn a_fault_is_explained_and_the_status_is_1() {
    for board in BOARDS {
        let elf = &Bench::of(board, "faults.c").elf;
        let run = bytelab().arg("run").arg(elf).write_stdin("recurse\n900\n").assert();
        run.code(1).stderr(
            contains("ran into the data")
                .and(contains("in `recurse` (faults.c:"))
                .and(contains("Fix: ")),
        );
    }
}

#[test]
fn input_can_follow_output() {
    let elf = &Bench::of("esp32c6", "waits.c").elf;
    let mut child = spawn_run(elf, &[], Stdio::null());
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    for (sent, expected) in [("echo\none", b"one"), ("two", b"two")] {
        stdin.write_all(sent.as_bytes()).unwrap();
        let mut heard = [0; 3];
        stdout.read_exact(&mut heard).unwrap();
        assert_eq!(&heard, expected);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_file_that_cannot_run_is_refused_with_the_reason() {
    let elf = fs::read(&Bench::of("pico", "waits.c").elf).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let run = |bytes: &[u8], options: &[&str]| {
        let path = folder.path().join("firmware.bin");
        fs::write(&path, bytes).unwrap();
        bytelab().arg("run").arg(path).args(options).assert()
    };
    run(b"", &[]).code(2).stderr(contains("it is empty"));
    run(b"int main;", &[]).code(2).stderr(contains("--board"));
    run(b"int main;", &["--board", "pico"]).code(1).stderr(contains("CRC"));
    run(&elf[..200], &[]).code(2).stderr(contains("cannot run"));
    run(&elf, &["--board", "esp32c6"]).code(2).stderr(contains("use --board pico"));
    run(&elf, &["--seconds", "0"]).code(2).stderr(contains("above 0"));
    bytelab().args(["run", "no/such.elf"]).assert().code(2).stderr(contains("no/such.elf"));
    bytelab().args(["run", "no-such-lab"]).assert().code(2).stderr(contains("no-such-lab"));
    bytelab().arg("emulate").write_stdin("rubbish").assert().code(2);
}

#[test]
fn a_swift_trap_is_told_with_its_reason_and_line() {
    for board in BOARDS {
        let elf = &Bench::of(board, "Traps.swift").elf;
        let run = bytelab().arg("run").arg(elf).write_stdin([33, 200]).assert();
        let told = "Swift's reason: arithmetic overflow. It happened in `double` (Traps.swift:3)";
        run.code(1).stdout("B").stderr(contains(told));
    }
}

#[test]
fn a_terminal_gets_real_time_and_no_control_characters() {
    let elf = &Bench::of("pico", "waits.c").elf;
    let (mut terminal, other_end) = TTYPort::pair().unwrap();
    terminal.set_timeout(Duration::from_secs(120)).unwrap();
    let screen = File::options().write(true).open(other_end.name().unwrap()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_bytelab"));
    command.arg("run").arg(elf).args(["--seconds", "0.7"]);
    let started = Instant::now();
    let mut child =
        command.stdin(Stdio::piped()).stdout(screen).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"blink-listening\n\x1b[2J").unwrap();
    let mut shown = [0; 9];
    terminal.read_exact(&mut shown).unwrap();
    assert_eq!(&shown, br"\u{1b}[2J");
    assert!(child.wait().unwrap().success());
    assert!(started.elapsed() >= Duration::from_millis(700));
}
