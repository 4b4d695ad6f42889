//! Which course a command means: the one that was named, the workspace's own, or the built-in one.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Global;
use super::desk::IN_CHECKOUT;
use crate::course::Course;
use crate::submission::workspace::course_around;

impl Global {
    /// For the commands of authors and instructors, which no workspace has a say in.
    pub(super) fn named_course(&self) -> anyhow::Result<Course> {
        Ok(Course::load(self.course.as_deref())?)
    }

    /// For work where the user is.
    pub(super) fn course(&self) -> anyhow::Result<Course> {
        self.named_or(course_here())
    }

    /// For the work at `path`.
    pub(super) fn course_at(&self, path: &Path) -> anyhow::Result<Course> {
        self.named_or(course_around(path))
    }

    /// For work on any firmware, which a course that has gone must not stop.
    pub(super) fn boards_only(&self) -> anyhow::Result<Course> {
        let folder = self.course.clone().or_else(|| course_here().filter(|own| own.is_dir()));
        Ok(Course::load_boards_only(folder.as_deref())?)
    }

    pub(super) fn named_or(&self, own: Option<PathBuf>) -> anyhow::Result<Course> {
        let (None, Some(own)) = (&self.course, own) else { return self.named_course() };
        Course::load(Some(&own)).with_context(|| {
            format!(
                "this workspace is for the course in {}. If that has moved, run \
                 `bytelab --course DIR init .` in the workspace",
                own.display()
            )
        })
    }
}

/// The course of the workspace that the student's commands would find.
pub fn course_here() -> Option<PathBuf> {
    let in_checkout =
        || Path::new(IN_CHECKOUT).is_dir().then(|| course_around(IN_CHECKOUT.as_ref()));
    course_around(Path::new(".")).or_else(|| in_checkout()?)
}
