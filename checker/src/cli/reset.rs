//! `bytelab reset`.

use std::io::Write;
use std::process::ExitCode;

use anstyle::Style;

use super::build::from_here;
use super::{Global, desk};
use crate::coach::{Coach, text};
use crate::look::paragraph;

#[derive(clap::Args)]
pub struct Args {
    /// The exercise [default: the one whose folder you are in, or the current one]
    #[arg(value_name = "ID")]
    exercise: Option<String>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let coach = Coach::new(&course, desk::place(&course)?)?;
    let exercise = coach.pick(args.exercise.as_deref())?;
    let done =
        text::reset(&coach.reset(exercise)?, &coach.workspace.folder_of(exercise), from_here);
    let (said, width) = (format!("{}: {done}", exercise.id), crate::text::terminal_width());
    write!(anstream::stdout(), "{}", paragraph(&said, Style::new(), width))?;
    Ok(ExitCode::SUCCESS)
}
