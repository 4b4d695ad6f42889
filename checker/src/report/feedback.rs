//! What one student is told: plain text, made from their own results alone.

use super::facts::{distinct, out_of};
use super::{ExerciseResult, Report, Status, SubmissionResult};
use crate::text::{count, list, printable};

/// Leaves room for an id and an ending within any file system's limit.
const NAME_BYTES: usize = 120;

/// A file name and its text for each person.
pub fn feedback_files(report: &Report) -> Vec<(String, String)> {
    let stems = distinct(report.submissions.iter().map(stem));
    let people = stems.into_iter().zip(&report.submissions);
    people.map(|(stem, person)| (format!("{stem}.txt"), feedback(report, person))).collect()
}

fn stem(person: &SubmissionResult) -> String {
    let mut stem = String::new();
    for character in person.name.chars() {
        let is_safe = character.is_alphanumeric() || (!stem.is_empty() && " -".contains(character));
        if stem.len() < NAME_BYTES {
            stem.push(if is_safe { character } else { '_' });
        }
    }
    stem.extend(person.id().map(|id| format!("_{id:.20}")));
    stem
}

fn feedback(report: &Report, person: &SubmissionResult) -> String {
    let total = match person.held {
        true => "no score yet. Your instructor has to look at how this was handed in.".into(),
        false => out_of(person.total(), report.max_total()),
    };
    let mut parts =
        vec![format!("{}: feedback for {}\nTotal: {total}", report.course.title, person.name)];
    parts.extend(person.problem.iter().chain(&person.notes).cloned().chain(person.decided()));
    for result in &person.exercises {
        let score = out_of(result.points(), result.max_score);
        let heading = format!("== {} ({}): {score}, {}", result.title, result.id, result.status);
        parts.push(format!("{heading}\n{}", explanation(result)).trim_end().into());
    }
    parts.push(format!("Graded with {}.", provenance(report)));
    let files = person.exercises.iter().flat_map(|result| {
        result.files.iter().map(|(name, hash)| format!("\n{hash}  {}/{name}", result.id))
    });
    let files: String = files.collect();
    parts.extend(
        (!files.is_empty()).then(|| format!("BLAKE3 of the files that were graded:{files}")),
    );
    printable(&parts.join("\n\n")) + "\n"
}

/// The goals of one exercise, and why each failed check failed.
pub(super) fn explanation(result: &ExerciseResult) -> String {
    if result.status == Status::Error {
        let excuse = "The checker could not reach a verdict. That says nothing against your work.";
        return result.error.iter().fold(excuse.to_owned(), |text, why| format!("{text}\n{why}"));
    }
    let goals = result.goals.iter().map(|goal| {
        let earned = if goal.met { goal.points } else { 0 };
        format!("  {earned}/{}  {}\n", goal.points, goal.title)
    });
    let mut parts = vec![goals.collect::<String>().trim_end().to_owned()];
    parts.extend(
        result
            .ranked_bytes
            .map(|bytes| format!("Your entry takes {} of flash.", count(bytes, "byte"))),
    );
    parts.extend(result.notes.iter().cloned());
    for failure in result.failures() {
        parts.push(format!(
            "Failed on {}: {}\n{}",
            failure.boards,
            failure.claim,
            failure.message.trim_end()
        ));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// The course and the compilers, which with the files decide a grade.
pub(super) fn provenance(report: &Report) -> String {
    let course =
        format!("{} {} ({:.12})", report.course.title, report.course.version, report.course.hash);
    let compilers = report.toolchains.iter().map(|(name, version)| format!("{name} {version}"));
    list(std::iter::once(course).chain(compilers))
}
