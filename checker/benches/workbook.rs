//! The whole workbook with every solution in place.

use std::path::Path;

use bytelab::files::write_all;

use crate::timing::{Seconds, faster, median, run, scaling};
use crate::{COURSE, bytelab, cores, makefile, solution, solve};

pub fn measure(folder: &Path) {
    let exercises = COURSE.select(&[]).unwrap();
    solve(folder, &exercises);
    let work: Vec<_> = exercises.iter().map(|&exercise| (exercise, solution(exercise))).collect();
    let make = makefile::time(&folder.join("make"), &work);
    let cold = run(bytelab(folder, &["check", "work"])).wall;
    faster("Whole workbook, cold", cold, "make", make.wall);
    faster(
        "Whole workbook, cold",
        cold,
        "make's CPU time over the cores",
        Seconds(make.cpu.0 / cores() as f64),
    );

    let warm = median(21, |_| run(bytelab(folder, &["check", "work"])).wall);
    faster("Whole workbook, nothing changed", warm, "cold", cold);
    let [usual, large] = [1, 10].map(|copies| list(folder, copies));
    scaling(&format!("`list`, {} solved exercises", 10 * exercises.len()), large, 10, usual);
}

/// Times `list` in a solved workspace, for a course on disk that has each exercise many times.
fn list(folder: &Path, copies: usize) -> Seconds {
    let own = folder.join(format!("copies{copies}"));
    let (course, work) = (own.join("course"), own.join("work"));
    write_all(&course, &COURSE.files).unwrap();
    for exercise in &COURSE.exercises {
        write_all(&work.join(exercise.folder()), &solution(exercise)).unwrap();
        for copy in 1..copies {
            let name = format!("{}/{}-{copy}", exercise.chapter, exercise.id);
            write_all(&course.join("exercises").join(&name), &exercise.files).unwrap();
            write_all(&work.join(&name), &solution(exercise)).unwrap();
        }
    }
    let in_work = |args: &[&str]| {
        let mut command = bytelab(folder, &["--course", "../course"]);
        command.args(args).current_dir(&work);
        run(command).wall
    };
    in_work(&["init", "."]);
    in_work(&["check"]);
    median(21, |_| in_work(&["list"]))
}
