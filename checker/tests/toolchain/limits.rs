//! Each limit, and telling limits from crashes and from ordinary errors.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;
use std::time::Duration;

use bytelab::toolchain::{Ending, Finished, Invocation, Limit, Limits, Tool, trusted};

use super::{Bench, arguments, bash, program, text};
use crate::support::wrapper::Wrapper;

const MIB: u64 = 1 << 20;

fn compile(tool: Tool, file: &str, source: &str, limits: Limits) -> Finished {
    let compile = if tool == Tool::Rustc { "" } else { "-c" };
    let args = arguments(tool, &format!("{compile} {file} -o out"));
    Bench::with(&[(file, source)]).run_within(limits, &program(tool), &args)
}

#[track_caller]
fn assert_ends(tool: Tool, file: &str, source: &str, limits: Limits, ending: Ending) {
    let finished = compile(tool, file, source, limits);
    assert_eq!(finished.ending, ending, "{tool:?}: {}", text(&finished.stderr));
}

/// A refused allocation, or a limit behind a driver, may show only in words, which are no evidence of how a run ended.
#[track_caller]
fn assert_stops(tool: Tool, file: &str, source: &str, limits: Limits, words: &str) {
    let finished = compile(tool, file, source, limits);
    let said = text(&finished.stderr);
    assert!(!finished.succeeded() && said.contains(words), "{tool:?}: {said}");
}

/// C whose preprocessing takes 10^9 steps, each leaving `leaf` behind.
fn macro_bomb(leaf: &str) -> String {
    let level = |n: u32| format!("#define A{n} {}\n", format!("A{} ", n - 1).repeat(10));
    format!(
        "#define A0 {leaf}\n{}#define SAME(x) x\nint a[] = {{ SAME(A9) }};",
        String::from_iter((1..10).map(level))
    )
}

#[test]
fn processor_time_is_limited_also_behind_a_driver() {
    let limits = Limits { cpu: Duration::from_secs(1), memory: 8192 * MIB, ..Limits::default() };
    let over = Ending::OverLimit(Limit::Cpu);
    assert_ends(Tool::Gcc, "a.c", &macro_bomb(""), limits, over);
    assert_ends(Tool::Clang, "a.c", &macro_bomb(""), limits, over);
    let endless = "#![no_std]\n#![allow(long_running_const_eval)]\npub static A: u8 = loop {};";
    assert_ends(Tool::Rustc, "a.rs", endless, limits, over);
    // Without a limit the type checker gives up on this only after many seconds.
    let sum = "a + 1 + -2 * b + 3 - c + 4 * -5 + ".repeat(4);
    let slow = format!(
        "func f(a: Int8, b: UInt16, c: Int32) {{\n{}}}",
        format!("_ = {sum}6\n").repeat(40)
    );
    assert_ends(Tool::Swiftc, "a.swift", &slow, limits, over);
    let stubborn = Bench::with(&[]).shell(limits, "trap '' XCPU; while :; do :; done");
    assert_eq!(stubborn.ending, over);
}

#[test]
fn memory_is_limited() {
    let limits = Limits { memory: 128 * MIB, ..Limits::default() };
    assert_stops(Tool::Gcc, "a.c", &macro_bomb("1,"), limits, "memory");
    assert_stops(Tool::Clang, "a.c", &macro_bomb("1,"), limits, "memory");
    assert_stops(Tool::Gcc, "a.S", ".rept 1000000000\nnop\n.endr\n", limits, "memory");
    let huge = "public let a = InlineArray<100_000_000, UInt8>(repeating: 1)";
    let roomier = Limits { memory: 256 * MIB, ..limits };
    assert!(!compile(Tool::SwiftFrontend, "a.swift", huge, roomier).succeeded());
}

#[test]
fn file_size_is_limited() {
    let limits = Limits { file_size: MIB, ..Limits::default() };
    let over = Ending::OverLimit(Limit::FileSize);
    let (array, space) = ("char a[2000000] = {1};", ".space 2000000, 1\n");
    assert_ends(Tool::Clang, "a.c", array, limits, over);
    for (tool, file, source) in
        [(Tool::Gcc, "a.c", array), (Tool::Gcc, "a.S", space), (Tool::Clang, "a.S", space)]
    {
        assert_stops(tool, file, source, limits, "File size limit exceeded");
    }
    let rust = "#![no_std]\n#[no_mangle] pub static A: [u8; 2000000] = [1; 2000000];";
    assert_ends(Tool::Rustc, "a.rs", rust, limits, over);

    let script = "SECTIONS { .text : { *(.text) . += 2000000; BYTE(1) } }";
    let bench = Bench::with(&[("a.c", "void _start(void) {}"), ("a.ld", script)]);
    assert!(bench.run(Tool::Gcc, "-c a.c -o a.o").succeeded());
    for tool in [Tool::Lld, Tool::GnuLd] {
        let finished =
            bench.run_within(limits, &program(tool), &arguments(tool, "-T a.ld a.o -o out"));
        let written = fs::metadata(bench.folder.join("out")).map_or(0, |file| file.len());
        assert!(!finished.succeeded() && written <= MIB, "{tool:?}: {}", text(&finished.stderr));
    }
}

#[test]
fn output_is_limited_to_the_byte() {
    let (bench, limits) = (Bench::with(&[]), Limits { output: 1000, ..Limits::default() });
    assert!(bench.shell(limits, "head -c 600 /dev/zero; head -c 400 /dev/zero >&2").succeeded());
    let flood = bench.shell(limits, "echo first >&2; yes");
    assert_eq!(flood.ending, Ending::OverLimit(Limit::Output));
    assert_eq!(flood.stdout.len() + flood.stderr.len(), 1000);
}

#[test]
fn a_sleeping_program_meets_the_wall_clock() {
    let limits = Limits { wall: Duration::from_millis(100), ..Limits::default() };
    for script in ["sleep 600", "exec >&- 2>&-; sleep 600"] {
        assert_eq!(Bench::with(&[]).shell(limits, script).ending, Ending::OverLimit(Limit::Wall));
    }
}

#[test]
fn a_crash_is_neither_an_error_nor_a_limit() {
    let bench = Bench::with(&[("a.c", "#pragma clang __debug crash\n")]);
    assert!(matches!(bench.run(Tool::Clang, "-c a.c -o out").ending, Ending::Crashed { .. }));
    let ending = |script| bench.shell(Limits::default(), script).ending;
    assert_eq!(ending("kill -SEGV $$"), Ending::Crashed { signal: libc::SIGSEGV });
    assert_eq!(ending("kill -KILL $$"), Ending::Killed);
    assert_eq!(ending("exit 3"), Ending::Exited(3));
}

#[test]
fn an_error_that_mentions_a_limit_is_still_an_error() {
    let words =
        "virtual memory exhausted: out of memory, File too large, Killed signal terminated program";
    let (limits, error) = (Limits::default(), Ending::Exited(1));
    for tool in [Tool::Gcc, Tool::Clang] {
        assert_ends(tool, "a.c", &format!("#error {words}\n"), limits, error);
    }
    assert_ends(
        Tool::Rustc,
        "a.rs",
        &format!("#![no_std]\ncompile_error!({words:?});"),
        limits,
        error,
    );
    assert_ends(Tool::Swiftc, "a.swift", &format!("#error({words:?})"), limits, error);

    let script = format!("ASSERT(0, {words:?})");
    let bench = Bench::with(&[("a.c", "void _start(void) {}"), ("a.ld", &script)]);
    assert!(bench.run(Tool::Gcc, "-c a.c -o a.o").succeeded());
    for tool in [Tool::Lld, Tool::GnuLd] {
        assert_eq!(bench.run(tool, "-T a.ld a.o -o out").ending, error, "{tool:?}");
    }
}

#[test]
fn input_larger_than_a_pipe_arrives_whole_or_may_be_ignored() {
    let (bench, shell) = (Bench::with(&[]), bash());
    let input: Vec<u8> = (0..MIB).map(|index| (index % 251) as u8).collect();
    for (script, echoed) in [("cat", input.as_slice()), ("true", &[])] {
        let args = ["-c".into(), script.into()];
        let invocation =
            Invocation { stdin: &input, ..Invocation::new(&shell, &args, &bench.folder) };
        let finished = invocation.run().unwrap();
        assert!(finished.succeeded() && finished.stdout == echoed, "{script}");
    }
}

/// Blocks until every process that holds the file's lock has gone.
fn await_holders(locked: &std::path::Path) {
    File::open(locked).unwrap().lock().unwrap();
}

#[test]
fn nothing_outlives_a_run_even_in_a_session_of_its_own() {
    let bench = Bench::with(&[("held", "")]);
    let script = "exec 9<held; flock 9; setsid sleep 600 & echo $!; sleep 0.1";
    let finished = bench.shell(Limits::default(), script);
    assert!(finished.succeeded(), "{}", text(&finished.stderr));
    await_holders(&bench.folder.join("held"));
}

#[test]
fn grandchildren_die_when_bytelab_is_killed() {
    // Both processes keep the log, a FIFO here, open for as long as they live.
    let hang =
        "case $* in *probe.c*) exec 3>\"$0.log\"; sleep 600 & echo hanging >&3; wait ;; esac";
    let wrapper = Wrapper::around(Tool::Clang, hang);
    let log = wrapper.folder().join("clang.log");
    fs::remove_file(&log).unwrap();
    assert!(trusted("mkfifo").arg(&log).status().unwrap().success());
    let keep_open = File::options().read(true).write(true).open(&log).unwrap();
    let mut fifo = BufReader::new(File::open(&log).unwrap());

    let (variable, folder) = wrapper.variable();
    let mut command = trusted(env!("CARGO_BIN_EXE_bytelab"));
    command.arg("env").env(variable, folder).env("TMPDIR", folder).stdout(Stdio::null());
    let mut bytelab = command.spawn().unwrap();
    assert!(fifo.by_ref().lines().any(|line| line.unwrap() == "hanging"));
    drop(keep_open);
    bytelab.kill().unwrap();
    bytelab.wait().unwrap();
    assert_eq!(fifo.read_to_end(&mut Vec::new()).unwrap(), 0);
}

#[test]
fn limits_are_put_into_words() {
    let limits = Limits::default();
    assert_eq!(limits.describe(Limit::Cpu), "20 s of processor time");
    assert_eq!(limits.describe(Limit::Memory), "1 GiB of memory");
    assert_eq!(limits.describe(Limit::FileSize), "16 MiB in one file");
}
