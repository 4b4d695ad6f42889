//! Failures for someone who must not learn the drawn cases, not even from what their program prints.

use super::{Judge, Stop};
use crate::course::spec::Check;

const ON_A_SECRET_INPUT: &str = "This fails on one of the grader's secret inputs, and on none of \
    the fixed examples. They are of the kind that the task describes, so try longer inputs, larger \
    values and other orders with `bytelab run`.";

impl Judge<'_> {
    /// Why a check failed, as far as its fixed cases alone can show.
    pub(super) fn without_secrets(&self, check: &Check, stop: Stop) -> Stop {
        let exercise = self.project.exercise;
        let sets = exercise.spec.mentions(check, check.claims_on(&self.project.board.id)).cases;
        let may_tell = !exercise.has_secret_cases || sets.is_empty();
        let (false, Stop::False(why) | Stop::Blocked(why)) = (may_tell, &stop) else { return stop };
        let Ok(mut cases) = exercise.stored_cases() else { return stop };
        for (name, recipe) in &exercise.spec.cases {
            cases.sets[name].truncate(recipe.fixed.len());
        }
        let has_examples = sets.iter().all(|&name| !cases.sets[name].is_empty());
        match (Judge { cases: Ok(cases).into(), ..*self }).check(check) {
            Err(public @ (Stop::False(_) | Stop::Blocked(_)))
                if has_examples || public.to_string() == *why =>
            {
                public
            }
            _ => Stop::False(ON_A_SECRET_INPUT.to_owned()),
        }
    }
}
