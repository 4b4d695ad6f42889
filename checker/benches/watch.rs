//! From a save to its verdict on both boards, in `bytelab watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use bytelab::build::Project;
use bytelab::runner::{Bench, Runner, as_handed_in, prepared};

use crate::timing::{Seconds, median, run, timed};
use crate::{COURSE, bytelab, shell, solve, write_files};

/// Each kind of edit: its file, a place in it, and the line to add there, with a new number each time.
const EDITS: [(&str, &str, &str, &str); 3] = [
    (
        "a Swift edit",
        "Display.swift",
        "static func clear() {",
        "if Clock.microseconds == NUMBER { LED.on() }",
    ),
    (
        "a linker-script edit",
        "pico.ld",
        "INCLUDE sections.ld",
        "_estack = ORIGIN(RAM) + LENGTH(RAM) - 8 * NUMBER;",
    ),
    ("an answer", "answers.yaml", "why: c", "# NUMBER"),
];

pub fn measure(folder: &Path) {
    let exercise = COURSE.exercise("half-ram").unwrap();
    solve(folder, &[exercise]);
    let mut watch = bytelab(folder, &["watch", &exercise.id]);
    let mut watch = watch.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut await_verdict = || {
        let last_row = lines.find(|line| line.contains("it draws every frame")).unwrap();
        assert_eq!(last_row.matches(" ok").count(), 2, "{last_row}");
    };
    await_verdict();

    for (edit, file, place, addition) in EDITS {
        let path = folder.join("work").join(exercise.folder()).join(file);
        let text = fs::read_to_string(&path).unwrap();
        let time = median(9, |round| {
            // Out of step with the watcher's polling, as a person is.
            std::thread::sleep(Duration::from_millis(100 + 7 * round as u64));
            let addition = addition.replace("NUMBER", &(round + 1).to_string());
            fs::write(&path, text.replace(place, &format!("{place}\n{addition}"))).unwrap();
            timed(&mut await_verdict)
        });
        let beside = match file.ends_with(".swift") {
            true => {
                let compile = slower_compile(&folder.join("compile"));
                format!("the slower swiftc: {compile} | {:+.0} ms", (time.0 - compile.0) * 1000.0)
            }
            false => "|".to_owned(),
        };
        println!("| Save to verdict, {edit} | {time} | {beside} |");
    }
    watch.kill().unwrap();
    watch.wait().unwrap();
}

fn slower_compile(folder: &Path) -> Seconds {
    let (runner, exercise) = (Runner::new(&COURSE), COURSE.exercise("half-ram").unwrap());
    let work = prepared(exercise, &as_handed_in(exercise.variant("solution")));
    let times = COURSE.boards.iter().map(|board| {
        let bench = Bench::new(&runner, Project { exercise, board, work: &work });
        let compile = &bench.plan(exercise.spec.first_build()).unwrap().compiles[0];
        write_files(folder, &compile.inputs);
        median(5, |_| run(shell(folder, &compile.command())).wall).0
    });
    Seconds(times.fold(0.0, f64::max))
}
