//! The one record of results that every format is made from. Its JSON form is documented.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::submission::{Decision, Identity, Submission};

/// The version of the JSON form.
pub const FORMAT: u32 = 1;

/// Everything that one run of the checker found.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub format: u32,
    pub course: CourseStamp,
    /// The version of each compiler that was needed, by name.
    pub toolchains: BTreeMap<String, String>,
    pub submissions: Vec<SubmissionResult>,
}

/// Which course did the grading.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CourseStamp {
    pub title: String,
    pub version: String,
    /// BLAKE3 over the boards and the exercises that were checked.
    pub hash: String,
}

/// One person's results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SubmissionResult {
    pub name: String,
    pub identity: Identity,
    /// Why nothing of theirs could be graded.
    pub problem: Option<String>,
    pub notes: Vec<String>,
    /// Their mark waits for the instructor's decision, so the scores in doubt are absent.
    #[serde(default)]
    pub held: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decision: Option<Decision>,
    pub exercises: Vec<ExerciseResult>,
}

impl SubmissionResult {
    pub fn new(submission: &Submission, exercises: Vec<ExerciseResult>) -> Self {
        Self {
            name: submission.name.clone(),
            identity: submission.identity.clone(),
            problem: submission.problem.clone(),
            notes: submission.notes.clone(),
            held: false,
            decision: submission.decision.clone(),
            exercises,
        }
    }
}

/// One person's result for one exercise.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExerciseResult {
    pub id: String,
    pub title: String,
    pub status: Status,
    /// Absent after an error, when only one board was checked, and while it is held back.
    pub score: Option<u32>,
    pub max_score: u32,
    pub goals: Vec<GoalResult>,
    pub checks: Vec<CheckResult>,
    /// What kept the checker from reaching a verdict.
    pub error: Option<String>,
    /// Why an instructor should look at this result before it counts.
    pub review: Option<String>,
    /// Remarks that do not change the score.
    pub notes: Vec<String>,
    /// Flash bytes on all boards together, for an exercise that ranks working entries.
    pub ranked_bytes: Option<u64>,
    /// BLAKE3 of each graded file, as it was handed in.
    pub files: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    NotStarted,
    /// A tool was missing or broke. This says nothing about the work.
    Error,
}

/// Points, and whether they were earned.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GoalResult {
    pub title: String,
    pub points: u32,
    pub met: bool,
}

/// One claim, judged on one board.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckResult {
    pub id: String,
    /// The claim, as the student reads it.
    pub name: String,
    pub board: String,
    pub status: CheckStatus,
    /// Why it failed or was skipped.
    /// Lines that start with a space are laid out and must not be wrapped.
    pub message: String,
    /// The stage at which the work's build stopped, if that is all that the failure shows.
    #[serde(default)]
    pub stopped_at: Option<Stage>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Compile,
    Link,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckStatus {
    Passed,
    Failed,
    Skipped,
    /// It is answered, and this copy of the course has no key to judge the answer by.
    Recorded,
}
