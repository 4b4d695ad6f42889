//! One project's verdict: from the cache, or else from a bench.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::{Bench, Runner, known_answer};
use crate::board::Board;
use crate::build::{Project, tools_of};
use crate::cache::Key;
use crate::check::{Judge, Stop, Verdict};
use crate::course::Exercise;
use crate::report::CheckStatus;
use crate::text::list;
use crate::toolchain::{Program, ToolError, Versions};

/// What is the same for everyone's work, by the ids of the exercise and the board.
#[derive(Default)]
pub(super) struct Groundwork {
    keys: Mutex<HashMap<(String, String), Key>>,
    versions: Mutex<HashMap<(String, String), Versions>>,
}

impl Runner<'_> {
    /// The versions of the compilers that an exercise uses.
    pub fn versions(&self, exercise: &Exercise) -> Versions {
        self.course
            .boards_of(exercise)
            .flat_map(|board| self.versions_on(exercise, board))
            .collect()
    }

    fn versions_on(&self, exercise: &Exercise, board: &Board) -> Versions {
        let find = || {
            let recipes = exercise.spec.recipes(&board.id);
            let tools: Vec<_> = recipes.flat_map(|recipe| tools_of(&recipe).0).collect();
            self.toolchains.versions_of(&tools, board)
        };
        let ids = (exercise.id.clone(), board.id.clone());
        self.groundwork.versions.lock().entry(ids).or_insert_with(find).clone()
    }

    /// Under compilers that the course was not verified with, a failure needs the solution to pass.
    pub(super) fn verdict(&self, project: Project) -> Verdict {
        // The tests prove the built-in course's premises under the verified compilers.
        let is_proven = || self.course.is_built_in && self.unverified(project).is_empty();
        let mut verdict = self.on_premises(project, is_proven);
        let mut failed =
            verdict.checks.iter().filter(|check| check.status == CheckStatus::Failed).peekable();
        if failed.peek().is_none() || project.exercise.solution.is_none() {
            return verdict;
        }
        let unverified = self.unverified(project);
        if unverified.is_empty() {
            return verdict;
        }
        let solution = match self.fresh_solution(project.exercise, project.board) {
            Ok(work) => self.unconfirmed(Project { work: &work, ..project }),
            Err(stop) => Verdict { error: Some(stop.to_string()), ..Verdict::default() },
        };
        if let Some(check) =
            failed.find(|check| solution.status(&check.id) != Some(CheckStatus::Passed))
        {
            verdict.error.get_or_insert(solution.error.unwrap_or_else(|| {
                format!(
                    "The course was not verified with {}, and there its own solution does not \
                     pass \"{}\" on the {}. So this failure does not count. You may still be able \
                     to mend it.{}",
                    named(&unverified),
                    check.name,
                    check.board,
                    self.verified_instead(&unverified)
                )
            }));
        }
        verdict
    }

    /// Those of a project's compilers that the course was not verified with.
    fn unverified(&self, project: Project) -> Versions {
        let is_verified = |(name, version): &(String, String)| {
            self.course.verified_with.get(name).is_some_and(|known| known.contains(version))
        };
        let versions = self.versions_on(project.exercise, project.board).into_iter();
        versions.filter(|one| !is_verified(one)).collect()
    }

    /// A sentence on the versions of these compilers that the course was verified with, if any.
    fn verified_instead(&self, used: &Versions) -> String {
        let known =
            |name: &String| Some((name.clone(), self.course.verified_with.get(name)?.join(" or ")));
        let known: Versions = used.keys().filter_map(known).collect();
        match known.is_empty() {
            true => String::new(),
            false => format!(" The course is known to work with {}.", named(&known)),
        }
    }

    pub(super) fn unconfirmed(&self, project: Project) -> Verdict {
        self.on_premises(project, || false)
    }

    /// The verdict, which is an error if the compilers undo the exercise's lesson.
    fn on_premises(&self, project: Project, is_proven: impl FnOnce() -> bool) -> Verdict {
        let mut verdict = self.judged(project);
        if verdict.error.is_none() && !project.exercise.spec.premises.is_empty() {
            verdict.error = self.premises_hold(project, is_proven()).err();
        }
        verdict
    }

    fn premises_hold(&self, project: Project, is_proven: bool) -> Result<(), String> {
        let starter = Project { work: &known_answer(project.exercise, "starter"), ..project };
        let key = self.verdict_key(starter).map_err(|error| error.to_string())?;
        self.builder.cache.get_or_make(Key::of(&("premises", key, is_proven)), || {
            let bench = Bench::new(self, starter);
            let (premise, why_not) = match Judge::new(starter, &bench).false_premise(is_proven) {
                None => return Ok(()),
                Some((_, Stop::Broken(why))) => return Err(why),
                Some(found) => found,
            };
            let versions = self.versions_on(project.exercise, project.board);
            Err(format!(
                "{} takes for granted that {}. That is not so on the {} with {}, so nobody is \
                 marked on it with these compilers.{}\n{why_not}",
                project.exercise.id,
                premise.claim,
                project.board.id,
                named(&versions),
                self.verified_instead(&versions),
            ))
        })
    }

    fn judged(&self, project: Project) -> Verdict {
        let key = match self.verdict_key(project) {
            Ok(key) => key,
            Err(error) => {
                let skipped = Verdict::skipped(project, "A tool is missing.");
                return Verdict { error: Some(error.to_string()), ..skipped };
            }
        };
        self.builder.cache.get(key).unwrap_or_else(|| {
            let bench = Bench::new(self, project);
            bench.build_all(bench.checked_builds());
            let verdict = Judge::new(project, &bench).verdict();
            if verdict.error.is_none() && !verdict.ran_away && bench.is_settled() {
                self.builder.cache.put(key, &verdict);
            }
            verdict
        })
    }

    /// Everything that a verdict depends on.
    pub(super) fn verdict_key(
        &self,
        Project { exercise, board, work }: Project,
    ) -> Result<Key, ToolError> {
        let ids = (exercise.id.clone(), board.id.clone());
        let known = self.groundwork.keys.lock().get(&ids).copied();
        let shared = known.map_or_else(|| self.shared_key(exercise, board), Ok)?;
        self.groundwork.keys.lock().insert(ids, shared);
        let work: Vec<_> = (work.iter())
            .map(|(name, file)| (name, file.as_ref().map(|blob| *blob.digest().as_bytes())))
            .collect();
        Ok(Key::of(&("verdict", shared, work)))
    }

    fn shared_key(&self, exercise: &Exercise, board: &Board) -> Result<Key, ToolError> {
        let mut tools = vec![Program::this()?.fingerprint.clone()];
        for recipe in exercise.spec.recipes(&board.id) {
            let (programs, libraries) = tools_of(&recipe);
            for tool in programs {
                tools.push(self.toolchains.program(tool, board)?.fingerprint.clone());
            }
            for library in libraries {
                tools.push(self.toolchains.library(library, board)?.fingerprint.clone());
            }
        }
        // Any board's id may be a key in `answers.yaml`.
        let boards: Vec<_> = self.course.boards.iter().map(|board| &board.id).collect();
        let files = (Key::of_files(&exercise.files), Key::of_files(&board.files));
        Ok(Key::of(&(tools, &exercise.id, &board.id, boards, files, exercise.has_secret_cases)))
    }
}

/// `clang 17.0.0, swift 6.2.3`.
fn named(versions: &Versions) -> String {
    list(versions.iter().map(|(name, version)| format!("{name} {version}")))
}
