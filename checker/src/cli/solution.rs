//! `bytelab solution`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::{Global, desk, verdict};
use crate::coach::text;
use crate::report::Status;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise [default: the one whose folder you are in, or the current one]
    #[arg(value_name = "ID")]
    exercise: Option<String>,
    /// Show how it differs from your files
    #[arg(long)]
    diff: bool,
    /// Show it without asking, even if you have not passed
    #[arg(long, short)]
    yes: bool,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let coach = desk::coach(&course)?;
    let exercise = coach.pick(args.exercise.as_deref())?;
    let id = &exercise.id;
    let solution = desk::with_progress("Measuring", |_| coach.solution(exercise));
    let (files, unmeasured) = solution.with_context(|| {
        format!("this course was handed out without a solution for {id}. Try `bytelab hint {id}`.")
    })?;
    let status = || desk::with_progress("Checking", |_| coach.check(exercise).status);
    if !args.yes && status() != Status::Passed && !confirm(id)? {
        writeln!(anstream::stderr(), "Not shown. Next: bytelab hint {id}")?;
        return Ok(verdict(false));
    }
    let shown = match args.diff {
        true => text::solution_diff(exercise, files, &coach.workspace.work(exercise)),
        false => text::solution(&files),
    };
    write!(anstream::stdout(), "{shown}")?;
    if let Some(why) = unmeasured {
        super::remark(&format!(
            "Where it says `measured`, the figure could not be measured: {why}"
        ));
    }
    Ok(ExitCode::SUCCESS)
}

fn confirm(id: &str) -> anyhow::Result<bool> {
    ensure!(
        io::stdin().is_terminal() && io::stderr().is_terminal(),
        "{id} has not passed yet. Try `bytelab hint {id}`, or add --yes to see the solution anyway."
    );
    write!(anstream::stderr(), "{id} has not passed yet. Show its solution anyway? [y/N] ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}
