//! From what was found of one person's to their [`Submission`], saying whatever was left out.

use std::collections::{BTreeMap, BTreeSet};

use super::gather::{Candidate, Gathered, Unknown};
use super::home::Place;
use super::names::{is_source, resembles};
use super::sample::Sample;
use crate::course::{Course, Exercise};
use crate::files::Blob;
use crate::submission::model::ADDED_SOURCES;
use crate::submission::{Identity, Submission, Work};
use crate::text::list;

const ONLY_IGNORED: &str = "Its files are the course's own, or lie in folders that are not read: \
    hidden ones, build/ and target/.";

/// Settles which file counts for each editable one. `chosen` is empty if all exercises are wanted.
pub fn settle(
    mut found: Gathered,
    identity: Identity,
    course: &Course,
    chosen: &[&Exercise],
) -> Submission {
    let name = std::mem::take(&mut found.name);
    let mut submission = Submission {
        name,
        identity,
        fingerprint: found.fingerprint,
        has_own_course: found.has_own_course,
        ..Submission::default()
    };
    if let Some(why) = found.refused {
        submission.problem = Some(format!("The submission was refused: {why}."));
        submission.may_hide_work = true;
        return submission;
    }
    let (mut set_aside, mut missing) = (Sample::default(), Sample::default());
    submission.exercises = choose(&mut found, &mut set_aside);
    let mut unknown = Vec::from_iter(std::mem::take(&mut found.unknown));
    unknown.retain(|it| it.place != Place::Loose || !is_elsewhere(&it.path, &found));
    let mut misnamed = Vec::new();
    for exercise in &course.exercises {
        let mut work = submission.exercises.get_mut(&exercise.id);
        let is_set = work.is_some() || chosen.iter().any(|it| it.id == exercise.id);
        for file in &exercise.spec.editable {
            if work.as_ref().is_some_and(|work| work.contains_key(file)) {
                continue;
            }
            let is_near = |it: &&Unknown| it.exercise.map_or(is_set, |id| id == exercise.id);
            let alike = unknown.iter().filter(is_near).filter(|it| resembles(name_of(it), file));
            misnamed.extend(alike.map(|it| it.path.clone()));
            // Students hand in the files that they changed, and need not have changed them all.
            if let Some(work) = &mut work {
                missing.add(format!("{}/{file}", exercise.id));
                work.insert(file.clone(), Ok(exercise.starter[file].clone()));
            }
        }
    }
    let mut unused = name_added_sources(&unknown, &mut submission.exercises);
    found.homeless.retain(|path| !is_in(path, |at| found.checkouts.contains(at)));
    submission.may_hide_work = found.may_hide_work
        || !misnamed.is_empty()
        || found.homeless.iter().any(|path| !is_elsewhere(path, &found));
    misnamed.into_iter().for_each(|path| unused.add(path));
    let homeless: Sample = std::mem::take(&mut found.homeless).into_iter().collect();
    let homeless = homeless.listed().map(|files| {
        format!(
            "Not graded, because no folder names their exercise: {files}. \
             `--exercise` says which it is."
        )
    });
    let unread = found.unread.listed().map(|what| format!("Not read: {what}."));
    let not_graded =
        |files: &Sample| files.listed().map(|it| format!("Handed in and not graded: {it}."));
    let strays = not_graded(&found.strays);
    if submission.exercises.is_empty() {
        let mut reasons: Vec<String> = [homeless, unread, strays].into_iter().flatten().collect();
        if reasons.is_empty() && found.has_files {
            reasons.push(ONLY_IGNORED.to_owned());
        }
        // An empty folder leaves no doubt.
        submission.may_hide_work |= !reasons.is_empty();
        submission.problem = Some(nothing_found(chosen, &reasons));
        return submission;
    }
    let missing =
        missing.listed().map(|files| format!("Not found, so taken from the starter: {files}."));
    let strays = not_graded(&unused).or(strays.filter(|_| missing.is_some()));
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

/// For each exercise, the files that were found and count.
pub fn choose(found: &mut Gathered, set_aside: &mut Sample) -> BTreeMap<String, Work> {
    let mut exercises: BTreeMap<String, Work> = BTreeMap::new();
    for (id, files) in std::mem::take(&mut found.candidates) {
        for (file, mut candidates) in files {
            candidates.retain(|it| {
                it.place != Place::Loose || !is_in(&it.path, |at| found.checkouts.contains(at))
            });
            // As in the student's own runs, the file in the exercise's folder is the one that
            // counts.
            if candidates.iter().any(|it| it.place == Place::InExerciseFolder) {
                let aside = candidates.extract_if(.., |it| is_aside(it, found));
                aside.for_each(|candidate| set_aside.add(candidate.path));
            }
            if let Some(content) = only(file, &candidates) {
                exercises.entry(id.into()).or_default().insert(file.into(), content);
            }
        }
    }
    exercises
}

/// Puts each source that lies beside an exercise's files among them, without its content. Gives
/// the other sources.
fn name_added_sources(unknown: &[Unknown], exercises: &mut BTreeMap<String, Work>) -> Sample {
    let (mut others, mut added) = (Sample::default(), BTreeMap::new());
    for source in unknown.iter().filter(|it| is_source(name_of(it))) {
        let id = source.exercise.filter(|_| source.place == Place::InExerciseFolder);
        match id.and_then(|id| exercises.get_mut(id)) {
            Some(work)
                if *added.entry(id).and_modify(|it| *it += 1).or_insert(1) <= ADDED_SOURCES =>
            {
                work.entry(name_of(source).into()).or_insert(Ok(Blob::new("")));
            }
            _ => others.add(source.path.clone()),
        }
    }
    others
}

fn name_of<'u>(file: &'u Unknown) -> &'u str {
    file.path.rsplit('/').next().unwrap_or_default()
}

/// Whether a file in no exercise's folder is the course's, or has a folder of its own in a
/// workspace, as the book's examples do.
fn is_elsewhere(path: &str, found: &Gathered) -> bool {
    is_in(path, |at| found.checkouts.contains(at)) || is_below_workspace(path, found)
}

fn is_below_workspace(path: &str, found: &Gathered) -> bool {
    let folder = path.rsplit_once('/').map(|(folder, _)| folder);
    folder.is_some_and(|it| is_in(it, |at| found.workspaces.contains_key(at)))
}

/// Whether some folder above `path` is one that `is_it` knows.
fn is_in(path: &str, is_it: impl Fn(&str) -> bool) -> bool {
    is_it("") || path.match_indices('/').any(|(slash, _)| is_it(&path[..=slash]))
}

/// A copy in a subfolder, or a file of the same name in some other folder of a workspace.
fn is_aside(candidate: &Candidate, found: &Gathered) -> bool {
    match candidate.place {
        Place::InExerciseFolder => false,
        Place::InSubfolder => true,
        Place::Loose => is_below_workspace(&candidate.path, found),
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
