//! The words on the screen, in pieces that each console puts together in its own way.

use std::path::Path;

use anstyle::Style;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::state::{Pane, Watch};
use crate::coach::text;
use crate::course::TASK;
use crate::files::from_here;
use crate::look::{FAINT, GOOD, STRONG, UNSURE, paragraph};
use crate::report::{Status, TextStyle, exercise_text};
use crate::text::{list, printable};

/// The progress bar, the task and the files to edit. `links` makes them hyperlinks.
pub fn header(watch: &Watch, width: usize, links: bool) -> String {
    let (tracker, exercise) = (&watch.tracker, watch.tracker.exercise());
    let folder = tracker.coach.workspace.folder_of(exercise);
    let shown = |label: &str, file: &str| match links {
        true => hyperlink(&printable(label), &folder.join(file)),
        false => printable(label),
    };
    let task = shown(&from_here(&folder.join(TASK)).to_string_lossy(), TASK);
    let files = list(exercise.spec.editable.iter().map(|file| shown(file, file)));
    format!("{}Task: {task}\nEdit: {files}\n", text::progress_bar(&tracker.statuses(), width))
}

/// The pane that is open, and the line of it that has to be in view, if any.
pub fn pane(watch: &Watch, width: usize) -> (String, Option<usize>) {
    let (tracker, exercise) = (&watch.tracker, watch.tracker.exercise());
    let shown = match (watch.pane, tracker.result()) {
        (Pane::List { cursor }, _) => {
            let exercises = &tracker.coach.exercises;
            let (lines, marked) =
                text::listing(exercises, &tracker.statuses(), Some(exercises[cursor]), width);
            return (lines, Some(marked));
        }
        (Pane::Task, _) => {
            let task = exercise.starter.get(TASK).map(|task| task.text()).unwrap_or_default();
            paragraph(&unwrapped(&task), Style::new(), width)
        }
        (Pane::Solution, _) => text::solution(&watch.solution),
        (Pane::Verdict, Some(result)) => {
            exercise_text(result, TextStyle { width, ..TextStyle::for_terminal() })
        }
        (Pane::Verdict, None) => {
            paragraph(&format!("{}  {}", exercise.id, exercise.spec.title), STRONG, width)
        }
    };
    (shown, None)
}

/// The hints that go under the verdict.
pub fn hints(watch: &Watch, width: usize) -> String {
    let hints = watch.hints.as_ref().filter(|_| watch.pane == Pane::Verdict);
    let shown = hints.map(|hints| text::hints(hints, watch.tracker.exercise(), "press h", width));
    shown.map(|shown| format!("\n{shown}")).unwrap_or_default()
}

pub fn notice(watch: &Watch, width: usize) -> String {
    watch.notice.as_ref().map(|notice| paragraph(notice, UNSURE, width)).unwrap_or_default()
}

/// Where the current exercise stands, and what to do about it.
pub fn status(watch: &Watch, width: usize) -> String {
    let tracker = &watch.tracker;
    let is_all_done = || tracker.statuses().iter().all(|status| *status == Some(Status::Passed));
    let status = tracker.result().filter(|_| !tracker.is_checking()).map(|result| result.status);
    let (words, look) = match status {
        _ if !tracker.has_folder() => ("Its folder is missing. Press x to get it.", UNSURE),
        None => ("Checking...", FAINT),
        Some(Status::NotStarted) => ("Not started. Read the task, then edit and save.", STRONG),
        Some(Status::Failed) => ("Not there yet. Save to check again.", STRONG),
        Some(Status::Error) => ("Could not check. Try `bytelab doctor`, then press c.", UNSURE),
        Some(Status::Passed) if is_all_done() => {
            ("Passed, and so has every exercise.", GOOD.bold())
        }
        Some(Status::Passed) => ("Passed! Press n when you want to go on.", GOOD.bold()),
    };
    paragraph(words, look, width)
}

/// The keys that matter now.
pub fn keys(watch: &Watch, pane: Pane, width: usize) -> String {
    let has_solution = watch.tracker.exercise().solution.is_some();
    let keys = match pane {
        Pane::List { .. } => "up/down:choose enter:open q:back",
        Pane::Task | Pane::Solution => "up/down:scroll q:back",
        Pane::Verdict if watch.has_passed() && has_solution => {
            "n:next s:solution t:task r:run p:previous l:list x:reset q:quit"
        }
        Pane::Verdict => "h:hint t:task r:run n:next p:previous l:list x:reset q:quit",
    };
    let bold = |key: &str| {
        let (key, does) = key.split_once(':').unwrap_or((key, ""));
        format!("{STRONG}{key}{STRONG:#}:{does}")
    };
    let line = |line: &str| line.split(' ').map(bold).collect::<Vec<_>>().join(" ") + "\n";
    crate::text::wrapped(keys, width).lines().map(line).collect()
}

/// What stays in the terminal after the screen has gone.
pub fn farewell(watch: &Watch) -> String {
    let width = crate::text::terminal_width();
    let words = format!("You were at {}. `bytelab watch` goes on.", watch.tracker.exercise().id);
    text::progress_bar(&watch.tracker.statuses(), width) + &paragraph(&words, Style::new(), width)
}

/// Text that opens a file when it is clicked, in terminals that know OSC 8. Others show the text.
fn hyperlink(label: &str, path: &Path) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.');
    let path = std::path::absolute(path).unwrap_or_default();
    let address = percent_encode(path.as_os_str().as_encoded_bytes(), ESCAPED);
    format!("\x1b]8;;file://{address}\x1b\\{label}\x1b]8;;\x1b\\")
}

/// Markdown with each paragraph on one line, ready to be wrapped again.
/// Code and tables are indented.
fn unwrapped(markdown: &str) -> String {
    let (mut out, mut in_code, mut in_paragraph) = (String::new(), false, false);
    for line in markdown.lines() {
        let words = line.trim_start();
        if words.starts_with("```") {
            in_code = !in_code;
            continue;
        }
        let is_laid_out =
            in_code || words.starts_with('|') || (!in_paragraph && line.starts_with("    "));
        let marker = words.split(' ').next().unwrap_or_default();
        let is_item = ["-", "*"].contains(&marker)
            || marker.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
        out += &match is_laid_out {
            true => format!("\n  {line}"),
            false if in_paragraph && !is_item && !words.is_empty() => format!(" {words}"),
            false => format!("\n{words}"),
        };
        in_paragraph = !is_laid_out && !words.is_empty() && !words.starts_with('#');
    }
    out.trim_start().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paragraphs_are_joined_and_code_is_not() {
        let task = "# T\nOne\ntwo.\n\n1. a\n   b\n2. c\n\n```sh\nx\ny\n```\n";
        assert_eq!(unwrapped(task), "# T\nOne two.\n\n1. a b\n2. c\n\n  x\n  y");
    }

    #[test]
    fn a_link_survives_spaces_and_accents() {
        assert!(
            hyperlink("x", Path::new("/a b/é")).starts_with("\x1b]8;;file:///a%20b/%C3%A9\x1b")
        );
    }
}
