//! Making downloads, and reading or grading them.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use assert_cmd::Command;
use bytelab::course::Course;
use bytelab::files::write_whole;
use bytelab::submission::{Class, Submission};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::support::{bytelab, known_files, repository};

pub const HELLO: &str = "say-hello";

/// Files by path. A path that ends in `/` is an empty folder.
pub type Tree = Vec<(String, Vec<u8>)>;

pub fn course_folder() -> PathBuf {
    repository().join("checker/tests/class/course")
}

pub fn course() -> &'static Course {
    static COURSE: LazyLock<Course> =
        LazyLock::new(|| Course::load(Some(&course_folder())).unwrap());
    &COURSE
}

pub fn file(path: &str, content: impl Into<Vec<u8>>) -> Tree {
    vec![(path.into(), content.into())]
}

/// An exercise's files as one of its known answers leaves them, each with `prefix` before its name.
pub fn variant_of(course: &Course, id: &str, variant: &str, prefix: &str) -> Tree {
    let files = known_files(course, id, variant).into_iter();
    files.map(|(name, content)| (format!("{prefix}{name}"), content.bytes().to_vec())).collect()
}

/// `say-hello` as one of its known answers leaves it.
pub fn hello(variant: &str, prefix: &str) -> Tree {
    variant_of(course(), HELLO, variant, prefix)
}

pub fn zip(tree: &Tree) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in tree {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn tar_gz(tree: &Tree) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, content) in tree {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        tar.append_data(&mut header, path, &content[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// A scratch folder that holds a tree.
pub struct Desk(TempDir);

impl Desk {
    pub fn with(trees: &[Tree]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (path, content) in trees.iter().flatten() {
            match path.ends_with('/') {
                true => fs::create_dir_all(desk.path(path)).unwrap(),
                false => write_whole(&desk.path(path), content).unwrap(),
            }
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn text(&self, name: &str) -> String {
        bytelab::text::decode(&fs::read(self.path(name)).unwrap())
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    pub fn rows(&self, name: &str) -> Vec<Vec<String>> {
        let text = self.text(name);
        let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.into_deserialize().map(Result::unwrap).collect()
    }

    /// The class at `name`, for these exercises or for all.
    pub fn read(&self, name: &str, ids: &[&str]) -> Vec<Submission> {
        let chosen = Vec::from_iter(ids.iter().map(|id| course().exercise(id).unwrap()));
        Class::read(&self.path(name), course(), &chosen, Path::new("/nowhere")).unwrap().submissions
    }

    /// The binary, in this folder, with the tiny course.
    pub fn bytelab(&self, args: &[&str]) -> Command {
        let mut command = bytelab();
        command.current_dir(self.path("")).arg("--course").arg(course_folder()).args(args);
        command
    }
}

pub fn names(class: &[Submission]) -> Vec<&str> {
    class.iter().map(|person| person.name.as_str()).collect()
}

/// The text that counts as their `hello.c`, or why none does.
pub fn hello_c(person: &Submission) -> Result<String, String> {
    let work = person.exercises.get(HELLO).unwrap_or_else(|| panic!("no work in {person:?}"));
    work["hello.c"].clone().map(|content| content.text())
}

/// Why nothing of theirs can be graded.
pub fn problem(person: &Submission) -> &str {
    assert!(person.exercises.is_empty(), "{person:?}");
    person.problem.as_deref().unwrap()
}
