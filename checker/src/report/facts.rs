//! What several formats need to know about a [`Report`], worked out in one place.

use std::collections::HashMap;
use std::fmt;

use indexmap::{IndexMap, IndexSet};

use super::{CheckResult, CheckStatus, ExerciseResult, Report, Stage, Status, SubmissionResult};
use crate::submission::Identity;
use crate::text::{list, one_line};

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotStarted => "not started",
            Self::Error => "error",
        })
    }
}

/// A check that people failed.
pub(super) struct CommonFailure<'r> {
    pub exercise: &'r str,
    pub claim: &'r str,
    pub people: usize,
    /// How many people started the exercise and got a verdict.
    pub attempts: usize,
}

/// One entry in a ranking. Equal sizes share a place.
pub(super) struct Placing {
    pub place: usize,
    pub person: usize,
    pub bytes: u64,
}

/// A claim that failed, with the boards on which it failed in the same words.
pub(super) struct Failure<'r> {
    pub claim: &'r str,
    pub boards: String,
    pub message: &'r str,
}

impl Report {
    /// Everyone's [`labels`].
    pub fn labels(&self) -> Vec<String> {
        labels(self.submissions.iter().map(|person| (person.name.as_str(), &person.identity)))
    }

    /// Those who are held back, or else the others who need a look, each by their index. Anyone
    /// without a total comes first.
    pub(super) fn to_look_at(&self, are_held: bool) -> Vec<(usize, &SubmissionResult)> {
        let mut people = Vec::from_iter(self.submissions.iter().enumerate());
        people.retain(|(_, person)| person.held == are_held && person.needs_a_look());
        people.sort_by_key(|(_, person)| person.total().is_some());
        people
    }

    /// The exercises that were checked, as one person's results: everyone has the same ones.
    pub(super) fn columns(&self) -> &[ExerciseResult] {
        self.submissions.first().map_or(&[], |person| &person.exercises)
    }

    /// The points that one person can earn.
    pub fn max_total(&self) -> u32 {
        self.columns().iter().map(|exercise| exercise.max_score).sum()
    }

    /// How many results are errors.
    pub fn errors(&self) -> usize {
        let results = self.submissions.iter().flat_map(|person| &person.exercises);
        results.filter(|result| result.status == Status::Error).count()
    }

    /// Everyone's result for one of the [`Self::columns`].
    pub(super) fn column(&self, index: usize) -> impl Iterator<Item = &ExerciseResult> + Clone {
        self.submissions.iter().filter_map(move |person| person.exercises.get(index))
    }

    /// The mean of the scores in one of the [`Self::columns`].
    pub(super) fn mean(&self, index: usize) -> Option<f64> {
        let scores = Vec::from_iter(self.column(index).filter_map(|it| it.points().map(f64::from)));
        (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
    }

    /// The failed checks, those that most people failed first. A person counts once for all boards.
    pub(super) fn common_failures(&self) -> Vec<CommonFailure<'_>> {
        let mut failures = Vec::new();
        for (index, exercise) in self.columns().iter().enumerate() {
            let attempts = self
                .column(index)
                .filter(|it| matches!(it.status, Status::Passed | Status::Failed));
            let mut counts = IndexMap::new();
            for result in attempts.clone() {
                let failed: IndexSet<_> = result.failed().map(CheckResult::failed_claim).collect();
                failed.into_iter().for_each(|claim| *counts.entry(claim).or_insert(0) += 1);
            }
            let attempts = attempts.count();
            failures.extend(counts.into_iter().map(|(claim, people)| CommonFailure {
                exercise: &exercise.id,
                claim,
                people,
                attempts,
            }));
        }
        failures.sort_by_key(|failure| std::cmp::Reverse(failure.people));
        failures
    }

    /// The working entries for one of the [`Self::columns`], smallest first.
    pub(super) fn ranking(&self, index: usize) -> Vec<Placing> {
        let entries = self.column(index).enumerate();
        let mut entries =
            Vec::from_iter(entries.filter_map(|(person, it)| Some((it.ranked_bytes?, person))));
        entries.sort();
        let place = |bytes| entries.partition_point(|&(other, _)| other < bytes) + 1;
        entries
            .iter()
            .map(|&(bytes, person)| Placing { place: place(bytes), person, bytes })
            .collect()
    }
}

impl SubmissionResult {
    /// The sum of the scores, or `None` if any is missing: a total is never quietly too low.
    pub fn total(&self) -> Option<u32> {
        self.exercises.iter().map(ExerciseResult::points).sum()
    }

    /// Their id in Canvas or Moodle.
    pub(super) fn id(&self) -> Option<&str> {
        self.identity.id()
    }

    fn needs_a_look(&self) -> bool {
        let is_accepted = self.decision.as_ref().is_some_and(|decision| decision.accepted);
        let is_settled =
            is_accepted && self.total().is_some() && self.identity.possible_canvas_ids.is_empty();
        !is_settled && !self.concerns().is_empty()
    }

    /// What the instructor has decided, in words for them and for the student.
    pub(super) fn decided(&self) -> Option<String> {
        let decision = self.decision.as_ref()?;
        let repaired = (!decision.repaired.is_empty())
            .then(|| format!("Graded with the instructor's copy of {}.", list(&decision.repaired)));
        let accepted =
            decision.accepted.then(|| "The instructor has let this mark stand.".to_owned());
        Some(Vec::from_iter(repaired.into_iter().chain(accepted)).join(" "))
    }

    /// What the instructor should read before this person's grade counts.
    pub(super) fn concerns(&self) -> Vec<String> {
        let mut concerns = Vec::from_iter(self.problem.iter().chain(&self.notes).cloned());
        if let [one, other] = &self.identity.possible_canvas_ids[..] {
            concerns.insert(
                0,
                format!(
                    "Not in canvas.csv: the file's name fits both user {one} and user {other}. \
                 Say which with `--canvas-id {} ID`.",
                    self.name
                ),
            );
        }
        for result in &self.exercises {
            let error =
                result.error.iter().map(|error| format!("{}: no score: {error}", result.id));
            concerns.extend(
                error.chain(result.review.iter().map(|why| format!("{}: {why}", result.id))),
            );
        }
        concerns
    }
}

impl CheckStatus {
    /// Whether the student has nothing left to do about it, as far as can be told here.
    pub fn is_done(self) -> bool {
        matches!(self, Self::Passed | Self::Recorded)
    }
}

impl CheckResult {
    /// What a failure shows to be untrue. Work that does not build says nothing about the claim.
    pub fn failed_claim(&self) -> &str {
        match self.stopped_at {
            Some(Stage::Compile) => "your code compiles",
            Some(Stage::Link) => "your program links",
            None => &self.name,
        }
    }
}

impl ExerciseResult {
    /// The score, which an error never has.
    pub(super) fn points(&self) -> Option<u32> {
        self.score.filter(|_| self.status != Status::Error)
    }

    /// The checks that failed, on any board.
    pub fn failed(&self) -> impl Iterator<Item = &CheckResult> {
        self.checks.iter().filter(|check| check.status == CheckStatus::Failed)
    }

    /// The failed checks, in order, without repeating a message for each board.
    pub(super) fn failures(&self) -> Vec<Failure<'_>> {
        let mut boards: IndexMap<_, IndexSet<_>> = IndexMap::new();
        for check in self.failed() {
            boards.entry((check.failed_claim(), &check.message)).or_default().insert(&check.board);
        }
        boards
            .into_iter()
            .map(|((claim, message), it)| Failure { claim, boards: list(it), message })
            .collect()
    }
}

/// For each person, a name on one line that nobody else has, in any letter case.
pub fn labels<'p>(people: impl Iterator<Item = (&'p str, &'p Identity)>) -> Vec<String> {
    let people = Vec::from_iter(people.map(|(name, identity)| (one_line(name), identity.id())));
    let mut uses = HashMap::new();
    people.iter().for_each(|(name, _)| *uses.entry(name.to_lowercase()).or_insert(0) += 1);
    distinct(people.into_iter().map(|(name, id)| match id {
        Some(id) if name.is_empty() || uses[&name.to_lowercase()] > 1 => format!("{name} ({id})"),
        _ => name,
    }))
}

/// `3/4`, or `no score`.
pub(super) fn out_of(score: Option<u32>, max: u32) -> String {
    score.map_or("no score".into(), |score| format!("{score}/{max}"))
}

/// The names, with a number after any that would repeat an earlier one in some letter case.
pub(super) fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut all = Vec::new();
    for mut name in names {
        while let Some(count) = uses.get_mut(&name.to_lowercase()) {
            *count += 1;
            name = format!("{name} ({count})");
        }
        uses.insert(name.to_lowercase(), 1);
        all.push(name);
    }
    all
}
