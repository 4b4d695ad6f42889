//! Schedules building, running and judging for any number of submissions, and gives one report.

mod authoring;
mod bench;
mod by_hand;
mod grade;
mod on_board;
mod verdicts;
mod work;

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use authoring::{Proof, sample};
pub use bench::Bench;
pub use by_hand::{BuildFolder, RESULTS};
use verdicts::Groundwork;
pub use work::{as_handed_in, is_started, known_answer, prepared};

use crate::board::Board;
use crate::build::{Builder, Project};
use crate::cache::{Cache, Key};
use crate::check::Verdict;
use crate::course::{Course, Exercise};
use crate::parallel::all_at_once;
use crate::report::{CourseStamp, FORMAT, Report, SubmissionResult};
use crate::submission::{Submission, Work};
use crate::toolchain::{self, Toolchains, Versions};

/// Projects in hand for each core. Most of the time, a project is waiting for a tool.
const PROJECTS_PER_CORE: usize = 3;

/// Checks work against one course. It remembers tools that failed, so make a new one to try again.
pub struct Runner<'a> {
    course: &'a Course,
    toolchains: Toolchains,
    builder: Builder,
    groundwork: Groundwork,
}

/// What to check.
#[derive(Clone, Default)]
pub struct Selection<'a> {
    pub exercises: Vec<&'a Exercise>,
    /// One board only. That gives no score.
    pub board: Option<&'a Board>,
    /// Whether to build untouched exercises too, to show how they fail.
    pub untouched_too: bool,
    /// Whether a failure stands even under compilers that the course was not verified with.
    pub trusts_compilers: bool,
}

/// Told how many projects are done, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// One person's work on one exercise, and its verdict on each board.
struct Entry<'a> {
    exercise: &'a Exercise,
    work: Work,
    is_started: bool,
    verdicts: Vec<(&'a Board, OnceLock<Verdict>)>,
}

impl<'a> Runner<'a> {
    pub fn new(course: &'a Course) -> Self {
        let builder = Builder::new(Cache::new(toolchain::cache_folder()));
        let toolchains = Toolchains::new(&course.boards);
        Self { course, toolchains, builder, groundwork: Groundwork::default() }
    }

    /// Checks everyone. Whatever goes wrong on the way is part of the report.
    pub fn check(
        &self,
        submissions: &[Submission],
        selection: &Selection,
        progress: Progress,
    ) -> Report {
        let entries: Vec<Vec<Entry>> = (submissions.iter())
            .map(|one| {
                selection
                    .exercises
                    .iter()
                    .map(|exercise| self.entry(one, exercise, selection))
                    .collect()
            })
            .collect();
        self.judge_all(&entries, selection, progress);

        let mut toolchains = Versions::new();
        let mut results = Vec::new();
        for (submission, entries) in submissions.iter().zip(entries) {
            let exercises = entries.into_iter().map(|entry| {
                let is_built = entry.is_started || selection.untouched_too;
                let versions =
                    if is_built { self.versions(entry.exercise) } else { Versions::new() };
                let result = grade::result(submission, entry, selection, &versions);
                toolchains.extend(versions);
                result
            });
            results.push(SubmissionResult::new(submission, exercises.collect()));
        }
        Report { format: FORMAT, course: self.stamp(selection), toolchains, submissions: results }
    }

    fn entry<'e>(
        &'e self,
        submission: &Submission,
        exercise: &'e Exercise,
        selection: &Selection,
    ) -> Entry<'e> {
        let handed_in = submission.exercises.get(&exercise.id);
        let work = handed_in.map(|files| prepared(exercise, files)).unwrap_or_default();
        let is_started = handed_in.is_some_and(|files| is_started(exercise, files));
        let boards = self.course.boards_of(exercise);
        let boards = boards.filter(|board| selection.board.is_none_or(|only| only.id == board.id));
        let verdicts: Vec<_> = boards.map(|board| (board, OnceLock::new())).collect();
        if !is_started && (handed_in.is_none() || !selection.untouched_too) {
            for (board, slot) in &verdicts {
                let verdict =
                    Verdict::skipped(Project { exercise, board, work: &work }, "Not started.");
                slot.get_or_init(|| verdict);
            }
        }
        Entry { exercise, work, is_started, verdicts }
    }

    fn judge_all(&self, entries: &[Vec<Entry>], selection: &Selection, progress: Progress) {
        let projects: Vec<(Project, &OnceLock<Verdict>)> = (entries.iter().flatten())
            .flat_map(|Entry { exercise, work, verdicts, .. }| {
                verdicts.iter().map(|(board, slot)| (Project { exercise, board, work }, slot))
            })
            .filter(|(_, slot)| slot.get().is_none())
            .collect();
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        progress(0, projects.len());
        let take_turns = |_| {
            while let Some((project, slot)) = projects.get(next.fetch_add(1, Ordering::Relaxed)) {
                let judge = || match selection.trusts_compilers {
                    true => self.unconfirmed(*project),
                    false => self.verdict(*project),
                };
                slot.get_or_init(|| contained(*project, judge));
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, projects.len());
            }
        };
        all_at_once(
            0..projects.len().min(self.builder.cores.count().saturating_mul(PROJECTS_PER_CORE)),
            take_turns,
        );
    }

    fn stamp(&self, selection: &Selection) -> CourseStamp {
        let boards = self.course.boards.iter().map(|board| &board.files);
        let files = boards.chain(selection.exercises.iter().map(|exercise| &exercise.files));
        CourseStamp {
            title: self.course.title.clone(),
            version: self.course.version.clone(),
            hash: Key::of(&files.map(Key::of_files).collect::<Vec<_>>()).to_hex(),
        }
    }
}

/// A bug that one project sets off costs nobody else their result.
fn contained(project: Project, judge: impl FnOnce() -> Verdict) -> Verdict {
    panic::catch_unwind(AssertUnwindSafe(judge)).unwrap_or_else(|cause| {
        let said = cause.downcast_ref::<String>().map(String::as_str);
        let said = said.or(cause.downcast_ref().copied()).unwrap_or("a panic");
        let error = format!("bytelab itself failed on this work: {said:.300}. Please report it.");
        Verdict {
            error: Some(error),
            ..Verdict::skipped(project, "The checker could not judge this.")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_the_error_of_its_own_project() {
        let course = Course::load(None).unwrap();
        let (exercise, board) = (&course.exercises[0], &course.boards[0]);
        let project = Project { exercise, board, work: &Work::new() };
        // The panic may be on another thread, as when it is in one of several builds.
        let judge = |faulty: usize| {
            all_at_once(0..4, |build| assert!(build != faulty, "build {build} is odd"));
            Verdict::default()
        };
        let verdicts = all_at_once([9, 3, 9], |faulty| contained(project, || judge(faulty)));
        let errors: Vec<_> = verdicts.iter().map(|verdict| verdict.error.as_deref()).collect();
        assert!(matches!(errors[..], [None, Some(said), None] if said.contains("build 3 is odd")));
    }
}
