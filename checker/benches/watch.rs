//! From a save to its verdict on both boards, in `bytelab watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use bytelab::build::Project;
use bytelab::course::Exercise;
use bytelab::files::write_all;
use bytelab::runner::{Bench, Runner, known_answer};

use crate::timing::{Seconds, median, run, timed};
use crate::{COURSE, bytelab, shell, solve};

/// An exercise, a file, a place in it, and the line to add there, with a new number each time.
/// Of these, half-ram has by far the most to emulate.
const EDITS: [(&str, &str, &str, &str); 5] = [
    ("no-heap", "Alarms.swift", "mutating func cancel(id: UInt32) {", ON_TIME),
    ("half-ram", "Display.swift", "static func clear() {", ON_TIME),
    ("load-address", "sections.ld", "_estack = ORIGIN(RAM) + LENGTH(RAM);", LOWER_STACK),
    ("half-ram", "pico.ld", "INCLUDE sections.ld", LOWER_STACK),
    ("half-ram", "answers.yaml", "why: c", "# NUMBER"),
];
const ON_TIME: &str = "if Clock.microseconds == NUMBER { LED.on() }";
const LOWER_STACK: &str = "_estack = ORIGIN(RAM) + LENGTH(RAM) - 16 * NUMBER;";

pub fn measure(folder: &Path) {
    for (id, file, place, addition) in EDITS {
        let exercise = COURSE.exercise(id).unwrap();
        solve(folder, &[exercise]);
        let mut watch = bytelab(folder, &["watch", id]);
        let mut watch = watch.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
        let last_claim = &exercise.spec.checks.last().unwrap().1.claim[..20];
        let mut await_verdict = || {
            let last_row = lines.find(|line| line.contains(last_claim)).unwrap();
            assert_eq!(last_row.matches(" ok").count(), 2, "{last_row}");
        };
        await_verdict();

        let path = folder.join("work").join(exercise.folder()).join(file);
        let text = fs::read_to_string(&path).unwrap();
        let time = median(9, |round| {
            // Out of step with the watcher's polling, as a person is.
            std::thread::sleep(Duration::from_millis(100 + 7 * round as u64));
            let addition = addition.replace("NUMBER", &(round + 1).to_string());
            fs::write(&path, text.replace(place, &format!("{place}\n{addition}"))).unwrap();
            timed(&mut await_verdict)
        });
        watch.kill().unwrap();
        watch.wait().unwrap();
        let beside = match file.ends_with(".swift") {
            true => {
                let compile = slower_compile(&folder.join("compile"), exercise);
                format!("the slower swiftc: {compile} | {:+.0} ms", (time.0 - compile.0) * 1000.0)
            }
            false => "|".to_owned(),
        };
        println!("| Save to verdict: `{id}`, {file} | {time} | {beside} |");
    }
}

fn slower_compile(folder: &Path, exercise: &Exercise) -> Seconds {
    let runner = Runner::new(&COURSE);
    let work = known_answer(exercise, "solution");
    let times = COURSE.boards.iter().map(|board| {
        let bench = Bench::new(&runner, Project { exercise, board, work: &work });
        let compile = &bench.plan(exercise.spec.first_build()).unwrap().compiles[0];
        write_all(folder, &compile.inputs).unwrap();
        median(5, |_| run(shell(folder, &compile.command())).wall).0
    });
    Seconds(times.fold(0.0, f64::max))
}
