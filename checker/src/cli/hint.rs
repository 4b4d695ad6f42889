//! `bytelab hint`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{bail, ensure};

use super::{Global, desk};
use crate::coach::text;
use crate::report::Status;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise [default: the one whose folder you are in, or the current one]
    #[arg(value_name = "ID")]
    exercise: Option<String>,
    /// Show the hints that you have had, and no new one
    #[arg(long)]
    seen: bool,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let coach = desk::coach(&course)?;
    let exercise = coach.pick(args.exercise.as_deref())?;
    let (id, width) = (&exercise.id, crate::text::terminal_width());
    ensure!(
        coach.workspace.folder_of(exercise).is_dir(),
        "{id} is not in your workspace yet. `bytelab reset {id}` puts it there."
    );
    let result = desk::with_progress("Checking", |_| coach.check(exercise));
    let hints = match args.seen {
        true => coach.hints_so_far(exercise, &result),
        false => coach.next_hint(exercise, &result).into_iter().collect(),
    };

    let mut out = anstream::stdout();
    match (hints.is_empty(), &result.error) {
        (true, Some(error)) => {
            bail!("cannot tell which hint fits, as {id} was not checked: {error}")
        }
        (true, None) if result.status == Status::Passed => writeln!(out, "{id} passes already.")?,
        (true, None) => writeln!(out, "No hints so far. Next: bytelab hint {id}")?,
        (false, _) => writeln!(out, "{id}")?,
    }
    let again = format!("run `bytelab hint {id}` again");
    let shown = hints.iter().map(|hints| text::hints(hints, exercise, &again, width));
    write!(out, "{}", shown.collect::<Vec<_>>().join("\n"))?;
    Ok(ExitCode::SUCCESS)
}
