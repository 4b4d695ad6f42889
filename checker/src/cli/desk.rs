//! What the student's commands share: finding their work, and showing progress.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};

use crate::board::Board;
use crate::build::Project;
use crate::coach::Coach;
use crate::course::{Course, Exercise};
use crate::files::Blob;
use crate::runner::{Bench, Progress, Runner, prepared};
use crate::submission::workspace::{Place, RECORD, Workspace};

/// The workspace of someone who works from a checkout of the course.
pub const IN_CHECKOUT: &str = "work";

/// The workspace that the current folder is in, or else `work/` in it.
pub fn find_place(course: &Course) -> Option<Place<'_>> {
    let marked_above = || {
        let here = std::env::current_dir().ok()?;
        here.ancestors().find(|root| root.join(RECORD).is_file()).map(|root| whole(root, course))
    };
    Workspace::around(Path::new("."), course)
        .or_else(marked_above)
        .or_else(|| Workspace::around(Path::new(IN_CHECKOUT), course))
}

fn whole<'a>(root: &Path, course: &'a Course) -> Place<'a> {
    Place { workspace: Workspace::at(root), exercises: course.exercises.iter().collect() }
}

/// Like [`find_place`], but in a checkout of the course it makes `work/` on first use.
pub fn place(course: &Course) -> anyhow::Result<Place<'_>> {
    if let Some(place) = find_place(course) {
        return Ok(place);
    }
    if !Path::new("course.yaml").is_file() {
        bail!(
            "this folder is not in a workspace. \
             Change to yours, or make one with `bytelab init DIR`."
        );
    }
    let place = whole(Path::new(IN_CHECKOUT), course);
    place.workspace.fill(&place.exercises).context("cannot make the workspace work/")?;
    writeln!(anstream::stderr(), "Made your workspace in {IN_CHECKOUT}/.")?;
    Ok(place)
}

/// The coach for the workspace that [`place`] gives.
pub fn coach(course: &Course) -> anyhow::Result<Coach<'_>> {
    Ok(Coach::new(course, place(course)?)?)
}

/// The student's ELF of an exercise's first build.
pub fn elf_of(course: &Course, exercise: &Exercise, board: &Board) -> anyhow::Result<Blob> {
    let work = prepared(exercise, &place(course)?.workspace.work(exercise));
    Ok(Bench::new(&Runner::new(course), Project { exercise, board, work: &work }).elf()?)
}

/// The board that was typed, if the exercise is for it.
pub fn board_for<'a>(
    course: &'a Course,
    exercise: &Exercise,
    typed: &str,
) -> anyhow::Result<&'a Board> {
    let board = course.board(typed)?;
    if !exercise.spec.runs_on(&board.id) {
        bail!("{} is only for: {}", exercise.id, crate::text::list(&exercise.spec.boards));
    }
    Ok(board)
}

/// Keeps a bar moving between updates. indicatif would panic if it could get no thread for that.
pub fn animate(bar: &ProgressBar) {
    let has_thread = || thread::Builder::new().spawn(|| ()).is_ok_and(|it| it.join().is_ok());
    if !bar.is_hidden() && has_thread() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
}

/// Does `job` with a progress bar on standard error, if that is a terminal.
pub fn with_progress<T>(doing: &'static str, job: impl FnOnce(Progress) -> T) -> T {
    if !io::stderr().is_terminal() {
        return job(&|_, _| ());
    }
    let style = ProgressStyle::with_template("{spinner} {msg} {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let bar = ProgressBar::new(0).with_style(style).with_message(doing);
    animate(&bar);
    let result = job(&|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    result
}
