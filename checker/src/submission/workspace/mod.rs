//! A student's workspace: `NN-chapter/<id>/` for each exercise, and `.bytelab/` for the checker.

mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

pub use self::record::Record;

use super::model::{ADDED_SOURCES, is_source};
use super::{Submission, Work};
use crate::course::{Course, Exercise};
use crate::files::{self, Blob};

/// Marks a workspace, and records its owner's compilers.
pub const RECORD: &str = ".bytelab/workspace.json";
/// The largest file that is taken from a student.
pub const LARGEST_FILE: u64 = 1 << 20;
/// Where a private course travels in an exported repository. It is hidden, so it is never taken for
/// a student's work.
pub const OWN_COURSE: &str = ".course";

#[derive(Debug, Clone)]
pub struct Workspace {
    pub root: PathBuf,
    /// An exercise whose files are in `root` itself, away from any workspace.
    lone: Option<String>,
}

/// A path that belongs to one student.
pub struct Place<'a> {
    pub workspace: Workspace,
    /// The exercises under that path: all of them, one chapter's, or one.
    pub exercises: Vec<&'a Exercise>,
}

/// The folder of the course that belongs to the workspace around `path`, unless that is the built-in
/// one.
pub fn course_around(path: &Path) -> Option<PathBuf> {
    let path = path.canonicalize().ok()?;
    let of_workspace = |root: &Path| {
        let own = root.join(OWN_COURSE);
        match own.join("course.yaml").is_file() {
            true => Some(Some(own)),
            false => Record::read(root).map(|record| record.course),
        }
    };
    path.ancestors().find_map(of_workspace)?
}

impl Workspace {
    pub fn at(root: &Path) -> Self {
        Self { root: root.to_owned(), lone: None }
    }

    /// A folder that holds the files of one exercise.
    pub fn lone(folder: &Path, exercise: &Exercise) -> Self {
        Self { root: folder.to_owned(), lone: Some(exercise.id.clone()) }
    }

    /// The workspace that `path` is, or is a chapter, an exercise or an exercise's file of.
    pub fn around<'a>(path: &Path, course: &'a Course) -> Option<Place<'a>> {
        let path = path.canonicalize().ok()?;
        let all = || course.exercises.iter();
        let has_exercises =
            |folder: &Path| all().any(|exercise| folder.join(exercise.folder()).is_dir());
        for root in
            path.ancestors().filter(|root| root.join(RECORD).is_file() || has_exercises(root))
        {
            // A course's own exercises/ has the same folders, but nobody's work.
            if all().any(|exercise| root.join(exercise.folder()).join("exercise.yaml").exists()) {
                return None;
            }
            let is_under = |exercise: &&Exercise| {
                let folder = root.join(exercise.folder());
                folder.starts_with(&path) || path.starts_with(folder)
            };
            let exercises: Vec<_> = all().filter(is_under).collect();
            if !exercises.is_empty() {
                return Some(Place { workspace: Self::at(root), exercises });
            }
        }
        let exercise = all().find(|exercise| path.is_dir() && path.ends_with(&exercise.id))?;
        let workspace = Self::lone(&path, exercise);
        workspace.has_files_of(exercise).then(|| Place { workspace, exercises: vec![exercise] })
    }

    /// Where an exercise's files are.
    pub fn folder_of(&self, exercise: &Exercise) -> PathBuf {
        match &self.lone {
            Some(id) if *id == exercise.id => self.root.clone(),
            _ => self.root.join(exercise.folder()),
        }
    }

    /// Whether any of an exercise's editable files is there.
    pub fn has_files_of(&self, exercise: &Exercise) -> bool {
        exercise.spec.editable.iter().any(|file| self.folder_of(exercise).join(file).exists())
    }

    /// Writes each starter file that is not there, and gives the exercises that got any.
    pub fn fill<'a>(&self, exercises: &[&'a Exercise]) -> io::Result<Vec<&'a Exercise>> {
        Record::create(&self.root)?;
        files::write_new(&self.root.join(".gitignore"), b"build/\n")?;
        let mut filled = Vec::new();
        for &exercise in exercises {
            let mut wrote = false;
            for (name, blob) in &exercise.starter {
                wrote |= files::write_new(&self.folder_of(exercise).join(name), blob.bytes())?;
            }
            filled.extend(wrote.then_some(exercise));
        }
        Ok(filled)
    }

    /// Notes the compilers that the owner measures with, for an instructor who grades with others.
    pub fn record_toolchains(&self, versions: BTreeMap<String, String>) -> io::Result<()> {
        Record::update(&self.root, |record| record.toolchains.extend(versions))
    }

    /// Notes the course in `folder` as the one that every command here uses.
    pub fn record_course(&self, folder: &Path) -> io::Result<()> {
        let folder = folder.canonicalize()?;
        Record::update(&self.root, |record| record.course = Some(folder))
    }

    /// The owner's work on these exercises.
    pub fn read(&self, exercises: &[&Exercise]) -> Submission {
        let name =
            self.root.canonicalize().ok().and_then(|root| Some(root.file_name()?.to_owned()));
        let present = exercises.iter().filter(|exercise| self.folder_of(exercise).is_dir());
        Submission {
            name: name.unwrap_or_default().to_string_lossy().into_owned(),
            exercises: present.map(|exercise| (exercise.id.clone(), self.work(exercise))).collect(),
            toolchains: Record::read(&self.root).unwrap_or_default().toolchains,
            ..Submission::default()
        }
    }

    /// Those of the starter's files that are in an exercise's folder, as they are now. A source that
    /// the student added is there by name only.
    pub fn work(&self, exercise: &Exercise) -> Work {
        let folder = self.folder_of(exercise);
        let read = |name: &String| match read_file(&folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            file => Some((
                name.clone(),
                file.map_err(|error| format!("{name} cannot be read: {error}.")),
            )),
        };
        let is_read = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && !["build", "target"].contains(&&*name)
        };
        let walk =
            WalkDir::new(&folder).min_depth(1).max_depth(2).into_iter().filter_entry(is_read);
        let name =
            |entry: DirEntry| Some(entry.path().strip_prefix(&folder).ok()?.to_str()?.into());
        let is_added = |name: &String| is_source(name) && !exercise.starter.contains_key(name);
        let added: BTreeSet<_> = walk.flatten().filter_map(name).filter(is_added).collect();
        let added = added.into_iter().take(ADDED_SOURCES).map(|name| (name, Ok(Blob::new([]))));
        exercise.starter.keys().filter_map(read).chain(added).collect()
    }
}

fn read_file(path: &Path) -> io::Result<Blob> {
    // Opening a FIFO would wait for ever, and a link could lead to anything on the checker's
    // machine.
    if !path.symlink_metadata()?.is_file() {
        return Err(io::Error::other("it is a link or a folder, and must be an ordinary file"));
    }
    files::read_file(path, LARGEST_FILE).map(Blob::new)
}
