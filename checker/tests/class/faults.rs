//! A class graded on a machine that fails at random: every result is right or has no score, and
//! nothing of the failure is left once the machine is well.

use std::fs;
use std::path::Path;

use bytelab::report::{Report, Status};
use bytelab::text::quoted;
use bytelab::toolchain::Tool;
use predicates::str::contains;

use super::fixtures::*;
use crate::support::wrapper::Wrapper;
use crate::support::{COURSE, program_with_bytelab, seeds};

/// Ways for a tool to be let down. `REAL` runs it, and `OUT` is the file that it makes.
const FAULTS: [&str; 10] = [
    "kill -KILL $$",
    "kill -SEGV $$",
    "exit 1",
    "exit 0",
    "echo 'error: unable to open output file: No space left on device' >&2; exit 1",
    "echo 'something that no tool has said before' >&2; exit 1",
    "REAL && truncate -s 100 OUT; exit",
    "ulimit -f 0",
    "ulimit -d 3000",
    "ulimit -n 4",
];

fn class() -> Desk {
    let edited = |name: &str, line: &str| {
        let mut tree = hello("solution", &format!("class/{name}/"));
        let source = tree.iter_mut().find(|(path, _)| path.ends_with("hello.c")).unwrap();
        source.1.extend(line.bytes());
        tree
    };
    Desk::with(&[
        hello("solution", "class/ada/"),
        hello("wrong/guess", "class/bo/"),
        hello("wrong/typo", "class/cy/"),
        edited("di", "int spare = 1;\n"),
        edited("ed", "void absent(void);\nvoid fault_handler(void) { absent(); }\n"),
        edited("flo", "#error No space left on device\n"),
    ])
}

/// Grades in a shell, after `limits`. There is no report if bytelab itself could not go on.
fn grade(desk: &Desk, cache: &str, limits: &str, tool: Option<&Wrapper>) -> Option<Report> {
    let script = format!(
        "{limits}\nexec bytelab --course {} check class -e {HELLO} --format json",
        quoted(course_folder())
    );
    let mut shell = program_with_bytelab("bash");
    shell.args(["-c", &script]).current_dir(desk.path("")).env("BYTELAB_CACHE", desk.path(cache));
    let output = shell.envs(tool.map(Wrapper::variable)).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0 | 2)), "{limits}: {output:?}");
    assert!(!said.contains("panicked"), "{limits}: {said}");
    let report = serde_json::from_slice(&output.stdout).ok();
    assert!(report.is_some() || said.contains("error: "), "{limits}: {said}");
    report
}

#[track_caller]
fn assert_right_or_unscored(sick: &Report, clean: &Report, case: &str) {
    for (sick, clean) in sick.submissions.iter().zip(&clean.submissions) {
        let (result, right) = (&sick.exercises[0], &clean.exercises[0]);
        let is_unscored = (result.status, result.score) == (Status::Error, None);
        assert!(is_unscored || result == right, "{case}, {}: {result:#?}", sick.name);
    }
}

/// A tool that fails one time in `rarity`, while the file `sick` is there. The length of its log
/// and the seed decide when, and how.
fn unreliable(tool: Tool, seed: u32, rarity: usize, sick: &Path) -> Wrapper {
    let arms = FAULTS.iter().enumerate().map(|(index, fault)| {
        let fault = fault.replace("REAL", "\"$real\" \"$@\"").replace("OUT", "\"$out\"");
        format!("{index}) {fault} ;;\n")
    });
    let script = format!(
        "if [ -e {} ]; then\n\
         for word; do [ \"$last\" = -o ] && out=$word; last=$word; done\n\
         draw=$(echo {seed} $(stat -c %s \"$0.log\") | cksum)\n\
         case $((${{draw% *}} % {})) in\n{}esac\nfi",
        quoted(sick),
        FAULTS.len() * rarity,
        arms.collect::<String>(),
    );
    Wrapper::around(tool, &script)
}

#[test]
fn tools_that_fail_at_random_cost_nobody_a_mark() {
    let desk = class();
    let clean = grade(&desk, "clean", "", None).unwrap();
    let totals = Vec::from_iter(clean.submissions.iter().map(|person| person.total()));
    assert_eq!(totals, [4, 3, 1, 4, 1, 1].map(Some));
    let mut scored = 0;
    for seed in 0..seeds(6) {
        let (tool, rarity) =
            ([Tool::Clang, Tool::Lld][seed as usize % 2], 2 + seed as usize % 3 * 3);
        let (cache, sick) = (format!("cache{seed}"), desk.path("sick"));
        let tool = unreliable(tool, seed, rarity, &sick);
        fs::write(&sick, "").unwrap();
        let report = grade(&desk, &cache, "", Some(&tool)).unwrap();
        assert_right_or_unscored(&report, &clean, &format!("seed {seed}"));
        scored += report.submissions.len() - report.errors();

        fs::remove_file(&sick).unwrap();
        let healed = grade(&desk, &cache, "", Some(&tool)).unwrap();
        assert_eq!(healed.submissions, clean.submissions, "seed {seed}");
    }
    assert!(scored > 0, "giving up at the first fault is no way to pass");
}

#[test]
fn low_limits_give_a_message_and_leave_no_trace() {
    let desk = class();
    let clean = grade(&desk, "clean", "", None).unwrap();
    // Each option with the range in which it bites: data, addresses, file size, open files, stack.
    let ranges =
        [("d", 8000, 90_000), ("v", 150_000, 900_000), ("f", 1, 40), ("n", 8, 30), ("s", 300, 900)];
    for seed in 0..seeds(5) {
        let (option, least, most) = ranges[seed as usize % ranges.len()];
        let limit =
            format!("ulimit -{option} {}", least + (seed + 1) * 7919 % 101 * (most - least) / 100);
        let cache = format!("cache{seed}");
        if let Some(report) = grade(&desk, &cache, &limit, None) {
            assert_right_or_unscored(&report, &clean, &limit);
        }
        assert_eq!(
            grade(&desk, &cache, "", None).unwrap().submissions,
            clean.submissions,
            "{limit}"
        );
    }
}

#[test]
fn a_cached_starter_is_no_proof_that_a_tool_works_now() {
    let desk = class();
    fs::write(desk.path("class/ada/hello.c"), "").unwrap();
    for (tool, name) in [(Tool::Clang, "hello.c"), (Tool::Lld, "hello.o")] {
        let sick = desk.path("sick");
        let crash = format!("[ -e {} ] && [ -e {name} ] && kill -SEGV $$", quoted(&sick));
        let tool = Wrapper::around(tool, &crash);
        grade(&desk, "cache", "", Some(&tool)).unwrap();
        let source = format!("void hello(void) {{}}\nconst char *made_for = \"{name}\";\n");
        fs::write(desk.path("class/ada/hello.c"), source).unwrap();
        fs::write(&sick, "").unwrap();
        let report = grade(&desk, "cache", "", Some(&tool)).unwrap();
        assert_eq!(report.submissions[0].total(), None, "{name}");
        fs::remove_file(&sick).unwrap();
    }
}

#[test]
fn work_that_poses_as_a_broken_tool_keeps_its_low_mark() {
    let poses = [
        "#error x\\ngcc: fatal error: Killed signal terminated program cc1\n",
        "__asm__(\".error \\\"\\\\nLLVM ERROR: out of memory\\\\nPLEASE submit a bug report\\\"\");\n",
        "#include \"/dev/stdout\"\n#error\n",
        "#include \"/proc/self/fd/2\"\n#error\n",
        "#pragma clang __debug crash\n",
    ];
    let people =
        poses.iter().enumerate().map(|(at, pose)| file(&format!("class/{at}/hello.c"), *pose));
    let report = grade(&Desk::with(&Vec::from_iter(people)), "cache", "", None).unwrap();
    for person in &report.submissions {
        assert_eq!(person.total(), Some(0), "{person:#?}");
    }
}

#[test]
fn the_number_of_jobs_changes_no_result_and_the_cache_can_be_emptied() {
    let desk = class();
    let run = |args: &[&str]| desk.bytelab(args).env("BYTELAB_CACHE", desk.path("cache")).assert();
    let results = ["1", "5"].map(|jobs| {
        run(&["check", "class", "-e", HELLO, "--jobs", jobs]).success();
        run(&["cache", "clean"]).success().stdout(contains("Emptied"));
        run(&["cache"]).success().stdout(contains("0 results"));
        desk.text("grades/results.json")
    });
    assert_eq!(results[0], results[1]);
    run(&["check", "class", "--jobs", "0"]).code(2);
}

#[test]
fn a_child_that_dies_behind_gccs_driver_is_not_the_works_fault() {
    let desk = Desk::with(&[variant_of(&COURSE, "memory-map", "solution", "class/ada/")]);
    for signal in ["SEGV", "KILL"] {
        let dying = format!(
            "[ -e probe.c ] || case $* in *' -c '*) set -- \"$@\" -wrapper '/bin/sh,-c,kill -{signal} $$' ;; esac"
        );
        let gcc = Wrapper::around(Tool::Gcc, &dying);
        let mut check = crate::support::bytelab();
        check.current_dir(desk.path("")).args(["check", "class", "-e", "memory-map"]);
        check.envs([gcc.variable()]).assert().code(2).stdout(contains("no score"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_machine_that_starts_no_thread_gives_no_wrong_mark_and_no_panic() {
    let desk = class();
    // The limit on processes does not hold for root. No thread can have a stack of this size.
    let report = grade(&desk, "cache", "export RUST_MIN_STACK=$((1 << 62))", None).unwrap();
    assert_right_or_unscored(&report, &grade(&desk, "clean", "", None).unwrap(), "no threads");
}
