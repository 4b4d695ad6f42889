//! From an exercise's verdicts on each board to its status and score.

use super::work::reads_alike;
use super::{Entry, Selection};
use crate::check::Verdict;
use crate::course::{Exercise, TASK};
use crate::files::Blob;
use crate::report::{CheckResult, CheckStatus, ExerciseResult, GoalResult, Status};
use crate::submission::{Submission, Work};
use crate::toolchain::Versions;

const RAN_AWAY: &str =
    "A compiler crashed or passed a limit on these files, which honest work can cause.";

pub fn result(
    submission: &Submission,
    entry: Entry,
    selection: &Selection,
    versions: &Versions,
) -> ExerciseResult {
    let Entry { exercise, is_started, verdicts, .. } = entry;
    let spec = &exercise.spec;
    let judged: Vec<Verdict> =
        verdicts.into_iter().filter_map(|(_, slot)| slot.into_inner()).collect();
    let error = judged.iter().find_map(|one| one.error.clone());
    let ranked_bytes = judged.iter().map(|one| one.ranked_bytes).sum::<Option<u64>>();
    let ran_away = judged.iter().any(|one| one.ran_away);
    let mut checks: Vec<CheckResult> = judged.into_iter().flat_map(|one| one.checks).collect();
    checks.sort_by_key(|check| spec.checks.get_index_of(&check.id));

    let has_passed = |check: &CheckResult| check.status == CheckStatus::Passed;
    let goals: Vec<GoalResult> = (spec.goals.iter())
        .map(|goal| {
            let needed = spec.with_needs(&goal.checks);
            let mut own = checks.iter().filter(|check| needed.contains(&*check.id)).peekable();
            let met = own.peek().is_some() && own.all(has_passed);
            GoalResult { title: goal.title.clone(), points: goal.points, met }
        })
        .collect();
    let status = match &error {
        Some(_) => Status::Error,
        None if !is_started => Status::NotStarted,
        None if !checks.is_empty() && checks.iter().all(|it| it.status.is_done()) => Status::Passed,
        None => Status::Failed,
    };
    let is_scored = error.is_none() && selection.board.is_none();
    let earned =
        goals.iter().filter(|goal| goal.met).fold(0, |sum, goal| goal.points.saturating_add(sum));
    let no_files = Work::new();
    let handed_in = submission.exercises.get(&exercise.id).unwrap_or(&no_files);
    let graded = || handed_in.iter().filter(|(name, _)| exercise.is_editable(name));
    let mut doubts = Vec::from_iter(graded().filter_map(|(_, file)| file.clone().err()));
    doubts.extend(match ran_away {
        true => Some(RAN_AWAY.to_owned()),
        false => other_compiler(exercise, &checks, &submission.toolchains, versions),
    });
    ExerciseResult {
        id: exercise.id.clone(),
        title: spec.title.clone(),
        status,
        score: is_scored.then_some(earned),
        max_score: spec.max_score(),
        goals,
        checks,
        error,
        review: (!doubts.is_empty()).then(|| doubts.join(" ")),
        notes: ignored_files(exercise, handed_in),
        ranked_bytes: ranked_bytes.filter(|_| is_scored),
        files: graded()
            .filter_map(|(name, file)| {
                Some((name.clone(), file.as_ref().ok()?.digest().to_string()))
            })
            .collect(),
    }
}

/// A measured answer that failed here may have been right under the student's own compiler.
fn other_compiler(
    exercise: &Exercise,
    checks: &[CheckResult],
    theirs: &Versions,
    ours: &Versions,
) -> Option<String> {
    let spec = &exercise.spec;
    let differs = |(name, used): (&String, &String)| {
        let own = theirs.get(name).filter(|own| *own != used)?;
        Some(format!(
            "the student's workspace records {name} {own:.20}, and this was graded with {used}"
        ))
    };
    let difference = ours.iter().find_map(differs)?;
    let is_measured_answer = |result: &&CheckResult| {
        let check = &spec.checks[&result.id];
        let asked = spec.mentions(check, check.claims_on(&result.board)).questions;
        result.status == CheckStatus::Failed
            && asked.iter().any(|key| spec.questions[*key].expect.is_measured())
    };
    let failed = checks.iter().find(is_measured_answer)?;
    Some(format!("\"{}\" failed, but {difference}.", failed.name))
}

/// A note for each file that the student changed or added to no effect.
fn ignored_files(exercise: &Exercise, handed_in: &Work) -> Vec<String> {
    let given =
        exercise.starter.iter().filter(|(name, _)| !exercise.is_editable(name) && *name != TASK);
    let is_edited = |(name, blob): &(&String, &Blob)| match handed_in.get(*name) {
        Some(Ok(theirs)) => !reads_alike(theirs, blob),
        _ => false,
    };
    let editable = crate::text::list(&exercise.spec.editable);
    let note = |(name, _)| {
        format!(
            "Your {name} differs from the course's, which is the one that is used. \
             Yours to edit: {editable}."
        )
    };
    let added = handed_in.keys().filter(|name| !exercise.starter.contains_key(*name)).map(|name| {
        format!(
            "{name} is not part of this exercise, so it is neither built nor included. \
             Put your code in the files that are yours to edit: {editable}."
        )
    });
    given.filter(is_edited).map(note).chain(added).collect()
}
