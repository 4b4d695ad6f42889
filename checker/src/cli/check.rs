//! `bytelab check`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::real_board::OnBoard;
use super::results::{Format, exit_status};
use super::which_course::course_here;
use super::{Global, desk, grade};
use crate::course::{Course, Exercise};
use crate::report::{self, TextStyle};
use crate::runner::{Runner, Selection};
use crate::submission::is_class;
use crate::submission::workspace::{Place, Workspace, course_around};
use crate::text::{closest, did_you_mean};

#[derive(clap::Args)]
pub struct Args {
    /// An exercise's id or folder, a workspace, or a class's folder or download
    /// [default: where you are]
    path: Option<PathBuf>,
    /// Check only this exercise. May be given several times
    #[arg(long = "exercise", short, value_name = "ID")]
    exercises: Vec<String>,
    /// Check on this board only, which gives no score
    #[arg(long, short)]
    board: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Explain every failure on every board, not only the first two
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    class: grade::Options,
    #[command(flatten)]
    on_board: OnBoard,
}

pub fn run(mut args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let path = args.path.as_deref().filter(|path| path.exists());
    let own = path.map_or_else(course_here, course_around).filter(|_| global.course.is_none());
    let course = global.named_or(own.clone())?;
    if let Some(id) = args.path.take_if(|path| !path.exists()) {
        args.exercises.push(exercise_called(&id.to_string_lossy(), &course)?.id.clone());
    }
    let named = course.select(&args.exercises)?;
    let board = args.board.as_deref().map(|id| course.board(id)).transpose()?;
    let is_class = args.path.as_ref().is_some_and(|path| is_class(path, &course));
    if is_class || args.class.are_given() {
        if let Some(own) = own {
            bail!(
                "this work names a course of its own, {}, and a grade must not rest on that. \
                 Name your copy of the course with --course DIR.",
                own.display()
            );
        }
        course.expect_key()?;
        if args.on_board.port.is_some() {
            bail!("--port checks one student's work, and gives no score to report");
        }
        let path =
            args.path.map_or_else(|| desk::place(&course).map(|it| it.workspace.root), Ok)?;
        let exercises = if args.exercises.is_empty() { vec![] } else { named };
        let selection = Selection { exercises, board, ..Selection::default() };
        let report = grade::run(&path, &args.class, &course, selection, args.format)?;
        return Ok(if is_class { ExitCode::SUCCESS } else { exit_status(&report) });
    }
    if let Some(own) = own.filter(|own| course_here().as_ref() != Some(own)) {
        super::remark(&format!("Checking with the workspace's own course, {}.", own.display()));
    }
    let place = match &args.path {
        None => desk::place(&course)?,
        Some(path) => match students_place(path, &course, &named) {
            Some(place) => place,
            None => bail!(
                "{} is neither a workspace nor a class. `bytelab init DIR` makes a workspace.",
                path.display()
            ),
        },
    };

    let mut exercises = if args.exercises.is_empty() { place.exercises } else { named };
    if let ([only], Some(id)) = (&exercises[..], &args.board) {
        desk::board_for(&course, only, id)?;
    }
    exercises.retain(|exercise| board.is_none_or(|board| exercise.spec.runs_on(&board.id)));
    if exercises.is_empty() {
        bail!("there is no exercise to check");
    }
    let submission = place.workspace.read(&exercises);
    let selection =
        Selection { untouched_too: exercises.len() == 1, exercises, board, ..Selection::default() };
    let runner = Runner::new(&course);
    let rig = args.on_board.rig(board)?;
    let mut report = desk::with_progress("Checking", |progress| {
        runner.check(std::slice::from_ref(&submission), &selection, progress)
    });
    if let Some(mut rig) = rig {
        runner.check_on_board(&submission, &selection, &mut rig, &mut report);
    }
    let style = TextStyle { every_message: args.verbose, ..TextStyle::for_terminal() };
    let shown = args
        .format
        .document(&report)
        .unwrap_or_else(|| report::text(&report.submissions[0], style));
    anstream::stdout().write_all(shown.as_bytes())?;
    Ok(exit_status(&report))
}

/// The exercise that was typed where a path can be.
fn exercise_called<'a>(id: &str, course: &'a Course) -> anyhow::Result<&'a Exercise> {
    course.exercises.iter().find(|exercise| exercise.id == id).with_context(|| {
        let closest = closest(id, course.exercises.iter().map(|exercise| &*exercise.id));
        format!("there is no file, folder or exercise `{id}`.{}", did_you_mean(closest))
    })
}

/// What `path` holds, if it is one student's.
fn students_place<'a>(
    path: &Path,
    course: &'a Course,
    named: &[&'a Exercise],
) -> Option<Place<'a>> {
    Workspace::around(path, course).or_else(|| {
        let [exercise] = named else { return None };
        let workspace = Workspace::lone(path, exercise);
        workspace.has_files_of(exercise).then(|| Place { workspace, exercises: vec![exercise] })
    })
}
