//! `bytelab explain`, through the binary.

use predicates::str::contains;

use super::bench::Bench;
use crate::support::bytelab;
use crate::support::text::utf16;

fn explained(log: impl Into<Vec<u8>>, options: &[&str]) -> String {
    let run = bytelab().arg("explain").args(options).write_stdin(log).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn c_log(source: &str) -> String {
    let bench = Bench::new("pico");
    bench.write("a.c", source);
    bench.log("gcc -fno-diagnostics-show-caret a.c")
}

#[test]
fn it_gives_the_place_the_cause_the_fix_and_the_tools_words() {
    let log = c_log("\nuint32_t ticks;");
    let advice = explained(log.as_str(), &[]);
    let lines: Vec<&str> = advice.lines().collect();
    assert_eq!(lines[0], "a.c:2: This name comes from a standard header");
    assert!(lines[2].starts_with("Fix: Include `<stdint.h>`"), "{advice}");
    assert_eq!(lines[3], format!("  > {}", log.lines().next().unwrap()));
}

#[test]
fn a_saved_log_reads_the_same_however_it_was_saved() {
    let (bench, log) = (Bench::new("pico"), c_log("uint32_t ticks;"));
    let windows = log.replace('\n', "\r\n");
    let (unicode, windows) = (utf16(&windows), format!("\u{feff}{windows}"));
    let expected = explained(log.as_str(), &["-"]);
    for saved in [log.trim_end().as_bytes(), windows.as_bytes(), &unicode] {
        bench.write("build.log", saved);
        assert_eq!(explained("", &[bench.folder().join("build.log").to_str().unwrap()]), expected);
    }
}

#[test]
fn an_unknown_error_keeps_its_place_and_its_words() {
    let advice = explained(c_log("\n\n#error pick a board"), &[]);
    assert!(advice.starts_with("a.c:3: #error pick a board\n  > a.c:3:2: error: "), "{advice}");
}

#[test]
fn repeats_are_merged_and_the_causes_past_the_first_few_are_counted() {
    let repeats = (0..500).map(|n| format!("int f{n}(void) {{ return lost{n}; }}\n"));
    let distinct = (0..9).map(|n| format!("#error number {n}\n"));
    let source: String = distinct.chain(repeats).collect();
    let log = c_log(&source).repeat(2);
    let advice = explained(log.as_str(), &[]);
    assert!(advice.contains("number 4") && !advice.contains("number 5"), "{advice}");
    assert!(advice.contains("Not shown: 504 more errors."), "{advice}");
    let all = explained(log, &["--all"]);
    assert_eq!(all.matches("This name is not declared").count(), 1);
    assert!(all.contains("(and 496 more like these)") && all.lines().count() < 50, "{all}");
}

#[test]
fn swift_and_rust_names_are_demangled_beside_the_linkers_own_words() {
    let bench = Bench::new("pico");
    bench.write("a.swift", "@_silgen_name(\"sense\") func sense()\npublic func poll() { sense() }");
    bench.write("b.rs", "#![no_std]\nunsafe extern \"C\" { safe fn sense(); }\n#[inline(never)] pub fn scan() { sense() }");
    bench.prepare("swift a.swift");
    bench.prepare("rustc b.rs");
    for (object, user) in [("App.o", "App.poll"), ("b.o", "b::scan")] {
        for log in bench.logs(&format!("link --no-demangle -T memory.ld {object}")) {
            let advice = explained(log, &["--all"]);
            assert!(advice.contains(&format!("Missing: sense\nUsed by: {user}\n")), "{advice}");
        }
    }
}

#[test]
fn a_log_with_no_error_says_where_errors_go() {
    assert!(explained("make: Nothing to be done for 'all'.\n", &[]).contains("in 1 line.\n"));
    assert!(explained("", &[]).contains("2>&1 | bytelab explain"));
}

#[test]
fn what_is_no_log_is_refused_with_the_reason() {
    let bench = Bench::new("pico");
    bench.write("a.c", "int n;");
    bench.prepare("gcc a.c");
    bench.write("huge.log", vec![b'\n'; (16 << 20) + 1]);
    bench.write("huge.elf", [b"\x7fELF".as_slice(), &vec![0; 16 << 20]].concat());
    for (file, reason) in [
        ("huge.elf", "use `bytelab size`"),
        ("huge.log", "larger than 16 MiB; the first errors"),
        ("a.o", "use `bytelab size`"),
        ("nowhere.log", "cannot open nowhere.log"),
        (".", "cannot read ."),
    ] {
        let run = bytelab().current_dir(bench.folder()).args(["explain", file]).assert();
        run.code(2).stdout("").stderr(contains(reason));
    }
}

#[test]
fn prose_is_wrapped_but_flags_and_quoted_lines_stay_whole() {
    let text = "Add the flag -enable-experimental-feature now\n  > a line that the tool printed";
    let wrapped =
        "Add the flag\n-enable-experimental-feature\nnow\n  > a line that the tool printed";
    assert_eq!(bytelab::text::wrapped(text, 20), wrapped);
}
