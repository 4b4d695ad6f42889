//! Which exercise a file is for: by the folders above it or, for answers, by their keys.

use std::collections::BTreeSet;

use super::names::Names;
use crate::course::Exercise;

/// Where a file was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    InExerciseFolder,
    InSubfolder,
    /// In no folder that names an exercise.
    Loose,
}

/// What the folders above a file say.
pub struct Location<'c, 'p> {
    pub place: Place,
    pub exercise: Option<&'c Exercise>,
    /// The folders above the exercise's chapter. Many ways of zipping leave out `.bytelab/`, but
    /// the chapters still show a workspace.
    pub workspace: Option<&'p [String]>,
}

/// `None` for a build's output, and for the known answers in a copy of the course's repository.
pub fn locate<'c, 'p>(names: &Names<'c>, folders: &'p [String]) -> Option<Location<'c, 'p>> {
    let named = (folders.iter().enumerate().rev())
        .find_map(|(index, folder)| Some((index, names.exercise_in(folder)?)));
    let (above, below) = folders.split_at(named.map_or(0, |(index, _)| index + 1));
    let is_the_courses = above.iter().any(|folder| folder == "exercises")
        && below.first().is_some_and(|it| {
            matches!(it.as_str(), "starter" | "solution" | "also-right" | "wrong")
        });
    if is_the_courses || below.iter().any(|folder| folder == "build") {
        return None;
    }
    let exercise = named.map(|(_, exercise)| exercise);
    let place = match exercise {
        Some(_) if below.is_empty() => Place::InExerciseFolder,
        Some(_) => Place::InSubfolder,
        None => Place::Loose,
    };
    let workspace = match (above, exercise) {
        ([top @ .., chapter, _], Some(exercise)) if *chapter == exercise.chapter => Some(top),
        _ => None,
    };
    Some(Location { place, exercise, workspace })
}

/// Those of the `wanted` exercises whose questions `answers` has the keys of. It may be one file
/// for several, or for none of them. `None` if the keys do not tell.
pub fn by_keys<'c>(
    answers: &str,
    all: &'c [Exercise],
    wanted: &[&Exercise],
) -> Option<Vec<&'c Exercise>> {
    // Not read as YAML, so that a slip in one answer is still reported under its own exercise.
    let keys = answers.lines().filter_map(|line| Some(line.split_once(':')?.0));
    let keys = BTreeSet::from_iter(keys.map(|key| key.trim_end().trim_matches(['"', '\''])));
    let asked = |exercise: &'c Exercise| {
        let questions = exercise.spec.questions.keys().map(String::as_str);
        (exercise, BTreeSet::from_iter(questions.filter(|key| keys.contains(key))))
    };
    let all = Vec::from_iter(all.iter().map(asked).filter(|(_, keys)| !keys.is_empty()));
    let is_wanted = |exercise: &Exercise| wanted.iter().any(|it| it.id == exercise.id);
    // Of two that have the same keys here, one fits better if it has no others.
    let fit = |exercise: &Exercise, keys: &BTreeSet<&str>| {
        (keys.len(), is_wanted(exercise), keys.len() == exercise.spec.questions.len())
    };
    let best = all.iter().filter(|(exercise, keys)| {
        let is_better = |(other, theirs): &(&Exercise, BTreeSet<&str>)| {
            theirs.is_superset(keys) && fit(other, theirs) > fit(exercise, keys)
        };
        is_wanted(exercise) && !all.iter().any(is_better)
    });
    let mut seen = BTreeSet::new();
    let are_apart = best.clone().flat_map(|(_, keys)| keys).all(|key| seen.insert(key));
    (!all.is_empty() && are_apart).then(|| best.map(|(exercise, _)| *exercise).collect())
}
