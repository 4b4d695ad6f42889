//! From files as they were handed in to files as the tools get them.

use crate::course::Exercise;
use crate::files::{Blob, Files};
use crate::submission::Work;

/// Files that could all be read.
pub fn as_handed_in(files: Files) -> Work {
    files.into_iter().map(|(name, blob)| (name, Ok(blob))).collect()
}

/// Every editable file and no other, as plain UTF-8 or with the reason why it cannot be used.
pub fn prepared(exercise: &Exercise, handed_in: &Work) -> Work {
    let id = &exercise.id;
    let prepare = |name: &String| {
        let missing = format!(
            "{name} is missing. Put it back, or get a fresh one with `bytelab reset {id}`."
        );
        let blob = handed_in.get(name).ok_or(missing)?.clone()?.as_text();
        if blob.bytes().contains(&0) {
            return Err(format!("{name} is not plain text. Save it again as text in UTF-8."));
        }
        Ok(blob)
    };
    exercise.spec.editable.iter().map(|name| (name.clone(), prepare(name))).collect()
}

/// One of an exercise's known answers, such as `solution`, as prepared work.
pub fn known_answer(exercise: &Exercise, variant: &str) -> Work {
    prepared(exercise, &as_handed_in(exercise.variant(variant)))
}

/// Whether an editable file is missing, or differs from the starter's by more than blank space at
/// the ends of lines.
pub fn is_started(exercise: &Exercise, work: &Work) -> bool {
    let is_as_given = |name: &String| match work.get(name) {
        Some(Ok(blob)) => reads_alike(blob, &exercise.starter[name]),
        _ => false,
    };
    !exercise.spec.editable.iter().all(is_as_given)
}

/// Editors add and remove such space by themselves.
pub fn reads_alike(one: &Blob, other: &Blob) -> bool {
    one == other || {
        let (one, other) = (one.text(), other.text());
        one.trim_end().lines().map(str::trim_end).eq(other.trim_end().lines().map(str::trim_end))
    }
}
