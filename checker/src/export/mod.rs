//! Part of a course for other services to check: a starter repository and a Gradescope autograder.

mod gradescope;
mod redact;
mod repository;

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::course::{Course, Exercise, cases};
use crate::files::{Files, write_whole};
use crate::text::{filled, quoted};

/// The starter repository's name in an export's folder.
pub const REPOSITORY: &str = "starter";
/// The autograder's name in an export's folder.
pub const AUTOGRADER: &str = "autograder.zip";
const SPEC: &str = "exercise.yaml";

/// Why a course could not be exported.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(
        "{} is there already, and is not overwritten. Remove it, or export to another folder",
        path.display()
    )]
    Exists { path: PathBuf },
    #[error("cannot write {}: {error}", path.display())]
    Write { path: PathBuf, error: io::Error },
    #[error("cannot take the answers out of {file}: {error}")]
    Redact { file: String, error: serde_yaml::Error },
    #[error("cannot run git: {error}. Install git, then export again")]
    NoGit { error: io::Error },
    #[error("`git {command}` failed: {said}")]
    Git { command: String, said: String },
    #[error("use only letters, digits and . _ ~ : / @ + % -, and do not start with -")]
    NotPlain,
    #[error("it holds a password or a token, which every student would get")]
    Secret,
}

/// A git URL or revision that means the same in a shell script and in YAML, and holds no secret.
#[derive(Debug, Clone)]
pub struct GitName(String);

impl FromStr for GitName {
    type Err = ExportError;

    fn from_str(text: &str) -> Result<Self, ExportError> {
        let is_plain =
            text.chars().all(|it| it.is_ascii_alphanumeric() || "._~:/@+%-".contains(it));
        let server = text.strip_prefix("https://").or(text.strip_prefix("http://"));
        if text.is_empty() || text.starts_with('-') || !is_plain {
            Err(ExportError::NotPlain)
        } else if server.and_then(|rest| rest.split('/').next()).is_some_and(|it| it.contains('@'))
        {
            Err(ExportError::Secret)
        } else {
            Ok(Self(text.into()))
        }
    }
}

/// What to export.
pub struct Export<'c> {
    pub course: &'c Course,
    pub exercises: Vec<&'c Exercise>,
    /// Whether the course is not the built-in one, and so has to travel with the export.
    pub is_private: bool,
    /// The repository that other machines install bytelab from.
    pub install_from: GitName,
    pub revision: Option<GitName>,
    /// Lets the autograder work on machines that cannot confine the tools.
    pub allow_unconfined: bool,
}

impl Export<'_> {
    /// Writes [`REPOSITORY`] and [`AUTOGRADER`] in `folder`.
    pub fn write(&self, folder: &Path) -> Result<(), ExportError> {
        let (repository, autograder) = (folder.join(REPOSITORY), folder.join(AUTOGRADER));
        if let Some(path) =
            [&repository, &autograder].into_iter().find(|it| it.symlink_metadata().is_ok())
        {
            return Err(ExportError::Exists { path: path.clone() });
        }
        repository::write(self, &repository)?;
        let zip = gradescope::zip(self).map_err(io::Error::from);
        zip.and_then(|zip| write_whole(&autograder, &zip)).map_err(cannot_write(&autograder))
    }

    /// What checking the exercises takes, if the program does not have it built in.
    /// Files are chosen by what they are for, so no kind of known answer can slip through.
    fn private_course(&self) -> Files {
        let mut files = self.files_of_exercises(|name| {
            name.starts_with("starter/") || [SPEC, cases::FILE].contains(&name)
        });
        let is_shared = |path: &str| path == "course.yaml" || path.starts_with("boards/");
        let shared =
            self.course.files.iter().filter(|(path, _)| self.is_private && is_shared(path));
        files.extend(shared.map(|(path, content)| (path.clone(), content.clone())));
        files
    }

    /// The private course's files that `is_wanted` picks by their names in an exercise's folder.
    fn files_of_exercises(&self, is_wanted: impl Fn(&str) -> bool) -> Files {
        let mut files = Files::new();
        for exercise in self.exercises.iter().filter(|_| self.is_private) {
            for (name, content) in exercise.files.iter().filter(|(name, _)| is_wanted(name)) {
                files.insert(format!("exercises/{}/{name}", exercise.folder()), content.clone());
            }
        }
        files
    }

    /// The template with each `@NAME@` replaced, by `values` or by what all templates share.
    fn fill(&self, template: &str, values: &[(&str, &str)]) -> String {
        let revision =
            self.revision.as_ref().map(|it| format!(" --rev {}", it.0)).unwrap_or_default();
        let install =
            format!("cargo install --locked --git {}{revision} bytelab", self.install_from.0);

        let exercises = Vec::from_iter(
            self.exercises.iter().map(|it| format!("--exercise={}", quoted(&it.id))),
        );
        let shared = [("INSTALL", &*install), ("EXERCISES", &exercises.join(" "))];
        filled(template, &[&shared[..], values].concat())
    }
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> ExportError {
    move |error| ExportError::Write { path: path.into(), error }
}
