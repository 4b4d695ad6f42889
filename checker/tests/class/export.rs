//! The starter repository and the Gradescope autograder, used as their services use them.

use std::fs;

use assert_cmd::Command;
use bytelab::files::write_whole;
use predicates::str::contains;
use serde_json::json;

use super::fixtures::*;
use crate::support::program_with_bytelab;

const EXPORT: [&str; 5] =
    ["course", "export", "out", "--install-from", "https://example.org/bytelab.git"];

/// The tiny course exported, with the repository cloned and the autograder unpacked.
fn exported(options: &[&str]) -> Desk {
    let desk = Desk::with(&[]);
    desk.bytelab(&EXPORT).args(options).assert().success();
    unpack(&desk);
    desk
}

fn unpack(desk: &Desk) {
    program(desk, "git").args(["clone", "--quiet", "out/starter", "clone"]).assert().success();
    let mut zip =
        zip::ZipArchive::new(fs::File::open(desk.path("out/autograder.zip")).unwrap()).unwrap();
    zip.extract(desk.path("autograder/source")).unwrap();
}

fn program(desk: &Desk, name: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = program_with_bytelab(name);
    command.current_dir(desk.path(""));
    command
}

fn put(desk: &Desk, tree: Tree) {
    tree.iter().for_each(|(path, content)| write_whole(&desk.path(path), content).unwrap());
}

fn autograder(desk: &Desk) -> Command {
    let mut command = program(desk, desk.path("autograder/source/run_autograder"));
    command.env("AUTOGRADER_ROOT", desk.path("autograder"));
    command
}

/// Runs the workflow's last step, as GitHub does.
fn push(desk: &Desk) -> assert_cmd::assert::Assert {
    let workflow: serde_json::Value =
        serde_yaml::from_str(&desk.text("clone/.github/workflows/check.yml")).unwrap();
    let step = workflow["jobs"]["check"]["steps"].as_array().unwrap().last().unwrap()["run"]
        .as_str()
        .unwrap();
    let mut bash = program(desk, "bash");
    bash.env("RUNNER_TEMP", desk.path("")).env("GITHUB_STEP_SUMMARY", desk.path("summary.md"));
    bash.current_dir(desk.path("clone")).args(["-eo", "pipefail", "-c", step]).assert()
}

#[test]
fn no_known_answer_is_exported() {
    let desk = exported(&[]);
    let entries = walkdir::WalkDir::new(desk.path("")).into_iter().flatten();
    let files = Vec::from_iter(
        entries.filter(|entry| entry.file_type().is_file()).map(|it| it.into_path()),
    );
    assert!(files.iter().any(|path| {
        path.ends_with("source/course/exercises/02-last-steps/smallest/exercise.yaml")
    }));
    for path in files {
        assert!(
            !path
                .iter()
                .any(|name| ["solution", "also-right", "wrong"].iter().any(|it| name == *it)),
            "{path:?}"
        );
        assert!(
            !String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("Secret answer"),
            "{path:?}"
        );
    }
}

#[test]
fn the_workflow_lints_and_passes_only_solved_work() {
    let desk = exported(&["--chapter", "1", "--install-revision", "v1.0"]);
    program(&desk, "actionlint").current_dir(desk.path("clone")).assert().success();
    assert!(
        desk.text("clone/README.md").contains("--git https://example.org/bytelab.git --rev v1.0")
    );
    assert!(!desk.path("clone/02-last-steps").exists());
    push(&desk).code(1);
    put(&desk, hello("solution", "clone/01-first-steps/say-hello/"));
    push(&desk).success();
    assert!(desk.text("summary.md").contains(HELLO));
}

#[test]
fn the_autograder_gives_partial_credit_and_a_leaderboard() {
    let desk = exported(&[]);
    program(&desk, "shellcheck")
        .args(["autograder/source/setup.sh", "autograder/source/run_autograder"])
        .assert()
        .success();
    put(&desk, hello("wrong/guess", "autograder/submission/my lab/say-hello/"));
    put(&desk, variant_of(course(), "smallest", "solution", "autograder/submission/"));

    autograder(&desk).assert().success();

    let results = desk.json("autograder/results/results.json");
    let tests = results["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["score"], it["max_score"], it["status"]]));
    assert_eq!(Vec::from_iter(tests), [json!([3, 4, "failed"]), json!([2, 2, "passed"])]);
    assert_eq!((&results["score"], &results["output_format"]), (&json!(5), &json!("text")));
    assert!(results["tests"][0]["output"].as_str().unwrap().contains("RAM forgets"));
    assert_eq!(results["leaderboard"][0]["order"], "asc");
    assert!((256..8192).contains(&results["leaderboard"][0]["value"].as_u64().unwrap()));

    let mut broken = autograder(&desk);
    broken.env("BYTELAB_GCC", desk.path("none")).assert().code(2);
    assert!(!desk.path("autograder/results/results.json").exists());
}

#[test]
fn the_stock_course_is_exported_by_name_only() {
    let desk = Desk::with(&[]);
    program(&desk, "bytelab").args(EXPORT).args(["--exercise", "half-ram"]).assert().success();
    unpack(&desk);
    assert!(
        !desk.path("clone/.course").exists() && !desk.path("autograder/source/course").exists()
    );
    push(&desk).code(1);
    fs::rename(desk.path("clone"), desk.path("autograder/submission")).unwrap();
    autograder(&desk).assert().success();
    let results = desk.json("autograder/results/results.json");
    assert_eq!((&results["score"], results["tests"].as_array().unwrap().len()), (&json!(0), 1));
}

#[test]
fn a_bad_request_is_refused_and_nothing_is_overwritten() {
    let desk = exported(&[]);
    desk.bytelab(&EXPORT).assert().code(2).stderr(contains("is not overwritten"));
    desk.bytelab(&EXPORT)
        .args(["--chapter", "7"])
        .assert()
        .code(2)
        .stderr(contains("01-first-steps, 02-last-steps"));
    for (url, said) in [("https://me:token@example.org/x", "token"), ("x; echo y", "use only")] {
        desk.bytelab(&EXPORT[..4]).arg(url).assert().code(2).stderr(contains(said));
    }
}
