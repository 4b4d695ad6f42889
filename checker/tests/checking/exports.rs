//! An export judges as its instructor's `check` does, and gives nothing away.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use bytelab::course::Course;
use bytelab::files::write_all;
use bytelab::report::{CheckStatus, Status};
use predicates::str::contains;
use serde_json::Value;

use super::{Desk, replace, result_of};
use crate::support::text::{contents, read};
use crate::support::{bytelab, program_with_bytelab, repository};

/// An export, with its autograder unpacked and its repository as the submission.
struct Export(PathBuf);

impl Export {
    fn of(desk: &Desk) -> Self {
        let folder = desk.home.path().join("export");
        let mut export = desk.run(&["course", "export", "--install-from", "https://example.org/b"]);
        export.arg(&folder).assert().success();
        let zip = fs::File::open(folder.join("autograder.zip")).unwrap();
        zip::ZipArchive::new(zip).unwrap().extract(folder.join("source")).unwrap();
        fs::rename(folder.join("starter"), folder.join("submission")).unwrap();
        write_all(&folder.join("submission/01-first/bits"), &contents(&desk.file("bits", "")))
            .unwrap();
        Self(folder)
    }

    fn save(&self, file: &str, text: &str) {
        fs::write(self.0.join("submission/01-first/bits").join(file), text).unwrap();
    }

    /// The command that the task gives.
    fn check(&self) -> Command {
        let mut command = bytelab();
        command.current_dir(self.0.join("submission")).args(["check", "bits"]);
        command
    }

    fn autograde(&self) -> Option<Value> {
        let mut autograder = program_with_bytelab(self.0.join("source/run_autograder"));
        let has_graded = autograder.env("AUTOGRADER_ROOT", &self.0).ok().is_ok();
        let results = fs::read(self.0.join("results/results.json")).ok();
        assert_eq!(has_graded, results.is_some());
        results.map(|results| serde_json::from_slice(&results).unwrap())
    }

    /// What `setup.sh` does once everything is installed.
    fn end_of_setup(&self) -> Command {
        let script = read(&self.0.join("source/setup.sh"));
        let mut bash = program_with_bytelab("bash");
        bash.args(["-ec", script.split_once("\nbytelab setup\n").unwrap().1]);
        bash.env("AUTOGRADER_ROOT", &self.0);
        bash
    }
}

/// Adds a copy of `bits` whose solution is over its budget, as it might be under another compiler.
fn add_spoilt_exercise(desk: &Desk) {
    let spoilt = desk.course().join("exercises/01-first/spoilt");
    write_all(&spoilt, &contents(&desk.in_course(""))).unwrap();
    replace(&spoilt.join("exercise.yaml"), "of: ram, at_most: 1023", "of: flash, at_most: 10");
}

#[test]
fn a_choice_is_recorded_for_the_student_and_judged_by_the_autograder() {
    let desk = Desk::with_a_choice();
    let export = Export::of(&desk);
    let spec = read(&export.0.join("submission/.course/exercises/01-first/bits/exercise.yaml"));
    assert!(!spec.contains("It is b") && !spec.contains("Not quite"), "{spec}");
    let mut seen = Vec::new();
    for (option, score) in [("a", 2), ("b", 3), ("c", 2), ("d", 2)] {
        export.save("answers.yaml", &format!("table_bytes: 65536\nwhy: {option}\n"));
        seen.push(export.check().assert().success().stdout(contains("recorded")).to_string());
        let result = result_of(&mut export.check());
        assert_eq!((result.status, result.score), (Status::Passed, Some(2)));
        assert!(result.checks.iter().any(|check| check.status == CheckStatus::Recorded));
        assert_eq!(export.autograde().unwrap()["score"], score);
    }
    assert!(seen.iter().all(|output| *output == seen[0]));

    for sheet in ["table_bytes: 5\nwhy: b\n", "table_bytes: 65536\n", "table_bytes: 64K\nwhy: e\n"]
    {
        export.save("answers.yaml", sheet);
        export.check().assert().code(1);
    }
    let mut class = bytelab();
    class.current_dir(&export.0).args(["check", "class"]);
    write_all(&export.0.join("class/ada"), &contents(&export.0.join("submission"))).unwrap();
    fs::create_dir(export.0.join("class/ada/blink")).unwrap();
    fs::write(export.0.join("class/ada/blink/Blink.swift"), "").unwrap();
    class.assert().code(2).stderr(contains("is for a private course"));

    let mut graded = export.check();
    graded.args(["--course", ".course", "--out", "grades"]);
    graded.assert().code(2).stderr(contains("no answer key"));
}

#[test]
fn no_students_repository_of_the_whole_course_holds_a_key() {
    let folder = tempfile::tempdir().unwrap();
    let mut export = bytelab();
    export.arg("--course").arg(repository()).args(["course", "export"]).arg(folder.path());
    export.args(["--install-from", "https://example.org/b"]).assert().success();
    let theirs = folder.path().join("starter/.course");
    let course = Course::load(Some(&theirs)).unwrap();
    let questions = course.exercises.iter().flat_map(|exercise| exercise.spec.questions.values());
    assert!(questions.filter(|question| question.expect.is_recorded()).count() >= 39);
    for exercise in &course.exercises {
        assert!(
            exercise.solution.is_none() && exercise.spec.failures.is_empty(),
            "{}",
            exercise.id
        );
        let asked = format!("{:?}", exercise.spec.questions);
        assert!(
            ["Choice(", "Smallest(", "Constant("].iter().all(|it| !asked.contains(it)),
            "{asked}"
        );
    }
}

#[test]
fn the_autograder_keeps_its_drawn_cases_secret() {
    let desk = Desk::solved();
    let export = Export::of(&desk);
    let stored: Value = serde_json::from_str(&read(&desk.in_course("cases.json"))).unwrap();
    let drawn = stored["sets"]["numbers"][2]["input"].as_str().unwrap();
    let first = drawn.lines().next().unwrap();
    // Each is right on the cases that the task shows, and tries to pass the others on.
    for leak in ["serial_write_decimal(word); return 0;", "return *(volatile int *)word;"] {
        let source = format!(
            "#include \"board.h\"\nuint32_t count_bits(uint32_t word) {{\n\
             if (word == 5 || word == 0) return word ? 2 : 0;\n\
             if (word == 4294967295u) return 32;\n{leak}\n}}\n"
        );
        export.save("bits.c", &source);
        export.check().assert().code(1).stdout(contains(first));
        let results = export.autograde().unwrap();
        let said = results["tests"][0]["output"].as_str().unwrap();
        let in_hex = format!("{:x}", first.parse::<u32>().unwrap());
        assert!(said.contains("secret") && !said.contains("expected"), "{said}");
        assert!(!said.contains(first) && !said.contains(&in_hex), "{said}");
    }
    export.save("bits.c", "unsigned count_bits(unsigned word) { return word; }\n");
    let results = export.autograde().unwrap();
    assert!(results["tests"][0]["output"].as_str().unwrap().contains("With the input \"5\\n\""));
}

#[test]
fn a_failure_that_the_solution_shares_costs_no_points_and_voids_no_other_exercise() {
    let desk = Desk::solved();
    add_spoilt_exercise(&desk);
    let export = Export::of(&desk);
    let work = contents(&desk.file("bits", ""));
    write_all(&export.0.join("submission/01-first/spoilt"), &work).unwrap();

    let results = export.autograde().unwrap();
    let test = |id: &str| {
        let mut tests = results["tests"].as_array().unwrap().iter();
        tests.find(|test| test["name"].as_str().unwrap().contains(id)).unwrap()
    };
    assert_eq!((&results["score"], &test("(bits)")["score"]), (&3.into(), &3.into()));
    assert_eq!((test("spoilt").get("score"), test("spoilt").get("status")), (None, None));
    assert!(results["output"].as_str().unwrap().starts_with("This total is incomplete: spoilt"));
    export.end_of_setup().assert().code(2).stderr(contains("the course's own solutions"));
}

#[test]
#[cfg(target_os = "linux")]
fn set_up_fails_where_the_autograder_could_grade_nobody() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let desk = Desk::solved();
    let export = Export::of(&desk);
    export.end_of_setup().assert().success();
    // A filter holds for one thread and its children.
    let without_landlock = move || {
        let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let absent = SeccompAction::Errno(libc::ENOSYS.unsigned_abs());
        let architecture = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, absent, architecture).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        export.end_of_setup().assert().code(2).stderr(contains("--allow-unconfined"));
    };
    std::thread::spawn(without_landlock).join().unwrap();
}
