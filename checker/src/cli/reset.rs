//! `bytelab reset`.

use std::io::Write;
use std::process::ExitCode;

use super::{Global, desk};
use crate::coach::text;
use crate::look::prose;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise [default: the one whose folder you are in, or the current one]
    #[arg(value_name = "ID")]
    exercise: Option<String>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let coach = desk::coach(&course)?;
    let exercise = coach.pick(args.exercise.as_deref())?;
    let done = text::reset(&coach.reset(exercise)?, &coach.workspace.folder_of(exercise));
    write!(anstream::stdout(), "{}", prose(&format!("{}: {done}", exercise.id)))?;
    Ok(ExitCode::SUCCESS)
}
