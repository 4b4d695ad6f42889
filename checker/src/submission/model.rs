//! What one person handed in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::files::Blob;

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
}

/// A person's files for one exercise, under the exercise's own names for them. A file that is
/// there but cannot be used (too large, a link, one of two candidates) holds the reason instead.
pub type Work = BTreeMap<String, Result<Blob, String>>;

/// Who a submission belongs to in the system that it was downloaded from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub canvas_id: Option<String>,
    pub moodle_id: Option<String>,
    pub late: bool,
}
