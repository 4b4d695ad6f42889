//! What an author needs: proof that an exercise judges its known answers rightly, and its cases.

mod known;

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::{Bench, Progress, Runner, Selection, as_handed_in, known_answer};
use crate::build::Project;
use crate::check::{Judge, Stop, limited_by};
use crate::course::Exercise;
use crate::course::cases::{Case, StoredCases};
use crate::course::spec::ExpectedFailure;
use crate::emulator::Outcome;
use crate::files::Files;
use crate::parallel::all_at_once;
use crate::report::{CheckStatus, ExerciseResult, Status, SubmissionResult};
use crate::submission::Submission;

/// How one known answer of one exercise was judged.
pub struct Proof<'a> {
    pub exercise: &'a Exercise,
    pub variant: &'a str,
    pub result: ExerciseResult,
    /// How that differs from what the exercise promises.
    pub flaw: Option<String>,
}

/// A submission made of known answers, as [`Runner::known_files`] gives them.
pub fn sample<'a>(
    name: &str,
    answers: impl IntoIterator<Item = (&'a Exercise, Files)>,
) -> Submission {
    let work = |(exercise, files): (&Exercise, Files)| (exercise.id.clone(), as_handed_in(files));
    let exercises: BTreeMap<_, _> = answers.into_iter().map(work).collect();
    Submission { name: name.to_owned(), exercises, ..Submission::default() }
}

impl Runner<'_> {
    /// These known answers, measured side by side. One that cannot be measured stays as it is
    /// stored, and judging it shows why.
    pub fn measured<'e>(&self, answers: &[(&'e Exercise, &str)]) -> Vec<(&'e Exercise, Files)> {
        let measure = |&(exercise, variant): &(&'e Exercise, &str)| {
            let files = self.known_files(exercise, variant);
            (exercise, files.unwrap_or_else(|_| exercise.variant(variant)))
        };
        all_at_once(answers, measure)
    }

    /// Judges every known answer of each exercise.
    pub fn verify<'e>(&self, exercises: &[&'e Exercise], progress: Progress) -> Vec<Proof<'e>> {
        let answers: Vec<(&Exercise, &str)> = (exercises.iter())
            .flat_map(|&exercise| {
                let mut variants = exercise.variants();
                // These are promised even where their folders are missing.
                variants
                    .extend(exercise.spec.failures.keys().map(String::as_str).chain(["solution"]));
                variants.sort_by_key(|name| (*name != "starter", *name != "solution", *name));
                variants.dedup();
                variants.into_iter().map(move |variant| (exercise, variant))
            })
            .collect();
        let submissions: Vec<Submission> =
            self.measured(&answers).into_iter().map(|answer| sample("", [answer])).collect();
        let selection = Selection {
            exercises: exercises.to_vec(),
            board: None,
            untouched_too: true,
            trusts_compilers: true,
        };
        let report = self.check(&submissions, &selection, progress);
        let proof = |((exercise, variant), judged): ((&'e Exercise, &'e str), SubmissionResult)| {
            let result = judged.exercises.into_iter().find(|result| result.id == exercise.id)?;
            Some(Proof { flaw: flaw(exercise, variant, &result), exercise, variant, result })
        };
        answers.into_iter().zip(report.submissions).filter_map(proof).collect()
    }

    /// Draws an exercise's inputs from `seed`, and takes their outputs from its solution.
    pub fn make_cases(&self, exercise: &Exercise, seed: u64) -> Result<StoredCases, Stop> {
        if exercise.solution.is_none() {
            return Err(Stop::Broken("it has no solution to take the output from".to_owned()));
        }
        let work = known_answer(exercise, "solution");
        let mut sets = IndexMap::new();
        for (name, recipe) in &exercise.spec.cases {
            let inputs = recipe
                .inputs(seed)
                .map_err(|error| Stop::Broken(format!("cases `{name}`: {error}")))?;
            let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
            let build = recipe.build.as_deref().unwrap_or(exercise.spec.first_build());
            let mut by_board = Vec::new();
            for board in self.course.boards_of(exercise) {
                let project = Project { exercise, board, work: &work };
                let bench = Bench::new(self, project);
                let limited = |scenario| limited_by(recipe, scenario);
                by_board.push(Judge::new(project, &bench).run_well(build, &inputs, limited)?);
            }
            by_board.dedup_by(|one, other| {
                one.iter().zip(other).all(|(one, other)| one.serial == other.serial)
            });
            let unusable =
                |why: &str| Stop::Broken(format!("on the cases `{name}`, the solution {why}"));
            let [outcomes] = &by_board[..] else {
                return Err(unusable("prints one thing on one board and another on the next"));
            };
            let case = |(input, outcome): (&&str, &Outcome)| {
                let output = String::from_utf8(outcome.serial.clone())
                    .map_err(|_| unusable("prints bytes that are not UTF-8"))?;
                let phases = outcome.led.windows(2).filter(|_| recipe.watch_ms.is_some());
                let led_ms =
                    phases.map(|pair| ((pair[1].at_us - pair[0].at_us + 500) / 1000) as u32);
                Ok(Case { input: (*input).to_owned(), output, led_ms: led_ms.collect() })
            };
            let cases: Vec<Case> =
                inputs.iter().zip(outcomes).map(case).collect::<Result<_, Stop>>()?;
            if cases.iter().all(|case| case.output.is_empty() && case.led_ms.is_empty()) {
                return Err(unusable("prints nothing, and so would an empty program"));
            }
            sets.insert(name.clone(), cases);
        }
        Ok(StoredCases { seed, recipes: exercise.case_recipes_hash(), sets })
    }
}

fn flaw(exercise: &Exercise, variant: &str, result: &ExerciseResult) -> Option<String> {
    if !exercise.variants().contains(&variant) {
        return Some(format!("there is no folder {variant}/"));
    }
    if let Some(error) = &result.error {
        return Some(format!("it could not be judged: {error}"));
    }
    if variant != "starter" && !variant.starts_with("wrong/") {
        return (result.status != Status::Passed).then(|| "it must pass".to_owned());
    }
    let Some(ExpectedFailure { check, says }) = exercise.spec.failures.get(variant) else {
        return Some("`failures` in exercise.yaml must say how it fails".to_owned());
    };
    let mut failures =
        result.checks.iter().filter(|one| one.id == *check && one.status == CheckStatus::Failed);
    if !failures.any(|one| one.message.contains(says)) {
        return Some(format!("the check `{check}` must fail, with \"{says}\" in its message"));
    }
    (variant == "starter" && result.score != Some(0)).then(|| "it must score 0".to_owned())
}
