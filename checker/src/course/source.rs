//! A course's files, from the program itself or from a folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_yaml::with::singleton_map_recursive;
use walkdir::WalkDir;

use super::{Board, CourseError};
use crate::files::{self, Blob, Files};

static MANIFEST: &[u8] = include_bytes!("../../../course.yaml");
static BOARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/boards");
static EXERCISES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

pub struct Source {
    pub files: Files,
    /// The tests vouch for the built-in course, so it is spared the slower checks.
    built_in: bool,
}

impl Source {
    /// The course in `folder`, or else the built-in one, whose boards serve a course that has none.
    pub fn read(folder: Option<&Path>, with_exercises: bool) -> Result<Self, CourseError> {
        let mut files = Files::new();
        match folder {
            Some(folder) => add_tree(&mut files, folder, "course.yaml")?,
            None => drop(files.insert("course.yaml".to_owned(), Blob::new(MANIFEST))),
        }
        match folder.filter(|folder| folder.join("boards").exists()) {
            Some(folder) => add_tree(&mut files, folder, "boards")?,
            None => files::add_embedded(&mut files, "boards/", &BOARDS),
        }
        match folder {
            _ if !with_exercises => {}
            Some(folder) => add_tree(&mut files, folder, "exercises")?,
            None => files::add_embedded(&mut files, "exercises/", &EXERCISES),
        }
        Ok(Self { files, built_in: folder.is_none() })
    }

    /// The chapter and the id of each exercise.
    pub fn exercise_folders(&self) -> BTreeSet<(&str, &str)> {
        let paths = self.files.keys().filter_map(|path| path.strip_prefix("exercises/"));
        paths
            .filter_map(|path| {
                let (chapter, rest) = path.split_once('/')?;
                Some((chapter, rest.split_once('/')?.0))
            })
            .collect()
    }

    pub fn board(&self, id: &str) -> Result<Board, CourseError> {
        let board: Board = self.yaml(&format!("boards/{id}/board.yaml"))?;
        let mut files = files::under(&self.files, "boards/common");
        files.extend(files::under(&self.files, &format!("boards/{id}")));
        Ok(Board { id: id.to_owned(), files, ..board })
    }

    pub fn yaml<T: DeserializeOwned>(&self, file: &str) -> Result<T, CourseError> {
        let missing = || CourseError::Missing { file: file.to_owned() };
        let text = self.files.get(file).ok_or_else(missing)?.text();
        let invalid = |error: serde_yaml::Error| CourseError::Invalid {
            file: file.to_owned(),
            line: error.location().map(|place| place.line()),
            problem: error.to_string(),
        };
        if !self.built_in {
            // A syntax error is best named first, and only an untyped reading notices a repeated key.
            serde_yaml::from_str::<IgnoredAny>(&text).map_err(invalid)?;
            serde_yaml::from_str::<serde_yaml::Value>(&text).map_err(invalid)?;
        }
        singleton_map_recursive::deserialize(serde_yaml::Deserializer::from_str(&text))
            .map_err(invalid)
    }
}

fn add_tree(files: &mut Files, course: &Path, top: &str) -> Result<(), CourseError> {
    let root = course.join(top);
    let is_litter = |name: &str| name.starts_with('.') || name.ends_with('~');
    let walk = WalkDir::new(&root).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
        let entry =
            entry.map_err(|error| CourseError::Read { path: root.clone(), cause: error.into() })?;
        if entry.file_type().is_file() {
            let path = entry.path();
            let bytes =
                fs::read(path).map_err(|cause| CourseError::Read { path: path.into(), cause })?;
            let name = path.strip_prefix(course).unwrap_or(path).to_string_lossy();
            files.insert(name.into_owned(), Blob::new(bytes).as_text());
        }
    }
    Ok(())
}
