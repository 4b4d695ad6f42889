//! A class of 200 gets exactly the expected grades, whatever happens to the run.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use predicates::str::contains;

use super::fixtures::*;
use crate::support::{COURSE, bytelab};

/// Each known answer of `say-hello`, with the points that it deserves.
const ANSWERS: [(&str, u32); 6] = [
    ("solution", 4),
    ("also-right/bytewise", 4),
    ("wrong/guess", 3),
    ("wrong/runaway", 1),
    ("wrong/typo", 1),
    ("starter", 0),
];

/// The download, and for each student their name and their two scores.
fn class_of(size: usize) -> (Tree, Vec<[String; 3]>) {
    let (mut download, mut expected) = (Tree::new(), Vec::new());
    for number in 0..size {
        let name = format!("{number:03} {}", ["Ada", "Zoë", "李明", "محمد", "Игорь"][number % 5]);
        let (answer, mut points) = ANSWERS[number % 6];
        let mut work = hello(answer, "01-first-steps/say-hello/");
        let (small, mut small_points) = [("solution", 2), ("starter", 0)][number / 6 % 2];
        work.extend(variant_of(course(), "smallest", small, "02-last-steps/smallest/"));
        let renamed = |rename: &dyn Fn(&str) -> String| -> Tree {
            work.iter().map(|(path, content)| (rename(path), content.clone())).collect()
        };
        download.extend(match number % 7 {
            0 => renamed(&|path| format!("{name}/{path}")),
            1 => file(
                &format!("{name}.zip"),
                zip(&renamed(&|path| format!("My Lab/{}", path.to_uppercase()))),
            ),
            2 => file(&format!("{name}/lab.tar.gz"), tar_gz(&file("work.zip", zip(&work)))),
            3 => renamed(&|path| format!("{name}/{}", path.replace('.', "-1."))),
            4 => [
                renamed(&|path| format!("{name}/{path}")),
                renamed(&|path| format!("__MACOSX/{name}/{path}")),
            ]
            .concat(),
            5 => {
                let as_windows_saves = |(path, content): &(String, Vec<u8>)| {
                    let text = String::from_utf8_lossy(content).replace('\n', "\r\n");
                    file(&format!("{name}\\{}", path.replace('/', "\\")), format!("\u{feff}{text}"))
                };
                work.iter().flat_map(as_windows_saves).collect()
            }
            _ => {
                (points, small_points) = (0, 0);
                [file(&format!("{name}/"), ""), file(&format!("{name}.zip"), "cut short")]
                    [number % 2]
                    .clone()
            }
        });
        // A damaged archive is held back, and an empty folder is not.
        let is_held = number % 7 == 6 && number % 2 == 1;
        let [points, small_points] =
            [points, small_points].map(|it| if is_held { String::new() } else { it.to_string() });
        expected.push([name, points, small_points]);
    }
    (file("class.zip", zip(&download)), expected)
}

fn scores(desk: &Desk, out: &str) -> Vec<[String; 3]> {
    let rows = desk.rows(&format!("{out}/grades.csv"));
    assert_eq!(rows[0][..5], ["name", "id", "say-hello", "smallest", "total"]);
    rows[1..].iter().map(|row| [0, 2, 3].map(|column| row[column].clone())).collect()
}

/// Starts grading with the desk's own cache, which is empty at first.
fn start(desk: &Desk, out: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bytelab"));
    command.current_dir(desk.path("")).env("BYTELAB_CACHE", desk.path("cache"));
    command.arg("--course").arg(course_folder()).args(["check", "class.zip", "--out", out]);
    command.stdout(Stdio::null()).spawn().unwrap()
}

fn cached_files(desk: &Desk) -> usize {
    let entries = walkdir::WalkDir::new(desk.path("cache")).into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).count()
}

#[test]
fn two_hundred_get_their_grades_when_killed_restarted_and_sharing_a_cache() {
    let (download, expected) = class_of(200);
    let desk = Desk::with(&[download]);
    for (signal, files) in [(libc::SIGKILL, 15), (libc::SIGINT, 30)] {
        let mut run = start(&desk, "first");
        while cached_files(&desk) < files && run.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(run.id() as i32, signal) };
        assert_eq!(run.wait().unwrap().signal(), Some(signal));
        assert!(!desk.path("first/grades.csv").exists());
    }

    for mut run in [start(&desk, "first"), start(&desk, "second")] {
        assert!(run.wait().unwrap().success());
    }

    assert_eq!(scores(&desk, "first"), expected);
    assert_eq!(desk.text("first/results.json"), desk.text("second/results.json"));
    assert_eq!(desk.path("first/feedback").read_dir().unwrap().count(), 200);
}

/// Runs `script` where `small/` is a file system of `size` that only the script sees.
fn with_small_disk(desk: &Desk, size: &str, script: &str) -> assert_cmd::assert::Assert {
    fs::create_dir(desk.path("small")).unwrap();
    let script = format!(
        r#"set -e; mount -t tmpfs -o size={size} none small
        grade() {{ "$BYTELAB" --course "$COURSE" check class.zip "$@"; }}
        make_room() {{ mount -o remount,size=512m small; }}
        {script}"#
    );
    let mut command = assert_cmd::Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", &script]).current_dir(desk.path(""));
    command.envs(bytelab().get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.env("BYTELAB", env!("CARGO_BIN_EXE_bytelab")).env("COURSE", course_folder()).assert()
}

#[test]
fn results_that_fill_the_disk_are_whole_after_a_second_run() {
    let (download, expected) = class_of(14);
    let desk = Desk::with(&[download]);
    let script =
        "grade --out small/out && exit 9; make_room; grade --out small/out; cp -r small/out out";
    with_small_disk(&desk, "40k", script).success().stderr(contains("No space left"));
    assert_eq!(scores(&desk, "out"), expected);
    assert!(!desk.path("out/grades.new.csv").exists());
}

#[test]
fn a_disk_that_fills_during_builds_costs_nobody_a_point() {
    let (download, expected) = class_of(6);
    let desk = Desk::with(&[download]);
    let script = r#"export BYTELAB_CACHE="$PWD/small/cache" TMPDIR="$PWD/small"
        grade --out full || [ $? = 2 ]; make_room; grade --out roomy"#;
    with_small_disk(&desk, "400k", script).success();
    assert_eq!(scores(&desk, "roomy"), expected);
    for (got, deserved) in scores(&desk, "full").iter().flatten().zip(expected.iter().flatten()) {
        assert!(got.is_empty() || got == deserved, "{got} for {deserved}");
    }
}

#[test]
fn the_stock_course_grades_only_what_someone_started() {
    let desk = Desk::with(&[
        variant_of(&COURSE, "half-ram", "solution", "class/ada/half-ram/"),
        variant_of(&COURSE, "no-heap", "starter", "class/ada/no-heap/"),
        variant_of(&COURSE, "half-ram", "starter", "class/bob/half-ram/"),
    ]);
    let run = bytelab().current_dir(desk.path("")).args(["check", "class"]).assert();
    run.success().stdout(contains("that someone has started: half-ram."));
    let full = COURSE.exercise("half-ram").unwrap().spec.max_score();
    let expected = format!(
        "name,id,half-ram,total,max,late,notes\nada,,{full},{full},{full},,\nbob,,0,0,{full},,\n"
    );
    assert_eq!(desk.text("grades/grades.csv"), expected);
}

#[test]
fn a_measured_answer_from_another_compiler_is_put_before_the_instructor() {
    let work = |name| {
        variant_of(&COURSE, "half-ram", "wrong/pasted-error", &format!("class/{name}/half-ram/"))
    };
    let record = r#"{"format":1,"toolchains":{"swift":"9.9.9"}}"#;
    let desk =
        Desk::with(&[work("ada"), file("class/ada/.bytelab/workspace.json", record), work("bob")]);
    let run = bytelab().current_dir(desk.path("")).args(["check", "class"]).assert();
    run.success().stdout(contains("Look at 1 submission")).stdout(contains("swift 9.9.9"));
    let rows = desk.rows("grades/grades.csv");
    assert_eq!(rows[1][2], rows[2][2]);
    assert!(rows[1][6].contains("swift 9.9.9") && rows[2][6].is_empty());
}

#[test]
fn a_download_with_nothing_to_grade_says_what_to_do() {
    let desk = Desk::with(&[
        file(
            "loose.zip",
            zip(&[hello("solution", "a_1_2_"), hello("solution", "b_3_4_")].concat()),
        ),
        file("empty.zip", zip(&file("roster.txt", ""))),
        file("login.zip", "<html>Please log in</html>"),
    ]);
    for (path, said) in [
        ("loose.zip", "--exercise"),
        ("empty.zip", "no submissions"),
        ("login.zip", "fetch it again"),
    ] {
        desk.bytelab(&["check", path]).assert().code(2).stderr(contains(said));
    }
    assert!(!desk.path("grades").exists());
}
