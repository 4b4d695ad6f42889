//! The stock course, from a new workspace to every exercise solved.

use std::fs;

use bytelab::report::{CheckStatus, Status};
use predicates::prelude::*;
use predicates::str::contains;

use super::{COURSE, Desk, report_of, result_of};
use crate::support::bytelab;
use crate::support::text::contents;

#[test]
fn every_known_answer_is_judged_as_its_exercise_promises() {
    bytelab().args(["course", "verify"]).assert().success().stdout(contains(": 0 flaws"));
}

#[test]
fn every_exercise_has_hints_and_enough_known_answers() {
    for exercise in &COURSE.exercises {
        let count =
            |kind: &str| exercise.variants().iter().filter(|name| name.starts_with(kind)).count();
        assert!(
            count("solution") == 1 && count("also-right/") >= 1 && count("wrong/") >= 2,
            "{}",
            exercise.id
        );
        let of_checks: usize = exercise.spec.checks.values().map(|check| check.hints.len()).sum();
        assert!(of_checks + exercise.spec.hints.len() >= 2, "{}", exercise.id);
    }
    // The built-in course skips the slower checks of its files.
    bytelab::course::Course::load(Some(crate::support::repository())).unwrap();
}

#[test]
fn the_course_lists_verified_versions_under_each_compilers_name() {
    assert!(COURSE.verified_with.keys().eq(crate::support::TOOLS.versions().keys()));
}

#[test]
fn untouched_work_is_all_to_do_and_the_solutions_pass() {
    let desk = Desk::stock();
    let total = COURSE.exercises.len();
    desk.run(&["check"])
        .assert()
        .code(1)
        .stdout(contains(format!("{total} exercises: {total} to do. 0 of")));

    COURSE.exercises.iter().for_each(|exercise| desk.apply(&exercise.id, "solution"));
    let before = contents(&desk.root());
    desk.run(&["check"]).assert().success().stdout(contains(format!("{total} passed")));
    for result in &report_of(&mut desk.run(&["check"])).submissions[0].exercises {
        assert_eq!((result.status, result.score), (Status::Passed, Some(result.max_score)));
        assert!(result.checks.iter().all(|check| check.status == CheckStatus::Passed));
    }
    assert!(contents(&desk.root()) == before, "checking changed the workspace");
}

#[test]
fn a_failure_names_the_cause_the_line_and_the_next_command() {
    let desk = Desk::stock();
    desk.apply("half-ram", "wrong/still-too-large");
    let says = contains("bytes short on the pico")
        .and(predicate::str::is_match(r"153,600 +\.bss +frameBuffer +Display\.swift:2").unwrap())
        .and(contains("will not fit in region 'RAM'"))
        .and(contains("2 of 4 points. Next: bytelab hint half-ram"));
    desk.run(&["check", "half-ram"]).assert().code(1).stdout(says);
}

#[test]
fn the_json_has_the_documented_fields() {
    let desk = Desk::stock();
    desk.apply("half-ram", "wrong/still-too-large");
    let output =
        desk.run(&["check", "--exercise", "half-ram", "--format", "json"]).output().unwrap();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let exercise = &json["submissions"][0]["exercises"][0];
    assert_eq!(
        (&json["format"], &json["submissions"][0]["name"]),
        (&1.into(), &"Zoë's work".into())
    );
    assert_eq!(
        (&exercise["status"], &exercise["score"], &exercise["max_score"]),
        (&"failed".into(), &2.into(), &4.into())
    );
    let checks = exercise["checks"].as_array().unwrap();
    let on_pico = checks
        .iter()
        .filter(|check| check["board"] == "pico")
        .map(|check| check["status"].as_str().unwrap());
    assert_eq!(on_pico.collect::<Vec<_>>(), ["passed", "passed", "failed", "skipped"]);
    assert_eq!(checks[6]["message"], "First this must hold: your program links in half the RAM.");
}

#[test]
fn one_board_gives_no_score() {
    let desk = Desk::stock();
    desk.apply("half-ram", "wrong/pasted-error");
    let result = result_of(&mut desk.run(&["check", "half-ram", "--board", "pico"]));
    assert_eq!((result.status, result.score), (Status::Passed, None));
    assert_eq!(desk.check("half-ram").score, Some(2));
}

#[test]
fn a_path_picks_an_exercise_or_a_chapter() {
    let desk = Desk::stock();
    let ids = |command: &mut assert_cmd::Command| -> Vec<String> {
        report_of(command)
            .submissions
            .remove(0)
            .exercises
            .into_iter()
            .map(|result| result.id)
            .collect()
    };
    assert_eq!(ids(desk.run(&["check"]).current_dir(desk.file("half-ram", ""))), ["half-ram"]);
    assert_eq!(ids(desk.run(&["check"]).arg(desk.file("half-ram", "pico.ld"))), ["half-ram"]);
    let chapter = ids(&mut desk.run(&["check", "04-linker-script"]));
    assert!(
        chapter.len() > 1
            && chapter.iter().all(|id| COURSE.exercise(id).unwrap().chapter == "04-linker-script")
    );
    desk.run(&["check", "half-rom"]).assert().code(2).stderr(contains("Did you mean `half-ram`?"));
}

#[test]
fn a_checkout_gets_its_work_folder_on_first_use() {
    let checkout = tempfile::tempdir().unwrap();
    bytelab().current_dir(&checkout).arg("check").assert().code(2).stderr(contains("bytelab init"));
    fs::write(checkout.path().join("course.yaml"), "").unwrap();
    bytelab().current_dir(&checkout).arg("check").assert().code(1).stdout(contains("to do"));
    assert!(checkout.path().join("work/04-linker-script/half-ram/pico.ld").exists());
}

#[test]
fn init_gives_only_starters_and_overwrites_nothing() {
    let desk = Desk::stock();
    let starters: usize = COURSE.exercises.iter().map(|exercise| exercise.starter.len()).sum();
    assert_eq!(contents(&desk.root()).len(), starters + [".gitignore", "workspace.json"].len());

    fs::write(desk.file("no-heap", "Alarms.swift"), "mine").unwrap();
    let before = contents(&desk.root());
    fs::remove_dir_all(desk.file("top-ten", "")).unwrap();
    desk.run(&["init", "."]).assert().success().stdout(contains("1 exercise"));
    assert!(contents(&desk.root()) == before);
}

#[test]
fn build_leaves_what_its_own_script_makes_again() {
    let desk = Desk::stock();
    desk.apply("half-ram", "solution");
    desk.run(&["build", "half-ram"])
        .assert()
        .success()
        .stdout(contains("$ swiftc -target riscv32").and(contains("bytes short")));
    assert!(desk.file("half-ram", "build/pico/halved/firmware.map").exists());
    assert!(!desk.file("half-ram", "build/pico/halved/firmware.elf").exists());

    let folder = desk.file("half-ram", "build/esp32c6/yours");
    let image = fs::read(folder.join("firmware.bin")).unwrap();
    fs::remove_file(folder.join("firmware.elf")).unwrap();
    let script =
        r#"eval "$("$0" env)" && sh build.sh && llvm-objcopy -O binary firmware.elf again.bin"#;
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_bytelab")])
        .env("SHELL", "sh")
        .current_dir(&folder)
        .assert()
        .success();
    assert!(fs::read(folder.join("again.bin")).unwrap() == image);

    desk.apply("half-ram", "wrong/still-too-large");
    desk.run(&["build", "half-ram"]).assert().code(1);
    assert!(!folder.join("firmware.elf").exists(), "a stale ELF would be measured");
}

#[test]
fn why_leads_from_the_trace_to_the_allocator() {
    let desk = Desk::stock();
    desk.apply("interpolated-trace", "solution");
    desk.run(&["build", "interpolated-trace"]).assert().success();
    for board in &COURSE.boards {
        let elf = desk
            .file("interpolated-trace", &format!("build/{}/interpolated/firmware.elf", board.id));
        let chain = predicate::str::is_match(
            r"(?s) trace +Trace\.swift:6.*swift_allocObject.*posix_memalign",
        )
        .unwrap();
        desk.run(&["why"]).arg(elf).arg("posix_memalign").assert().success().stdout(chain);
    }
}

#[test]
fn the_demo_shows_passes_and_failures() {
    bytelab().args(["course", "demo"]).assert().success().stdout(contains("3 passed, 2 failed"));
}

#[test]
fn a_compile_error_is_headed_as_one() {
    let desk = Desk::stock();
    fs::write(desk.file("no-heap", "Alarms.swift"), "let a: Int = \"\"\n").unwrap();
    let only_failure = |output: &str| {
        let failed = Vec::from_iter(output.lines().filter(|line| line.contains("FAIL")));
        failed.iter().all(|line| line.contains("your code compiles") || line.contains("answers"))
    };
    let headed = contains("Not yet: your code compiles (pico, esp32c6)");
    desk.run(&["check", "no-heap"])
        .assert()
        .code(1)
        .stdout(headed.and(predicate::function(only_failure)));
    desk.run(&["check", "-e", "no-heap", "--out", "grades"]).assert().code(1);
    let feedback = contents(&desk.root().join("grades/feedback")).pop_first().unwrap().1.text();
    assert!(feedback.contains("Failed on pico, esp32c6: your code compiles"), "{feedback}");
}
