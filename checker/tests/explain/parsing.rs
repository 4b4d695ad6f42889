//! Real logs into typed diagnostics.

use bytelab::build::diagnostics::{
    Diagnostic, Kind, RegionUse, Severity, Tool, memory_usage, parse,
};
use bytelab::explain;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::bench::Bench;
use crate::support::seeded;

const BOARDS: [&str; 2] = ["pico", "esp32c6"];
const TOO_MUCH_DATA: &str = "char first[5000] = { 1 };\nchar second[3000];\n";

fn errors(log: &str) -> Vec<Diagnostic> {
    parse(log).into_iter().filter(Diagnostic::is_error).collect()
}

fn kinds(log: &str) -> Vec<Kind> {
    errors(log).into_iter().map(|error| error.kind).collect()
}

fn places(found: &[Diagnostic]) -> Vec<(&str, u32)> {
    found
        .iter()
        .map(|one| (one.file.as_deref().unwrap_or(&one.raw), one.line.unwrap_or(0)))
        .collect()
}

fn with_object(board: &str, source: &str) -> Bench {
    let bench = Bench::new(board);
    bench.write("a.c", source);
    bench.prepare("gcc -g -ffunction-sections a.c");
    bench
}

#[test]
fn several_sections_overflow_one_region_once_with_the_final_total() {
    for board in BOARDS {
        let bench = with_object(board, TOO_MUCH_DATA);
        for log in bench.logs("link -T memory.ld --print-memory-usage start.o a.o") {
            let section = Some(".data".into());
            let overflow =
                Kind::RegionOverflow { region: "RAM".into(), section, bytes: 8000 - 4096 };
            assert_eq!(kinds(&log), [overflow], "{log}");
            let usage = memory_usage(&log);
            assert_eq!((usage.len(), usage[0].length), (2, 256 * 1024), "{log}");
            assert_eq!(usage[1], RegionUse { name: "RAM".into(), used: 8000, length: 4096 });
            let advice = explain::diagnostics(&parse(&log));
            assert!(advice.contains("RAM is 3,904 bytes short"), "{advice}");
            assert_eq!(advice.matches("overflowed by").count(), 1, "{advice}");
        }
    }
}

#[test]
fn an_overflow_is_found_beside_a_failed_assertion() {
    let bench = with_object("pico", TOO_MUCH_DATA);
    bench.write("a.ld", "INCLUDE memory.ld\nASSERT(0, \".bss leaves no room: shrink it\")");
    for log in bench.logs("link -T a.ld --print-memory-usage start.o a.o") {
        let kinds = kinds(&log);
        let is_overflow = |kind: &Kind| matches!(kind, Kind::RegionOverflow { bytes: 3904, .. });
        assert!(kinds.len() == 2 && kinds.contains(&Kind::Assertion), "{log}");
        assert!(kinds.iter().any(is_overflow), "{log}");
    }
}

#[test]
fn a_list_of_collected_sections_holds_no_error() {
    let bench = with_object("pico", "int unused(void) { return 1; }\n");
    for log in bench.logs("link -T memory.ld --gc-sections --print-gc-sections start.o a.o") {
        assert!(log.contains(".text.unused") && kinds(&log).is_empty(), "{log}");
    }
}

#[test]
fn an_undefined_symbol_is_reported_once_with_its_users_and_its_line() {
    let source = "__attribute__((visibility(\"hidden\"))) int sense(void);\n\
        int once(void) { return sense() + 1; }\n\
        int _start(void) { return sense() + sense(); }\n";
    for board in BOARDS {
        for log in with_object(board, source).logs("link -T memory.ld a.o") {
            let referenced_from = vec!["once".into(), "_start".into()];
            let undefined = Kind::UndefinedSymbol { symbol: "sense".into(), referenced_from };
            assert_eq!(kinds(&log), [undefined], "{log}");
            let error = &errors(&log)[0];
            assert!(
                error.file.as_ref().unwrap().ends_with("a.c") && error.line == Some(2),
                "{log}"
            );
        }
    }
}

#[test]
fn a_script_error_has_its_file_and_line() {
    let bench = Bench::new("pico");
    bench.write("my board.ld", "SECTIONS {\n\n  .text: { *(.text*) }\n}");
    for log in bench.logs("link -T 'my board.ld' start.o") {
        assert_eq!(kinds(&log), [Kind::ScriptSyntax], "{log}");
        assert_eq!(places(&errors(&log)), [("my board.ld", 3)], "{log}");
    }
}

#[test]
fn orphans_and_duplicates_are_named_alike_by_every_linker() {
    let bench = with_object("pico", "__attribute__((section(\".odd\"))) const int odd = 1;");
    for log in bench.logs("link -T memory.ld --orphan-handling=warn start.o a.o") {
        let orphan = Kind::Orphan { section: ".odd".into(), object: "a.o".into() };
        let found = parse(&log).into_iter().find(|one| one.kind == orphan).expect(&log);
        assert_eq!(found.severity, Severity::Warning);
    }
    for log in bench.logs("link -T memory.ld start.o a.o a.o") {
        assert_eq!(kinds(&log), [Kind::DuplicateSymbol { symbol: "odd".into() }], "{log}");
    }
}

#[test]
fn colour_line_endings_and_swifts_two_styles_change_nothing() {
    let bench = Bench::new("pico");
    // The quoted line looks like a diagnostic itself.
    bench.write("a.swift", "\nlet n = (lost, \"b.c:9:1: error: decoy\")\n");
    bench.write("a.c", "\nint n = lost; // b.c:9:1: error: decoy\n");
    bench.write("a.rs", "#![no_std]\npub const N: u8 = lost; // b.c:9:1: error: decoy\n");
    for (file, tool, command) in [
        ("a.swift", Tool::Swift, "swift -color-diagnostics a.swift"),
        ("a.swift", Tool::Swift, "swift -color-diagnostics -diagnostic-style=llvm a.swift"),
        ("a.c", Tool::C, "cc -fdiagnostics-color=always a.c"),
        ("a.rs", Tool::Rust, "rustc --color always a.rs"),
        ("a.rs", Tool::Rust, "rustc --color always --error-format short a.rs"),
    ] {
        for log in bench.logs(command) {
            assert!(log.contains('\u{1b}'), "`{command}` is not in colour");
            let found = parse(&log);
            assert_eq!((places(&found), found[0].tool), (vec![(file, 2)], Some(tool)), "{log}");
            assert!(found[0].message.contains("lost") && !found[0].raw.contains('\u{1b}'), "{log}");
            assert_eq!(parse(&log.replace('\n', "\r\n")), found);
        }
    }
    let bench = with_object("pico", TOO_MUCH_DATA);
    let plain = bench.logs("lld -T memory.ld start.o a.o");
    let coloured = bench.logs("lld --color-diagnostics -T memory.ld start.o a.o");
    assert!(plain != coloured && plain.iter().zip(&coloured).all(|(a, b)| parse(a) == parse(b)));
}

#[test]
fn the_chatter_of_build_systems_is_passed_over() {
    let bench = with_object("pico", TOO_MUCH_DATA);
    bench.write("b.c", "int f(void) { return lost; }");
    let logs = [bench.logs("cc b.c"), bench.logs("link -T memory.ld start.o a.o")].concat();
    let chatter = "make[2]: Entering directory '/home/ada/blink'\n\
        make: warning: Clock skew detected.  Your build may be incomplete.\n\
        [ 50%] Building C object CMakeFiles/blink.dir/error.c.obj\n\
        -- Performing Test HAVE_ERROR - Failed\n   Compiling thiserror v2.0.1\n\
        arm-none-eabi-gcc -Werror -c error.c\nFAILED: blink.elf\n\
        collect2: error: ld returned 1 exit status\n\
        make[2]: *** [Makefile:12: blink.elf] Error 1\n\
        error: could not compile `blink` (bin \"blink\") due to 1 previous error\n\
        ninja: build stopped: subcommand failed.\n";
    let noisy = format!("{chatter}{}{chatter}", logs.join(chatter));
    assert_eq!(parse(&noisy), parse(&logs.concat()));
    assert_eq!(errors(&noisy).len(), 3, "two wordings of one C error, and one overflow");
}

#[test]
fn a_linker_is_heard_through_rustc_and_through_gcc() {
    let bench = with_object("pico", "void lost(void);\nvoid _start(void) { lost(); }");
    bench.write(
        "b.rs",
        "#![no_std]\n#![no_main]\nunsafe extern \"C\" { safe fn lost(); }\n\
         #[unsafe(no_mangle)] extern \"C\" fn _start() { lost() }\n\
         #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }",
    );
    for command in ["linking-rustc b.rs", "linking-gcc -nostdlib a.o"] {
        let log = bench.log(command);
        let referenced_from = vec!["_start".into()];
        let undefined = Kind::UndefinedSymbol { symbol: "lost".into(), referenced_from };
        assert_eq!(kinds(&log), [undefined], "{log}");
    }
}

#[test]
fn gccs_curly_quotes_in_a_utf8_locale_find_the_same_entry() {
    let bench = Bench::new("pico");
    bench.write("a.c", "uint32_t ticks;");
    let found = parse(&bench.log("gcc a.c").replace("'uint32_t'", "‘uint32_t’"));
    assert_eq!(explain::causes(&found)[0].entry.unwrap().id, "c-standard-name");
}

#[test]
fn a_users_own_words_are_not_taken_for_a_crash() {
    let bench = Bench::new("pico");
    bench.write("a.c", "#error memory exhausted");
    bench.logs("cc a.c").iter().for_each(|log| assert_eq!(kinds(log), [Kind::Other], "{log}"));
}

#[test]
fn an_error_that_points_at_an_empty_line_is_found_even_if_that_line_is_lost() {
    let bench = Bench::new("pico");
    bench.write("a.swift", "func f() {\n");
    let log = bench.log("swift -diagnostic-style=llvm a.swift");
    for log in [log.replace("\n\n", "\n"), log] {
        assert_eq!(places(&parse(&log)), [("a.swift", 2)], "{log}");
    }
}

#[test]
fn a_dash_in_a_comment_is_not_blamed_for_another_error() {
    let bench = Bench::new("pico");
    bench.write("a.c", "int f(void) { return lost; } // “lost” – on purpose");
    for log in bench.logs("cc a.c") {
        assert_eq!(explain::causes(&parse(&log))[0].entry.unwrap().id, "c-undeclared");
    }
}

#[test]
fn a_damaged_log_never_panics_and_gives_bounded_printable_advice() {
    let bench =
        with_object("pico", "char big[9000];\nint f(void);\nint _start(void) { return f(); }");
    bench.write("b.rs", "#![no_std]\npub const N: u8 = “1”;");
    let logs = [bench.logs("link -T memory.ld --print-memory-usage a.o"), bench.logs("rustc b.rs")];
    let log: Vec<char> = logs.concat().concat().chars().collect();
    let pieces = [
        ":",
        ": ",
        "\n",
        "'",
        "`",
        "(",
        ")",
        "é",
        "\u{1b}[",
        "\u{1b}]",
        "\0",
        "99999999999999999999",
    ];
    let edit = (0..log.len(), 0..12usize, prop::sample::select(pieces.to_vec()));

    let check = |edits: Vec<(usize, usize, &str)>| {
        let mut damaged = log.clone();
        for (at, removed, inserted) in edits {
            let (start, end) = (at.min(damaged.len()), (at + removed).min(damaged.len()));
            damaged.splice(start..end, inserted.chars());
        }
        let damaged = String::from_iter(damaged);
        memory_usage(&damaged);
        let advice = explain::diagnostics(&parse(&damaged));
        prop_assert!(
            advice.lines().count() < 80 && !advice.contains(['\u{1b}', '\0']),
            "{}",
            advice
        );
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&prop::collection::vec(edit, 1..40), check).unwrap();
}
