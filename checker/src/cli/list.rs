//! `bytelab list`.

use std::io::Write;
use std::process::ExitCode;

use super::{Global, desk};
use crate::coach::Coach;
use crate::coach::text::{listing, progress_bar};
use crate::look::{FAINT, paragraph};
use crate::report::Status;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let (mut out, width) = (anstream::stdout(), crate::text::terminal_width());
    let Some(place) = desk::find_place(&course) else {
        let advice = "You are not in a workspace. `bytelab init DIR` makes one.";
        let (lines, _) = listing(&course.select(&[])?, &[], None, width);
        write!(out, "{lines}\n{}", paragraph(advice, FAINT, width))?;
        return Ok(ExitCode::SUCCESS);
    };
    let coach = Coach::new(&course, place)?;
    let statuses = desk::with_progress("Checking", |progress| coach.statuses(progress));
    let current = coach.current(&statuses);
    let advice = match current {
        _ if statuses.contains(&Status::Error) => {
            "Some could not be checked. `bytelab check` says why.".to_owned()
        }
        Some(exercise) => format!("Next: bytelab watch {}", exercise.id),
        None => "Every exercise passes.".to_owned(),
    };
    let statuses: Vec<_> = statuses.into_iter().map(Some).collect();
    let (lines, _) = listing(&coach.exercises, &statuses, current, width);
    let (bar, advice) = (progress_bar(&statuses, width), paragraph(&advice, FAINT, width));
    write!(out, "{lines}\n{bar}{advice}")?;
    Ok(ExitCode::SUCCESS)
}
