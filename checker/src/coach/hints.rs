//! Choosing the next hint: the failing check's own, then the exercise's.

use super::notebook::{HintsSeen, Notebook};
use super::{Coach, CoachError};
use crate::course::Exercise;
use crate::course::spec::Spec;
use crate::report::ExerciseResult;

/// The hints that a student has been given for one failing check.
#[derive(Debug)]
pub struct Hints<'a> {
    /// The check's id.
    check: &'a str,
    pub claim: &'a str,
    /// What has to hold before that claim can be tried, if the work does not build.
    pub first: Option<String>,
    /// Gentlest first.
    pub shown: Vec<&'a str>,
    /// How many there are for this check, shown or not.
    pub total: usize,
    /// Whether asking again gives another, for this check or a later one.
    pub has_more: bool,
    /// Why the position could not be noted.
    pub unsaved: Option<CoachError>,
}

impl Hints<'_> {
    /// Whether the check that they are about still fails.
    pub fn still_apply(&self, result: &ExerciseResult) -> bool {
        fails(result, self.check)
    }
}

impl<'a> Coach<'a> {
    /// One hint more than last time, with those before it. There are none unless a check fails.
    pub fn next_hint(&self, exercise: &'a Exercise, result: &ExerciseResult) -> Option<Hints<'a>> {
        let (spec, mut hints) = (&exercise.spec, None);
        let failing = failing(spec, result);
        let noted = Notebook::update(&self.state, |notebook| {
            let Some(first) = failing.first() else { return };
            let seen = notebook.hints.entry(exercise.id.clone()).or_default();
            let check = failing.iter().find(|check| reveal(spec, check, seen)).unwrap_or(first);
            hints = Some(shown(spec, check, result, seen));
        });
        hints.map(|hints| Hints { unsaved: noted.err(), ..hints })
    }

    /// The hints that were given already for each check that fails.
    pub fn hints_so_far(&self, exercise: &'a Exercise, result: &ExerciseResult) -> Vec<Hints<'a>> {
        let seen = Notebook::read(&self.state).hints.remove(&exercise.id).unwrap_or_default();
        let failing = failing(&exercise.spec, result);
        let asked = failing.iter().filter(|check| seen.checks.contains_key(**check));
        asked.map(|check| shown(&exercise.spec, check, result, &seen)).collect()
    }
}

fn fails(result: &ExerciseResult, id: &str) -> bool {
    result.failed().any(|check| check.id == id)
}

fn failing<'a>(spec: &'a Spec, result: &ExerciseResult) -> Vec<&'a str> {
    spec.checks.keys().map(String::as_str).filter(|id| fails(result, id)).collect()
}

/// Counts one more of a check's hints as seen, and says whether there was one.
fn reveal(spec: &Spec, check: &str, seen: &mut HintsSeen) -> bool {
    let own = seen.checks.entry(check.to_owned()).or_default();
    if *own < spec.checks[check].hints.len() {
        *own += 1;
    } else if seen.exercise < spec.hints.len() {
        seen.exercise += 1;
    } else {
        return false;
    }
    true
}

fn shown<'a>(
    spec: &'a Spec,
    check: &'a str,
    result: &ExerciseResult,
    seen: &HintsSeen,
) -> Hints<'a> {
    let unbuilt = result.failed().find(|it| it.id == check && it.stopped_at.is_some());
    let own = &spec.checks[check].hints;
    let own_seen = seen.checks.get(check).copied().unwrap_or(0);
    let general_seen = if own_seen < own.len() { 0 } else { seen.exercise };
    let shown = own.iter().take(own_seen).chain(spec.hints.iter().take(general_seen));
    Hints {
        check,
        claim: &spec.checks[check].claim,
        first: unbuilt.map(|it| it.failed_claim().to_owned()),
        shown: shown.map(|hint| hint.trim()).collect(),
        total: own.len() + spec.hints.len(),
        has_more: failing(spec, result).iter().any(|check| reveal(spec, check, &mut seen.clone())),
        unsaved: None,
    }
}
