//! Holding back marks that may be too low because of how the work was handed in.

use super::{ExerciseResult, Report, Status, SubmissionResult};
use crate::submission::Submission;

/// How to release a mark that is held back.
pub(super) const REPAIR: &str = "To decide, run the same command again with `--repair NAME PATH` \
    (here are the right files) or `--accept NAME` (the mark stands). A regrade remembers it.";

impl Report {
    /// Takes away each score that is in doubt, and so its total. Full marks cannot be too low.
    /// `class` is what the report was made from.
    pub fn hold_back(&mut self, class: &[Submission]) {
        for (person, submission) in self.submissions.iter_mut().zip(class) {
            for result in person.exercises.iter_mut().filter(|it| submission.is_in_doubt(&it.id)) {
                person.held |= result.score.take_if(|score| *score < result.max_score).is_some();
            }
        }
    }
}

impl SubmissionResult {
    /// Whether this result of theirs is one that is held back.
    pub(super) fn holds(&self, result: &ExerciseResult) -> bool {
        self.held && result.score.is_none() && result.status != Status::Error
    }

    /// The points for what could be read.
    pub(super) fn points_as_read(&self) -> u32 {
        let goals = self.exercises.iter().flat_map(|result| &result.goals);
        goals.filter(|goal| goal.met).map(|goal| goal.points).sum()
    }
}
