//! What the student's commands say, alike in `watch` and on their own.
//!
//! It has colour codes, which `anstream` strips where they do not belong.

use std::path::Path;

use anstyle::Style;

use super::{Hints, Reset};
use crate::course::Exercise;
use crate::files::{Files, from_here};
use crate::look::{BAD, FAINT, GOOD, STRONG, UNSURE, paragraph};
use crate::report::Status;
use crate::submission::Work;
use crate::text::{list, printable, quoted, shortened};

const LONGEST_BAR: usize = 40;

/// `[####------] 4/10 passed`. An exercise without a status has not been checked yet.
pub fn progress_bar(statuses: &[Option<Status>], width: usize) -> String {
    let number = |status| statuses.iter().filter(|other| **other == status).count();
    let (passed, total) = (number(Some(Status::Passed)), statuses.len());
    let mut figures = format!("{passed}/{total} passed");
    let unknown = format!(", {} to check", number(None));
    if number(None) > 0 && figures.len() + unknown.len() + "[#####] ".len() <= width {
        figures += &unknown;
    }
    let room = width.saturating_sub(figures.len() + "[] ".len()).min(LONGEST_BAR);
    let done = passed * room / total.max(1);
    format!("[{GOOD}{}{GOOD:#}{}] {figures}\n", "#".repeat(done), "-".repeat(room - done))
}

/// A line for each chapter and exercise, with `>` before `marked`; and the number of that line.
pub fn listing(
    exercises: &[&Exercise],
    statuses: &[Option<Status>],
    marked: Option<&Exercise>,
    width: usize,
) -> (String, usize) {
    let id_width = exercises.iter().map(|exercise| exercise.id.len()).max().unwrap_or(0);
    let (mut lines, mut marked_line, mut chapter) = (Vec::new(), 0, "");
    for (index, exercise) in exercises.iter().enumerate() {
        if std::mem::replace(&mut chapter, &exercise.chapter) != chapter {
            lines.push(format!("{STRONG}{}{STRONG:#}\n", printable(chapter)));
        }
        let (word, look) = match statuses.get(index) {
            Some(Some(Status::Passed)) => ("passed  ", GOOD),
            Some(Some(Status::Failed)) => ("started ", UNSURE),
            Some(Some(Status::NotStarted)) => ("to do   ", FAINT),
            Some(Some(Status::Error)) => ("ERROR   ", BAD),
            Some(None) => ("...     ", FAINT),
            None => ("", FAINT),
        };
        let mut mark = "  ";
        if marked.is_some_and(|marked| marked.id == exercise.id) {
            (mark, marked_line) = ("> ", lines.len());
        }
        let (id, spec) = (&exercise.id, &exercise.spec);
        let about = format!("{id:id_width$}  {:>3} min  {}", spec.minutes, spec.title);
        let room = width.saturating_sub(mark.len() + word.len());
        let about = if room < id_width + "  100 min  A title".len() { id } else { &about };
        let about = shortened(&printable(about), room.max(id.len()));
        lines.push(format!("{STRONG}{mark}{STRONG:#}{look}{word}{look:#}{about}\n"));
    }
    (lines.concat(), marked_line)
}

/// The hints given so far, then how to get more: by doing `again`.
pub fn hints(hints: &Hints, exercise: &Exercise, again: &str, width: usize) -> String {
    let first = hints.first.iter().map(|first| format!("First this must hold: {first}.\n"));
    let heading = format!("{}Hints for: {}", first.collect::<String>(), hints.claim);
    let mut out = paragraph(&heading, STRONG, width);
    for (number, hint) in (1..).zip(&hints.shown) {
        out += &format!("\n{UNSURE}Hint {number} of {}{UNSURE:#}\n", hints.total);
        out += &paragraph(hint, Style::new(), width);
    }
    let mut closing = match (hints.has_more, hints.total) {
        (true, total) if hints.shown.len() == total => {
            format!("For another failing check's hints, {again}.")
        }
        (true, _) => format!("For another, {again}."),
        (false, 0) => "This check has no hints.".to_owned(),
        (false, _) => "There are no more hints.".to_owned(),
    };
    if !hints.has_more {
        closing += &format!(" The book's chapter {} explains the idea", exercise.chapter);
        closing += &match exercise.solution {
            Some(_) => format!(", and `bytelab solution {}` shows an answer.", exercise.id),
            None => ".".to_owned(),
        };
    }
    if let Some(error) = &hints.unsaved {
        closing += &format!("\nYour place in the hints is not kept: {error}.");
    }
    out + "\n" + &paragraph(&closing, FAINT, width)
}

/// Each file of a solution, whole.
pub fn solution(files: &Files) -> String {
    let shown = files.iter().map(|(name, blob)| {
        let text = printable(&blob.text());
        format!("{STRONG}==> {} <=={STRONG:#}\n{}\n", printable(name), text.trim_end())
    });
    list_with_gaps(shown)
}

/// The changes that lead from a student's files to the solution's.
pub fn solution_diff(exercise: &Exercise, solution: Files, work: &Work) -> String {
    let mut solved = exercise.starter.clone();
    solved.extend(solution);
    let diffs = exercise.spec.editable.iter().filter_map(|name| {
        let yours = work.get(name).and_then(|file| Some(file.as_ref().ok()?.text()));
        let (yours, theirs) = (yours.unwrap_or_default(), solved.get(name)?.text());
        let [yours, theirs] = [&yours, &theirs].map(|text| text.lines().collect::<Vec<_>>());
        let (from, to) = (format!("yours/{name}"), format!("solution/{name}"));
        let coloured = |line: &String| {
            let look = match line.as_bytes().first() {
                Some(b'-') => BAD,
                Some(b'+') => GOOD,
                _ => Style::new(),
            };
            format!("{look}{}{look:#}\n", printable(line.trim_end_matches(['\t', '\n'])))
        };
        let diff = || difflib::unified_diff(&yours, &theirs, &from, &to, "", "", 3);
        (yours != theirs).then(|| diff().iter().map(coloured).collect::<String>())
    });
    let shown = list_with_gaps(diffs);
    if shown.is_empty() { "Your files are the same as the solution's.\n".to_owned() } else { shown }
}

fn list_with_gaps(blocks: impl Iterator<Item = String>) -> String {
    blocks.collect::<Vec<_>>().join("\n")
}

/// What a reset did, and how to undo it.
pub fn reset(reset: &Reset, folder: &Path) -> String {
    if reset.restored.is_empty() {
        return "It is already as it was given.".to_owned();
    }
    let restored = format!("Restored {}.", list(&reset.restored));
    let Some(copy) = &reset.copy else { return restored };
    let (copy, folder) = (quoted(from_here(copy)), quoted(from_here(folder).join(".")));
    format!("{restored} What you had is kept. To get it back:\n  cp {copy}/* {folder}")
}
