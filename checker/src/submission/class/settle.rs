//! From what was found of one person's to their [`Submission`], saying whatever was left out.

use std::collections::BTreeSet;

use super::gather::{Candidate, Gathered, Place};
use super::sample::Sample;
use crate::course::{Course, Exercise};
use crate::files::Blob;
use crate::submission::{Identity, Submission, Work};
use crate::text::list;

/// Settles which file counts for each editable one. `chosen` is empty if all exercises are wanted.
pub fn settle(
    mut found: Gathered,
    identity: Identity,
    course: &Course,
    chosen: &[&Exercise],
) -> Submission {
    let name = std::mem::take(&mut found.name);
    let mut submission = Submission { name, identity, ..Submission::default() };
    if let Some(why) = found.refused {
        submission.problem = Some(format!("The submission was refused: {why}."));
        return submission;
    }
    let (mut set_aside, mut missing) = (Sample::default(), Sample::default());
    for exercise in &course.exercises {
        let mut work = Work::new();
        for (file, mut candidates) in
            found.candidates.remove(exercise.id.as_str()).unwrap_or_default()
        {
            candidates.retain(|it| {
                it.place != Place::Loose || !is_in(&it.path, |at| found.checkouts.contains(at))
            });
            // As in the student's own runs, the file in the exercise's folder is the one that
            // counts.
            if candidates.iter().any(|it| it.place == Place::InExerciseFolder) {
                let aside = candidates.extract_if(.., |it| is_aside(it, &found));
                aside.for_each(|candidate| set_aside.add(candidate.path));
            }
            work.extend(only(file, &candidates).map(|content| (file.to_owned(), content)));
        }
        if !work.is_empty() {
            // Students hand in the files that they changed, and need not have changed them all.
            for file in &exercise.spec.editable {
                work.entry(file.clone()).or_insert_with(|| {
                    missing.add(format!("{}/{file}", exercise.id));
                    Ok(exercise.starter[file].clone())
                });
            }
            submission.exercises.insert(exercise.id.clone(), work);
        }
    }
    found.homeless.retain(|path| !is_in(path, |at| found.checkouts.contains(at)));
    let homeless: Sample = std::mem::take(&mut found.homeless).into_iter().collect();
    let homeless = homeless.listed().map(|files| {
        format!(
            "Not graded, because no folder names their exercise: {files}. \
             `--exercise` says which it is."
        )
    });
    let unread = found.unread.listed().map(|what| format!("Not read: {what}."));
    let strays = found.strays.listed().map(|files| format!("Handed in and not graded: {files}."));
    if submission.exercises.is_empty() {
        let reasons: Vec<String> = [homeless, unread, strays].into_iter().flatten().collect();
        submission.problem = Some(nothing_found(chosen, &reasons));
        return submission;
    }
    let missing =
        missing.listed().map(|files| format!("Not found, so taken from the starter: {files}."));
    let strays = strays.filter(|_| missing.is_some());
    let set_aside = set_aside.listed().map(|files| {
        format!("Set aside, because the exercise's own folder has the same file: {files}.")
    });
    let several = (found.workspaces.len() > 1).then(|| {
        let folders =
            found.workspaces.keys().map(|folder| format!("./{folder}")).collect::<Sample>();
        format!(
            "Graded as one person's, from several workspaces: {}.",
            folders.listed().unwrap_or_default()
        )
    });
    submission.notes =
        [homeless, unread, missing, strays, set_aside, several].into_iter().flatten().collect();
    submission.toolchains = found.workspaces.into_values().flatten().collect();
    submission
}

/// Whether some folder above `path` is one that `is_it` knows.
fn is_in(path: &str, is_it: impl Fn(&str) -> bool) -> bool {
    is_it("") || path.match_indices('/').any(|(slash, _)| is_it(&path[..=slash]))
}

/// A copy in a subfolder, or a file of the same name in some other folder of a workspace.
fn is_aside(candidate: &Candidate, found: &Gathered) -> bool {
    let folder = candidate.path.rsplit_once('/').map(|(folder, _)| folder);
    match candidate.place {
        Place::InExerciseFolder => false,
        Place::InSubfolder => true,
        Place::Loose => folder.is_some_and(|it| is_in(it, |at| found.workspaces.contains_key(at))),
    }
}

/// The one content that the candidates have, or the reason why none can be used.
fn only(file: &str, candidates: &[Candidate]) -> Option<Result<Blob, String>> {
    let first = candidates.iter().min_by_key(|candidate| &candidate.path)?;
    let texts: BTreeSet<Option<String>> =
        candidates.iter().map(|it| it.content.as_ref().ok().map(Blob::text)).collect();
    if texts.len() == 1 {
        return Some(first.content.clone());
    }
    let paths = candidates.iter().map(|it| it.path.clone()).collect::<Sample>().listed()?;
    let count = candidates.len();
    Some(Err(format!(
        "There are {count} candidates for {file} and they differ, so none was graded: {paths}."
    )))
}

fn nothing_found(chosen: &[&Exercise], reasons: &[String]) -> String {
    let what = match chosen {
        [] => "any exercise".into(),
        _ => list(chosen.iter().map(|exercise| &exercise.id)),
    };
    let headline = format!("The submission has no file to grade for {what}.");
    reasons.iter().fold(headline, |all, reason| format!("{all} {reason}"))
}
