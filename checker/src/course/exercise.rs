//! One exercise's folder: its spec, its starter and its known answers.

use std::collections::BTreeSet;

use super::source::Source;
use super::spec::Spec;
use super::{CourseError, validate};
use crate::board::Board;
use crate::files::{self, Files};

/// The file of the starter that states the task.
pub const TASK: &str = "README.md";
/// The file in which a student answers an exercise's questions.
pub const ANSWERS: &str = "answers.yaml";

#[derive(Debug)]
pub struct Exercise {
    pub id: String,
    /// The name of its chapter's folder, such as `04-linker-script`.
    pub chapter: String,
    pub spec: Spec,
    /// What the student receives.
    pub starter: Files,
    /// The files that differ from the starter. A student's copy of a course has none.
    pub solution: Option<Files>,
    /// The whole folder.
    pub files: Files,
    /// Whether messages keep its drawn cases to themselves, as an autograder's must.
    pub has_secret_cases: bool,
}

impl Exercise {
    pub(super) fn load(
        source: &Source,
        chapter: &str,
        id: &str,
        boards: &[Board],
    ) -> Result<Self, CourseError> {
        let folder = format!("exercises/{chapter}/{id}");
        let file = format!("{folder}/exercise.yaml");
        let files = files::under(&source.files, &folder);
        let exercise = Self {
            id: id.to_owned(),
            chapter: chapter.to_owned(),
            spec: source.yaml(&file)?,
            starter: files::under(&files, "starter"),
            solution: Some(files::under(&files, "solution")).filter(|files| !files.is_empty()),
            files,
            has_secret_cases: false,
        };
        validate::exercise(&exercise, boards).map_err(|flaw| CourseError::Invalid {
            line: crate::text::line_of(&source.files[&file].text(), &flaw.about),
            file,
            problem: flaw.problem,
        })?;
        Ok(exercise)
    }

    /// Where it is in a workspace.
    pub fn folder(&self) -> String {
        format!("{}/{}", self.chapter, self.id)
    }

    pub fn is_editable(&self, file: &str) -> bool {
        self.spec.editable.iter().any(|editable| editable == file)
    }

    /// Whether it can judge every answer, unlike the copy in a student's repository.
    pub fn has_key(&self) -> bool {
        !self.spec.questions.values().any(|question| question.expect.is_recorded())
    }

    /// The folders of its known answers: `starter`, `solution`, `also-right/NAME`, `wrong/NAME`.
    pub fn variants(&self) -> Vec<&str> {
        let folders = self.files.keys().filter_map(|path| Some(path.rsplit_once('/')?.0));
        folders.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// A known answer, whole. The solution lies over the starter, and the others over the solution.
    pub fn variant(&self, folder: &str) -> Files {
        let mut files = self.starter.clone();
        if folder != "starter" {
            files.extend(self.solution.clone().unwrap_or_default());
            files.extend(files::under(&self.files, folder));
        }
        files
    }
}
