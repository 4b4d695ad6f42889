//! The whole workbook with every solution in place.

use std::path::Path;

use crate::timing::{Seconds, faster, median, run};
use crate::{COURSE, bytelab, cores, makefile, solve};

pub fn measure(folder: &Path) {
    let exercises = COURSE.select(&[]).unwrap();
    solve(folder, &exercises);
    let work: Vec<_> =
        exercises.iter().map(|&exercise| (exercise, exercise.variant("solution"))).collect();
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
    let list = median(21, |_| run(bytelab(folder, &["list"])).wall);
    faster("`list`, everything solved", list, "cold", cold);
}
