//! What one person handed in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::files::{Blob, stem_and_extension};

/// One person's work, read into memory.
#[derive(Debug, Clone, Default)]
pub struct Submission {
    pub name: String,
    pub identity: Identity,
    /// By exercise id. An exercise that is not here was not started.
    pub exercises: BTreeMap<String, Work>,
    /// Why nothing of theirs can be graded.
    pub problem: Option<String>,
    pub notes: Vec<String>,
    /// The compiler versions that their workspace recorded, by name.
    pub toolchains: BTreeMap<String, String>,
    /// Something of theirs was not read or not recognised, and may be work.
    pub may_hide_work: bool,
    /// By exercise, where a repair says otherwise than `may_hide_work`: whether work may be missing.
    pub doubts: BTreeMap<String, bool>,
    /// Their work carries or names a private course.
    pub has_own_course: bool,
    /// Changes when they hand in other files.
    pub fingerprint: u64,
    pub decision: Option<Decision>,
}

impl Submission {
    /// Whether lost points in this exercise may come from how it was handed in, and nobody has
    /// decided that they stay lost.
    pub fn is_in_doubt(&self, exercise: &str) -> bool {
        let has_unusable = |work: &Work| work.values().any(Result::is_err);
        !self.decision.as_ref().is_some_and(|decision| decision.accepted)
            && (self.doubts.get(exercise).copied().unwrap_or(self.may_hide_work)
                || self.exercises.get(exercise).is_some_and(has_unusable))
    }
}

/// What the instructor has decided about a submission.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// The mark stands, whatever could not be read.
    pub accepted: bool,
    /// The files that the instructor supplied, as `EXERCISE/FILE`.
    pub repaired: Vec<String>,
}

/// How many of the sources that someone added to one exercise are in their [`Work`].
pub const ADDED_SOURCES: usize = 8;

/// Whether a compiler, an assembler or a linker would take this file.
pub fn is_source(file: &str) -> bool {
    let kinds = ["swift", "c", "cc", "cpp", "h", "hpp", "inc", "s", "asm", "rs", "ld", "lds", "x"];
    kinds.contains(&stem_and_extension(&file.to_lowercase()).1) && !file.starts_with('.')
}

/// A person's files for one exercise, under the exercise's own names for them. A file that is
/// there but cannot be used (too large, a link, one of two candidates) holds the reason instead.
/// A source that they added is there by name, with no content.
pub type Work = BTreeMap<String, Result<Blob, String>>;

/// Who a submission belongs to in the system that it was downloaded from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub canvas_id: Option<String>,
    /// The users that a file's name could stand for, where the download does not tell which.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub possible_canvas_ids: Vec<String>,
    /// What Canvas gives in place of the user, in an assignment that is graded anonymously.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub canvas_code: Option<String>,
    /// A participant's number or a group's. The default group's is 0.
    pub moodle_id: Option<String>,
    pub late: bool,
}

impl Identity {
    /// Their id in Canvas or Moodle.
    pub fn id(&self) -> Option<&str> {
        self.canvas_id.as_deref().or(self.moodle_id.as_deref())
    }
}
