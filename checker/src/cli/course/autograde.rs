//! `bytelab course autograde`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use crate::cli::{COULD_NOT, Global};
use crate::report;
use crate::runner::{Runner, Selection};
use crate::submission::Class;
use crate::toolchain::confinement_available;

#[derive(clap::Args)]
pub struct Args {
    /// One student's files, packed in any way
    submission: PathBuf,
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
    let course = global.course()?;
    let selection =
        Selection { exercises: course.select(&args.exercises)?, ..Selection::default() };
    let class = Class::of_one(&args.submission, "submission", &course, &selection.exercises)?;
    let report = Runner::new(&course).check(&class.submissions, &selection, &|_, _| ());
    let Some(results) = report::gradescope(&report) else {
        write!(anstream::stderr(), "{}", report::class_summary(&report))?;
        return Ok(ExitCode::from(COULD_NOT));
    };
    writeln!(anstream::stdout(), "{results:#}")?;
    Ok(ExitCode::SUCCESS)
}
