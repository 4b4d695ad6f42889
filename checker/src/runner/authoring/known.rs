//! Known answers, with their measured figures taken from this machine's builds.

use crate::board::Board;
use crate::build::Project;
use crate::cache::Key;
use crate::check::{AnswerKey, Judge, Lab, Stop, written};
use crate::course::{ANSWERS, Exercise};
use crate::files::{Blob, Files};
use crate::parallel::all_at_once;
use crate::runner::{Bench, Runner, known_answer};
use crate::submission::Work;

/// In a known answer's `answers.yaml`, the value that stands for whatever is right.
const MEASURED: &str = "measured";

impl Runner<'_> {
    /// A known answer whole, with a figure in place of each `measured`.
    pub fn known_files(&self, exercise: &Exercise, variant: &str) -> Result<Files, Stop> {
        let mut files = exercise.variant(variant);
        let sheet = files.get(ANSWERS).map(Blob::text).unwrap_or_default();
        let blank = |line: &str| {
            let (question, value) = line.split('#').next()?.split_once(':')?;
            let asked = exercise.spec.questions.get_key_value(question);
            asked.map(|(question, _)| question).filter(|_| value.trim() == MEASURED)
        };
        if !sheet.lines().any(|line| blank(line).is_some()) {
            return Ok(files);
        }
        // Whoever takes over the solution's sheet takes over its figures.
        let has_own = exercise.files.contains_key(&format!("{variant}/{ANSWERS}"));
        let work = known_answer(exercise, if has_own { variant } else { "solution" });
        let keys = all_at_once(self.course.boards_of(exercise), |board| {
            Ok((board, self.answer_key(Project { exercise, board, work: &work })?))
        });
        let keys = keys.into_iter().collect::<Result<Vec<_>, Stop>>()?;
        let filled = sheet.lines().map(|line| match blank(line) {
            Some(question) => entry(question, &keys),
            None => format!("{line}\n"),
        });
        files.insert(ANSWERS.to_owned(), Blob::new(filled.collect::<String>()));
        Ok(files)
    }

    /// The solution on one board, with every answer worked out anew, so that none is stale.
    pub fn fresh_solution(&self, exercise: &Exercise, board: &Board) -> Result<Work, Stop> {
        let mut work = known_answer(exercise, "solution");
        if !exercise.spec.questions.is_empty() {
            let keys = [(board, self.answer_key(Project { exercise, board, work: &work })?)];
            let sheet: String = keys[0].1.keys().map(|question| entry(question, &keys)).collect();
            work.insert(ANSWERS.to_owned(), Ok(Blob::new(sheet)));
        }
        Ok(work)
    }

    fn answer_key(&self, project: Project) -> Result<AnswerKey, Stop> {
        let key = self.verdict_key(project).map_err(|error| Stop::Broken(error.to_string()))?;
        let key = Key::of(&("answer key", key));
        if let Some(stored) = self.builder.cache.get(key) {
            return Ok(stored);
        }
        let bench = Bench::new(self, project);
        bench.build_all(bench.checked_builds());
        let answers = Judge::new(project, &bench).answer_key()?;
        if bench.ran_away() {
            return Err(Stop::Broken(
                "a tool crashed or passed a limit on the solution".to_owned(),
            ));
        } else if bench.is_settled() {
            self.builder.cache.put(key, &answers);
        }
        Ok(answers)
    }
}

/// One question's lines of `answers.yaml`: one value if every board has it, else one for each.
fn entry(question: &str, keys: &[(&Board, AnswerKey)]) -> String {
    let answers = keys.iter().filter_map(|(board, key)| Some((&board.id, key.get(question)?)));
    let answers: Vec<_> = answers.collect();
    match &answers[..] {
        [(_, first), rest @ ..] if rest.iter().all(|(_, other)| other == first) => {
            written(question, first, 0)
        }
        _ => {
            let lines = answers.iter().map(|(board, answer)| written(board, answer, 2));
            format!("{question}:\n{}", lines.collect::<String>())
        }
    }
}
