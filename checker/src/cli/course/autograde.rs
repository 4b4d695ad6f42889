//! `bytelab course autograde`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use crate::cli::{COULD_NOT, Global};
use crate::report::{self, Status, TextStyle};
use crate::runner::{Runner, Selection, sample};
use crate::submission::Class;
use crate::toolchain::confinement_available;

#[derive(clap::Args)]
pub struct Args {
    /// One student's files, packed in any way
    #[arg(required_unless_present = "self_test")]
    submission: Option<PathBuf>,
    /// Grade the solutions instead, and fail unless they pass
    #[arg(long, conflicts_with = "submission")]
    self_test: bool,
    /// Grade this exercise. May be given several times [default: all]
    #[arg(long = "exercise", value_name = "ID")]
    exercises: Vec<String>,
    /// Grade even where there is no Landlock. The submission can then read the course's files
    #[arg(long)]
    allow_unconfined: bool,
}

/// Prints Gradescope's `results.json`, or nothing if there is no score.
pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    ensure!(
        args.allow_unconfined || confinement_available(),
        "this machine cannot confine the compilers, so a submission could read the course's files. \
         To accept that, make the autograder again with `bytelab course export --allow-unconfined`."
    );
    let mut course = global.named_course()?;
    course.expect_key()?;
    // The student reads these results, and can hand in again.
    course.exercises.iter_mut().for_each(|exercise| exercise.has_secret_cases = true);
    let selection =
        Selection { exercises: course.select(&args.exercises)?, ..Selection::default() };
    let runner = Runner::new(&course);
    let Some(path) = args.submission else { return self_test(&runner, &selection) };
    let class = Class::of_one(&path, "submission", &course, &selection.exercises)?;
    let report = runner.check(&class.submissions, &selection, &|_, _| ());
    if report.errors() > 0 {
        write!(anstream::stderr(), "{}", report::class_summary(&report))?;
    }
    let Some(results) = report::gradescope(&report) else { return Ok(ExitCode::from(COULD_NOT)) };
    writeln!(anstream::stdout(), "{results:#}")?;
    Ok(ExitCode::SUCCESS)
}

fn self_test(runner: &Runner, selection: &Selection) -> anyhow::Result<ExitCode> {
    let solved = selection.exercises.iter().filter(|exercise| exercise.solution.is_some());
    let solutions = runner.measured(&Vec::from_iter(solved.map(|&it| (it, "solution"))));
    let report = runner.check(&[sample("solutions", solutions)], selection, &|_, _| ());
    let judged = &report.submissions[0];
    write!(anstream::stdout(), "{}", report::overview_text(judged, TextStyle::for_terminal()))?;
    ensure!(
        judged.exercises.iter().all(|it| matches!(it.status, Status::Passed | Status::NotStarted)),
        "this machine does not pass the course's own solutions, so it could not grade students. \
         Export again without the exercises that are named above, or use other compilers."
    );
    Ok(ExitCode::SUCCESS)
}
