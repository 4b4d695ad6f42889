//! Reading a class: a folder of people, an archive of one, or a download from Canvas or Moodle.
//!
//! `roster` finds the people, `gather` goes through each one's files, and `settle` decides what
//! counts. Nothing is extracted to disk, and only editable files are read.

mod archive;
mod canvas;
mod decisions;
mod gather;
mod home;
mod level;
mod limits;
mod lms;
mod names;
mod packing;
mod repair;
mod roster;
mod sample;
mod settle;
mod walk;

use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

pub use self::decisions::{DecisionError, Decisions};
use self::gather::{Context, Gathered};
use self::names::Names;
pub use self::repair::read_repair;
use self::roster::Roster;
use self::sample::Sample;
use self::walk::{Flow, Source};
use super::Submission;
use super::workspace::RECORD;
use crate::course::{Course, Exercise};

/// Why a class could not be read at all.
#[derive(Debug, thiserror::Error)]
pub enum ClassError {
    #[error("cannot read {}: {error}. If it is a download, fetch it again", path.display())]
    Unreadable { path: PathBuf, error: io::Error },
    #[error(
        "found no submissions in {}. A class has a folder or an archive for each student, \
         or is a download from Canvas or Moodle",
        path.display()
    )]
    Nobody { path: PathBuf },
    #[error("{} is no repair: {why}", path.display())]
    NoRepair { path: PathBuf, why: String },
}

/// Everyone in a download.
#[derive(Debug)]
pub struct Class {
    /// In order of name.
    pub submissions: Vec<Submission>,
    /// What lay beside the submissions and belongs to nobody.
    pub unowned: Option<String>,
}

/// Whether `path` holds a class.
/// A workspace, a folder inside one and one student's repository do not.
pub fn is_class(path: &Path, course: &Course) -> bool {
    let (Ok(path), names) = (path.canonicalize(), Names::new(course)) else { return false };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !path.is_dir() {
        return names::any_archive_stem(&name).is_some();
    }
    let is_workspace = |folder: &Path| folder.join(RECORD).exists();
    let is_part_of_one =
        names.is_course_folder(&name) && path.ancestors().take(3).any(is_workspace);
    !is_workspace(&path)
        && !is_part_of_one
        && Roster::find(&path, &names, None).is_ok_and(|it| it.is_class)
}

impl Class {
    /// Reads everyone's files for the `chosen` exercises, or for all if there are none.
    /// `ignored` is a folder that is nobody's, even if it lies among the people.
    pub fn read(
        path: &Path,
        course: &Course,
        chosen: &[&Exercise],
        ignored: &Path,
    ) -> Result<Self, ClassError> {
        let class = Roster::find(path, &Names::new(course), Some(ignored))
            .and_then(|roster| Self::of(roster, course, chosen))
            .map_err(|error| ClassError::Unreadable { path: path.into(), error })?;
        if class.submissions.is_empty() {
            Err(ClassError::Nobody { path: path.into() })
        } else {
            Ok(class)
        }
    }

    /// Reads all of `path` as the work of one person, however they packed it.
    pub fn of_one(
        path: &Path,
        name: &str,
        course: &Course,
        chosen: &[&Exercise],
    ) -> Result<Self, ClassError> {
        Source::at(path)
            .and_then(|source| Self::of(Roster::of_one(source, name), course, chosen))
            .map_err(|error| ClassError::Unreadable { path: path.into(), error })
    }

    fn of<'c>(roster: Roster, course: &'c Course, chosen: &'c [&'c Exercise]) -> io::Result<Self> {
        let mut context = Context::new(course, chosen);
        let mut found: Vec<_> = roster.people.iter().map(|(name, _)| Gathered::new(name)).collect();
        roster.source.walk(&mut |path, item| {
            let Some(below @ [entry, rest @ ..]) = path.strip_prefix(&*roster.prefix) else {
                return Flow::Continue;
            };
            let Some(owners) = &roster.owners else {
                return found[0].add(&mut context, below, item, 0);
            };
            match owners.get(entry) {
                Some((person, file)) if file.is_empty() => {
                    found[*person].add(&mut context, rest, item, 0)
                }
                Some((person, file)) => {
                    let path = [std::slice::from_ref(file), rest].concat();
                    found[*person].add(&mut context, &path, item, 0)
                }
                None => Flow::SkipFolder,
            }
        })?;
        let people = found.into_iter().zip(roster.people);
        let mut submissions: Vec<Submission> = people
            .map(|(found, (_, identity))| settle::settle(found, identity, course, chosen))
            .collect();
        submissions.sort_by_cached_key(|it| it.name.to_lowercase().nfd().collect::<String>());
        Ok(Self { submissions, unowned: roster.unowned.into_iter().collect::<Sample>().listed() })
    }
}
