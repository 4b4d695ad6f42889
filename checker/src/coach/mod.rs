//! The student's loop: how far they are, what comes next, and the help that fits.
//!
//! Progress is never stored. It is whatever the files earn, so it moves with the folder.

mod hints;
mod notebook;
mod reset;
mod saves;
pub mod text;
mod tracker;

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use hints::Hints;
pub use reset::Reset;
pub use tracker::{News, Tracker};

use crate::cache::Key;
use crate::check::Stop;
use crate::course::{Course, CourseError, Exercise};
use crate::files::Files;
use crate::report::{ExerciseResult, Status};
use crate::runner::{Progress, Runner, Selection, is_started};
use crate::submission::workspace::{Place, RECORD, Workspace};
use crate::submission::{Submission, Work};
use notebook::Notebook;

/// An exercise's files at one moment, or nothing if its folder is not there.
type Snapshot = Option<Work>;

/// Leads one student through their workspace.
#[derive(Clone)]
pub struct Coach<'a> {
    pub course: &'a Course,
    pub workspace: Workspace,
    /// All that the student can work on here, in the order of the book.
    pub exercises: Vec<&'a Exercise>,
    /// Those under the folder that the student is in.
    nearby: Vec<&'a Exercise>,
    /// Where the notebook and the copies of replaced work are kept.
    state: PathBuf,
}

/// Why the student's loop cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum CoachError {
    #[error(transparent)]
    Course(#[from] CourseError),
    #[error("the course has no exercises. `bytelab course new` makes one.")]
    NoExercises,
    #[error("this folder holds only {held}. `bytelab init DIR` makes a workspace with {wanted}.")]
    NotHere { wanted: String, held: String },
    #[error(
        "every exercise here passes, so name the one that you mean. `bytelab list` shows them."
    )]
    AllPassed,
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("the checker crashed on {id}. `bytelab check {id}` shows where.")]
    Crashed { id: String },
    #[error("this machine would not start a thread: {0}. `bytelab check` can do without one.")]
    NoThread(io::Error),
}

impl<'a> Coach<'a> {
    pub fn new(course: &'a Course, place: Place<'a>) -> Result<Self, CoachError> {
        let Place { workspace, exercises: nearby } = place;
        let first = *nearby.first().ok_or(CoachError::NoExercises)?;
        let (exercises, state) = if workspace.folder_of(first) == workspace.root {
            (vec![first], state_of_lone(&workspace.root, first))
        } else {
            let record = workspace.root.join(RECORD);
            (course.exercises.iter().collect(), record.parent().unwrap_or(&record).to_owned())
        };
        Ok(Self { course, workspace, exercises, nearby, state })
    }

    /// The exercise that was typed; else the one whose folder this is; else the current one.
    pub fn pick(&self, typed: Option<&str>) -> Result<&'a Exercise, CoachError> {
        if let Some(chosen) = self.chosen(typed)? {
            return Ok(chosen);
        }
        let is_open = |exercise: &&Exercise| {
            let files = self.snapshot(exercise);
            is_untouched(exercise, &files) || self.judge(exercise, files).status != Status::Passed
        };
        self.in_turn(&self.nearby).into_iter().find(is_open).ok_or(CoachError::AllPassed)
    }

    /// Checks one exercise as it is now, even if it is untouched.
    pub fn check(&self, exercise: &Exercise) -> ExerciseResult {
        self.judge(exercise, self.snapshot(exercise))
    }

    /// The files in which the solution differs from the starter, with figures measured here.
    /// Without the compilers for that, they come as they are stored, with the reason.
    pub fn solution(&self, exercise: &Exercise) -> Option<(Files, Option<Stop>)> {
        let mut files = exercise.solution.clone()?;
        let measured = Runner::new(self.course).known_files(exercise, "solution");
        let own = measured.iter().flatten().filter(|(name, _)| files.contains_key(*name));
        let own: Files = own.map(|(name, blob)| (name.clone(), blob.clone())).collect();
        files.extend(own);
        Some((files, measured.err()))
    }

    /// The status of each of [`Self::exercises`].
    pub fn statuses(&self, progress: Progress) -> Vec<Status> {
        let selection = Selection { exercises: self.exercises.clone(), ..Selection::default() };
        let results = self.results(self.workspace.read(&self.exercises), &selection, progress);
        results.iter().map(|result| result.status).collect()
    }

    /// The current exercise: the first that has not passed, from the one last watched onwards.
    pub fn current(&self, statuses: &[Status]) -> Option<&'a Exercise> {
        let is_open = |exercise: &&Exercise| statuses[self.index_of(exercise)] != Status::Passed;
        self.in_turn(&self.exercises).into_iter().find(is_open)
    }

    /// The exercise that the student singled out, by typing its id or by being in its folder.
    fn chosen(&self, typed: Option<&str>) -> Result<Option<&'a Exercise>, CoachError> {
        let Some(typed) = typed else {
            return Ok(self.nearby.first().copied().filter(|_| self.nearby.len() == 1));
        };
        let wanted = self.course.exercise(typed)?;
        match self.exercises[..] {
            [held] if held.id != wanted.id => {
                Err(CoachError::NotHere { wanted: wanted.id.clone(), held: held.id.clone() })
            }
            _ => Ok(Some(wanted)),
        }
    }

    /// These exercises, starting from the one last watched and wrapping round.
    fn in_turn(&self, exercises: &[&'a Exercise]) -> Vec<&'a Exercise> {
        let watched = Notebook::read(&self.state).watched;
        let start = exercises.iter().position(|exercise| Some(&exercise.id) == watched.as_ref());
        let (before, after) = exercises.split_at(start.unwrap_or(0));
        [after, before].concat()
    }

    fn index_of(&self, exercise: &Exercise) -> usize {
        self.exercises.iter().position(|other| other.id == exercise.id).unwrap_or(0)
    }

    fn snapshot(&self, exercise: &Exercise) -> Snapshot {
        let work = self.workspace.work(exercise);
        (!work.is_empty() || self.workspace.folder_of(exercise).is_dir()).then_some(work)
    }

    fn judge(&self, exercise: &Exercise, files: Snapshot) -> ExerciseResult {
        let exercises = files.map(|work| (exercise.id.clone(), work)).into_iter().collect();
        let selection =
            Selection { exercises: vec![exercise], untouched_too: true, ..Selection::default() };
        self.results(Submission { exercises, ..Submission::default() }, &selection, &|_, _| ())
            .remove(0)
    }

    fn results(
        &self,
        submission: Submission,
        selection: &Selection,
        progress: Progress,
    ) -> Vec<ExerciseResult> {
        // A new runner each time, so that a compiler installed meanwhile is found.
        let mut report = Runner::new(self.course).check(&[submission], selection, progress);
        // A workspace that cannot be written can still be checked.
        let _ = self.workspace.record_toolchains(report.toolchains);
        report.submissions.remove(0).exercises
    }
}

/// Whether an exercise has not been started, which takes no build to tell.
fn is_untouched(exercise: &Exercise, files: &Snapshot) -> bool {
    files.as_ref().is_none_or(|work| !is_started(exercise, work))
}

/// A lone folder is not ours to add to, so what is kept for it is in the user's state folder.
fn state_of_lone(folder: &Path, exercise: &Exercise) -> PathBuf {
    let state = etcetera::choose_base_strategy().ok().and_then(|folders| folders.state_dir());
    let key = Key::of(&folder.as_os_str().as_encoded_bytes()).to_hex();
    let name = format!("{}-{}", exercise.id, &key[..12]);
    state.unwrap_or_else(std::env::temp_dir).join("bytelab").join(name)
}
