//! The course: its boards and exercises as validated types.

pub mod cases;
pub mod claim;
mod exercise;
pub mod measure;
mod mentions;
pub mod question;
pub mod recipe;
pub mod scaffold;
pub mod sealed;
mod source;
pub mod spec;
pub mod symbol;
mod validate;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::Deserialize;

pub use exercise::{ANSWERS, Exercise, TASK};
use source::Source;

use crate::board::Board;
use crate::files::Files;
use crate::parallel::all_at_once;
use crate::text;

/// A whole course.
#[derive(Debug)]
pub struct Course {
    pub title: String,
    pub version: String,
    pub boards: Vec<Board>,
    /// In the order of the book.
    pub exercises: Vec<Exercise>,
    /// The versions of each compiler that `course verify` has passed with.
    pub verified_with: BTreeMap<String, Vec<String>>,
    /// The sample work of `course demo`: a variant's folder, by exercise.
    pub demo: IndexMap<String, String>,
    /// Every file of the course, by its path from the course's folder.
    pub files: Files,
    pub is_built_in: bool,
}

/// `course.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    title: String,
    version: String,
    boards: Vec<String>,
    #[serde(default)]
    verified_with: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    demo: IndexMap<String, String>,
}

/// Why a course, or a part of it, cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum CourseError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{file} is missing from the course. docs/exercises.md lists what a course holds.")]
    Missing { file: String },
    #[error(
        "{file}{}: {problem}. Correct the file; docs/exercises.md describes its format.",
        line.map(|line| format!(":{line}")).unwrap_or_default()
    )]
    Invalid { file: String, line: Option<usize>, problem: String },
    #[error(
        "there is no exercise `{id}`.{} `bytelab list` shows them all.",
        text::did_you_mean(closest.as_deref())
    )]
    UnknownExercise { id: String, closest: Option<String> },
    #[error("there is no board `{id}`. The boards are: {known}.")]
    UnknownBoard { id: String, known: String },
    #[error(
        "this is a student's copy of a course, which has no answer key. \
         Give --course the folder that it was exported from."
    )]
    NoKey,
}

impl Course {
    /// The course in `folder`, or the one built into the program.
    pub fn load(folder: Option<&Path>) -> Result<Self, CourseError> {
        let source = Source::read(folder, true)?;
        let course = Self::without_exercises(&source)?;
        let loaded = all_at_once(source.exercise_folders(), |(chapter, id)| {
            Exercise::load(&source, chapter, id, &course.boards)
        });
        let mut exercises = loaded.into_iter().collect::<Result<Vec<_>, _>>()?;
        exercises.sort_by(|a, b| (&a.chapter, a.spec.order).cmp(&(&b.chapter, b.spec.order)));
        validate::unique_ids(&exercises)?;
        Ok(Self { exercises, files: source.files, ..course })
    }

    /// The same with no exercises or files: several times quicker, for work on any firmware.
    pub fn load_boards_only(folder: Option<&Path>) -> Result<Self, CourseError> {
        Self::without_exercises(&Source::read(folder, false)?)
    }

    fn without_exercises(source: &Source) -> Result<Self, CourseError> {
        let Manifest { title, version, boards, verified_with, demo } =
            source.yaml("course.yaml")?;
        let boards = boards.iter().map(|id| source.board(id)).collect::<Result<_, _>>()?;
        let (exercises, files) = (Vec::new(), Files::new());
        Ok(Self {
            title,
            version,
            boards,
            exercises,
            verified_with,
            demo,
            files,
            is_built_in: source.built_in,
        })
    }

    /// Refuses a student's copy of a course, which can give no grade.
    pub fn expect_key(&self) -> Result<(), CourseError> {
        self.exercises.iter().all(Exercise::has_key).then_some(()).ok_or(CourseError::NoKey)
    }

    /// The board that a person typed.
    pub fn board(&self, id: &str) -> Result<&Board, CourseError> {
        self.boards.iter().find(|board| board.id == id).ok_or_else(|| CourseError::UnknownBoard {
            id: id.to_owned(),
            known: text::list(self.boards.iter().map(|board| &board.id)),
        })
    }

    /// The exercise that a person typed, by its id or by a path to its folder.
    pub fn exercise(&self, typed: &str) -> Result<&Exercise, CourseError> {
        let id = typed.trim_end_matches('/').rsplit('/').next().unwrap_or(typed);
        self.exercises.iter().find(|exercise| exercise.id == id).ok_or_else(|| {
            let ids = self.exercises.iter().map(|exercise| exercise.id.as_str());
            let closest = text::closest(id, ids).map(str::to_owned);
            CourseError::UnknownExercise { id: typed.to_owned(), closest }
        })
    }

    /// The exercises that a person typed, in the course's order; all of them if none was typed.
    pub fn select(&self, typed: &[String]) -> Result<Vec<&Exercise>, CourseError> {
        let named = typed.iter().map(|id| self.exercise(id)).collect::<Result<Vec<_>, _>>()?;
        let wanted = |id: &str| named.is_empty() || named.iter().any(|named| named.id == id);
        Ok(self.exercises.iter().filter(|exercise| wanted(&exercise.id)).collect())
    }

    /// The boards that `exercise` is checked on.
    pub fn boards_of<'a>(&'a self, exercise: &'a Exercise) -> impl Iterator<Item = &'a Board> {
        self.boards.iter().filter(|board| exercise.spec.runs_on(&board.id))
    }
}
