//! `bytelab course demo`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::ensure;

use crate::cli::desk;
use crate::course::Course;
use crate::report::{self, Status, TextStyle};
use crate::runner::{Runner, Selection, sample};

pub fn run(course: &Course) -> anyhow::Result<ExitCode> {
    ensure!(!course.demo.is_empty(), "course.yaml has no `demo`");
    let mut answers = Vec::new();
    for (id, variant) in &course.demo {
        let exercise = course.exercise(id)?;
        ensure!(exercise.variants().contains(&&**variant), "course.yaml: {id} has no {variant}/");
        answers.push((exercise, variant.as_str()));
    }
    let mut out = anstream::stdout();
    writeln!(
        out,
        "Checking sample work on every board. Some of it has typical mistakes, and should fail.\n"
    )?;
    let selection = Selection {
        exercises: answers.iter().map(|answer| answer.0).collect(),
        ..Selection::default()
    };
    let runner = Runner::new(course);
    let report = desk::with_progress("Checking", |progress| {
        runner.check(&[sample("sample", runner.measured(&answers))], &selection, progress)
    });
    let judged = &report.submissions[0];
    write!(out, "{}", report::overview_text(judged, TextStyle::for_terminal()))?;
    for ((_, variant), result) in answers.iter().zip(&judged.exercises) {
        let expected = if variant.starts_with("wrong/") { Status::Failed } else { Status::Passed };
        ensure!(
            result.status == expected,
            "{} was not judged as it should be. Run `bytelab doctor`.",
            result.id
        );
    }
    writeln!(
        out,
        "\nEvery verdict is as it should be. Next: `cargo make watch` starts your own work."
    )?;
    Ok(ExitCode::SUCCESS)
}
