//! Schedules building, running and judging for any number of submissions, and gives one report.

mod authoring;
mod bench;
mod grade;
mod on_board;
mod work;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

pub use authoring::{Proof, sample};
pub use bench::Bench;
pub use work::{as_handed_in, is_started, known_answer, prepared};

use crate::build::{Builder, Project, tools_of};
use crate::cache::{Cache, Key};
use crate::check::{Judge, Verdict};
use crate::course::{Board, Course, Exercise};
use crate::report::{CheckStatus, CourseStamp, FORMAT, Report, SubmissionResult};
use crate::submission::{Submission, Work};
use crate::toolchain::{self, Program, Tool, ToolError, Toolchains};

/// Projects in hand for each core. Most of the time, a project is waiting for a tool.
const PROJECTS_PER_CORE: usize = 3;

/// Checks work against one course. It remembers tools that failed, so make a new one to try again.
pub struct Runner<'a> {
    pub course: &'a Course,
    pub toolchains: Toolchains,
    builder: Builder,
}

/// What to check.
#[derive(Clone, Default)]
pub struct Selection<'a> {
    pub exercises: Vec<&'a Exercise>,
    /// One board only. That gives no score.
    pub board: Option<&'a Board>,
    /// Whether to build untouched exercises too, to show how they fail.
    pub untouched_too: bool,
}

/// Told how many projects are done, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// One person's work on one exercise, and its verdict on each board.
struct Entry<'a> {
    exercise: &'a Exercise,
    work: Work,
    is_started: bool,
    verdicts: Vec<(&'a Board, OnceLock<Judged>)>,
}

#[derive(Clone)]
struct Judged {
    verdict: Verdict,
    /// Whether a tool crashed or passed a limit on the student's files.
    ran_away: bool,
}

impl<'a> Runner<'a> {
    pub fn new(course: &'a Course) -> Self {
        let builder = Builder::new(Cache::new(toolchain::cache_folder()));
        Self { course, toolchains: Toolchains::new(&course.boards), builder }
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
        self.judge_all(&entries, progress);

        let mut toolchains = BTreeMap::new();
        let mut results = Vec::new();
        for (submission, entries) in submissions.iter().zip(entries) {
            let exercises = entries.into_iter().map(|entry| {
                let is_built = entry.is_started || selection.untouched_too;
                let versions =
                    if is_built { self.versions(entry.exercise) } else { BTreeMap::new() };
                let result = grade::result(submission, entry, selection, &versions);
                toolchains.extend(versions);
                result
            });
            results.push(SubmissionResult {
                name: submission.name.clone(),
                identity: submission.identity.clone(),
                problem: submission.problem.clone(),
                notes: submission.notes.clone(),
                exercises: exercises.collect(),
            });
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
        let is_started = work::is_started(exercise, &work);
        let boards = self.course.boards_of(exercise);
        let boards = boards.filter(|board| selection.board.is_none_or(|only| only.id == board.id));
        let verdicts: Vec<_> = boards.map(|board| (board, OnceLock::new())).collect();
        if !is_started && (handed_in.is_none() || !selection.untouched_too) {
            for (board, slot) in &verdicts {
                let verdict =
                    Verdict::skipped(Project { exercise, board, work: &work }, "Not started.");
                slot.get_or_init(|| Judged { verdict, ran_away: false });
            }
        }
        Entry { exercise, work, is_started, verdicts }
    }

    fn judge_all(&self, entries: &[Vec<Entry>], progress: Progress) {
        let projects: Vec<(Project, &OnceLock<Judged>)> = (entries.iter().flatten())
            .flat_map(|Entry { exercise, work, verdicts, .. }| {
                verdicts.iter().map(|(board, slot)| (Project { exercise, board, work }, slot))
            })
            .filter(|(_, slot)| slot.get().is_none())
            .collect();
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        progress(0, projects.len());
        let take_turns = || {
            while let Some((project, slot)) = projects.get(next.fetch_add(1, Ordering::Relaxed)) {
                slot.get_or_init(|| self.confirmed(*project));
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, projects.len());
            }
        };
        // Threads of our own, because a pool's threads must not block on each other's steps.
        thread::scope(|scope| {
            for _ in 0..projects.len().min(self.builder.cores.count() * PROJECTS_PER_CORE) {
                scope.spawn(take_turns);
            }
        });
    }

    /// Under compilers that the course was not verified with, a failure needs the solution to pass.
    fn confirmed(&self, project: Project) -> Judged {
        let mut judged = self.judged(project);
        let checks = &judged.verdict.checks;
        let mut failed =
            checks.iter().filter(|check| check.status == CheckStatus::Failed).peekable();
        if failed.peek().is_none() || project.exercise.solution.is_none() {
            return judged;
        }
        let is_verified = |(name, version): &(String, String)| {
            self.course.verified_with.get(name).is_some_and(|known| known.contains(version))
        };
        let unverified = self.versions(project.exercise).into_iter().find(|one| !is_verified(one));
        let Some((name, version)) = unverified else { return judged };

        let work = known_answer(project.exercise, "solution");
        let solution = self.judged(Project { work: &work, ..project }).verdict;
        if let Some(check) =
            failed.find(|check| solution.status(&check.id) != Some(CheckStatus::Passed))
        {
            judged.verdict.error.get_or_insert(format!(
                "The course was not verified with {name} {version}, and there its own solution does \
                 not pass \"{}\" on the {}. So this failure does not count. You may still be able to \
                 mend it; if not, use a compiler that docs/setup.md names.",
                check.name, check.board
            ));
        }
        judged
    }

    fn judged(&self, project: Project) -> Judged {
        let key = match self.verdict_key(project) {
            Ok(key) => key,
            Err(error) => {
                let skipped = Verdict::skipped(project, "A tool is missing.");
                return Judged {
                    verdict: Verdict { error: Some(error.to_string()), ..skipped },
                    ran_away: false,
                };
            }
        };
        if let Some(verdict) = self.builder.cache.get(key) {
            return Judged { verdict, ran_away: false };
        }
        let bench = Bench::new(self, project);
        bench.build_all(bench.checked_builds());
        let verdict = Judge::new(project, &bench).verdict();
        if verdict.error.is_none() && !bench.ran_away() {
            self.builder.cache.put(key, &verdict);
        }
        Judged { verdict, ran_away: bench.ran_away() }
    }

    /// Everything that a verdict depends on.
    fn verdict_key(&self, Project { exercise, board, work }: Project) -> Result<Key, ToolError> {
        let mut tools = vec![Program::this()?.fingerprint.clone()];
        for build in exercise.spec.builds.keys() {
            let (programs, libraries) = tools_of(&exercise.spec.recipe(build, &board.id));
            for tool in programs {
                tools.push(self.toolchains.program(tool, board)?.fingerprint.clone());
            }
            for library in libraries {
                tools.push(self.toolchains.library(library, board)?.fingerprint.clone());
            }
        }
        let work: Vec<_> = (work.iter())
            .map(|(name, file)| (name, file.as_ref().map(|blob| *blob.digest().as_bytes())))
            .collect();
        let course = (Key::of_files(&exercise.files), Key::of_files(&board.files));
        Ok(Key::of(&("verdict", tools, &exercise.id, &board.id, course, work)))
    }

    /// The versions of the compilers that an exercise uses, by toolchain.
    pub fn versions(&self, exercise: &Exercise) -> BTreeMap<String, String> {
        let mut versions = BTreeMap::new();
        for board in self.course.boards_of(exercise) {
            let recipes =
                exercise.spec.builds.keys().map(|build| exercise.spec.recipe(build, &board.id));
            for tool in recipes.flat_map(|recipe| tools_of(&recipe).0) {
                let name = match tool {
                    Tool::Swiftc => "swift",
                    Tool::Clang => "clang",
                    Tool::Gcc => "gcc",
                    Tool::Rustc => "rust",
                    _ => continue,
                };
                let program: Option<Arc<Program>> = self.toolchains.program(tool, board).ok();
                versions.extend(program.map(|program| (name.to_owned(), program.version.clone())));
            }
        }
        versions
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
