//! A course's files, from the program itself or from a folder.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, include_dir};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_yaml::with::singleton_map_recursive;

use super::{CourseError, sealed};
use crate::board::Board;
use crate::files::{self, Blob, Files};

static MANIFEST: &[u8] = include_bytes!("../../../course.yaml");
static BOARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/boards");
static EXERCISES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");

pub struct Source {
    pub files: Files,
    /// The tests vouch for the built-in course, so it is spared the slower checks.
    pub built_in: bool,
}

impl Source {
    /// The course in `folder`, or else the built-in one, whose boards serve a course that has none.
    pub fn read(folder: Option<&Path>, with_exercises: bool) -> Result<Self, CourseError> {
        let manifest = folder.map(|folder| folder.join("course.yaml"));
        let manifest =
            manifest.map(|path| fs::read(&path).map_err(unreadable(&path))).transpose()?;
        let manifest = Blob::new(manifest.as_deref().unwrap_or(MANIFEST)).as_text();
        let mut files = Files::from([("course.yaml".to_owned(), manifest)]);
        match folder.filter(|folder| folder.join("boards").exists()) {
            Some(folder) => add_tree(&mut files, folder, "boards")?,
            None => files::add_embedded(&mut files, "boards/", &BOARDS),
        }
        match folder {
            _ if !with_exercises => {}
            Some(folder) => {
                add_tree(&mut files, folder, "exercises")?;
                let path = folder.join(sealed::FILE);
                if let Ok(packed) = fs::File::open(&path) {
                    files.extend(sealed::unpack(packed).map_err(unreadable(&path))?);
                }
            }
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
            // A syntax error is best named first. Only an untyped reading notices a repeated key.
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
    let tree = files::read_tree(&root, is_litter).map_err(unreadable(&root))?;
    files.extend(tree.iter().map(|(name, blob)| (format!("{top}/{name}"), blob.as_text())));
    Ok(())
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> CourseError {
    move |cause| CourseError::Read { path: path.into(), cause }
}
