//! One student's results, for a terminal or a pipe.

use anstyle::Style;
use indexmap::{IndexMap, IndexSet};
use textwrap::core::display_width;

use super::{CheckResult, CheckStatus, ExerciseResult, Status, SubmissionResult};
use crate::look::{BAD, FAINT, GOOD, STRONG, UNSURE, paragraph};
use crate::text::{count, list, printable};

/// How many different messages are shown for one exercise. Mending those often changes the rest.
const MESSAGES_SHOWN: usize = 2;
const RECORDED: &str =
    "What is recorded is judged when your work is graded, and has no points yet.";

/// How text is laid out.
/// It always has colour codes, which `anstream` strips where they do not belong.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub width: usize,
    /// Whether to show every failure's message, and not only the first few.
    pub every_message: bool,
}

impl TextStyle {
    /// For standard output as it is now.
    pub fn for_terminal() -> Self {
        Self { width: crate::text::terminal_width(), every_message: false }
    }
}

/// One exercise in full, or an overview of many; then what to do next.
pub fn text(submission: &SubmissionResult, style: TextStyle) -> String {
    let exercises = &submission.exercises;
    if let [only] = &exercises[..] {
        return exercise_text(only, style) + &next_step(only, style);
    }
    let first = |status: Status| exercises.iter().find(|result| result.status == status);
    let next = [Status::Error, Status::Failed, Status::NotStarted].into_iter().find_map(first);
    overview_text(submission, style)
        + &next.map(|result| next_step(result, style)).unwrap_or_default()
}

/// The failures in full, then a line for each exercise and a total.
pub fn overview_text(submission: &SubmissionResult, style: TextStyle) -> String {
    let exercises = &submission.exercises;
    let mut out = String::new();
    let mut errors = IndexMap::<&str, Vec<&str>>::new();
    for result in
        exercises.iter().filter(|result| matches!(result.status, Status::Failed | Status::Error))
    {
        match &result.error {
            // One missing compiler is one message, however many exercises need it.
            Some(error) if result.failed().next().is_none() => {
                errors.entry(error).or_default().push(&result.id)
            }
            _ => out += &(exercise_text(result, style) + "\n"),
        }
    }
    for (error, ids) in errors {
        out += &prose(&format!("Could not check {}: {error}", list(ids)), style);
        out += "\n";
    }
    let id_width = exercises.iter().map(|result| result.id.len()).max().unwrap_or(0);
    for result in exercises {
        out += &format!("{}\n", summary_line(result, id_width, style));
    }
    out + "\n" + &prose(&totals(exercises), style)
}

/// A table of claims against boards, then why the first ones failed.
pub fn exercise_text(result: &ExerciseResult, style: TextStyle) -> String {
    let mut out = table(result, style);
    let mut messages = IndexMap::<&str, Vec<&CheckResult>>::new();
    for check in result.failed() {
        messages.entry(&check.message).or_default().push(check);
    }
    // Work that does not build is mended first.
    messages.sort_by_key(|_, checks| checks[0].stopped_at.is_none());
    // A check that fails on both boards mostly does so for one reason, so the first board speaks
    // for it.
    let mut seen = IndexSet::new();
    messages.retain(|_, checks| seen.insert(checks[0].failed_claim()) || style.every_message);
    let shown = if style.every_message { messages.len() } else { MESSAGES_SHOWN };
    for (message, checks) in messages.iter().take(shown) {
        let boards: IndexSet<&str> = checks.iter().map(|check| check.board.as_str()).collect();
        let heading =
            prose(&format!("Not yet: {} ({})", checks[0].failed_claim(), list(boards)), style);
        out += &format!("\n{STRONG}{}{STRONG:#}\n{}", heading.trim_end(), prose(message, style));
    }
    let error = result.error.iter().map(|error| format!("Could not check: {error}"));
    let recorded = is_recorded(result).then(|| RECORDED.to_owned());
    for remark in
        error.chain(recorded).chain(result.notes.iter().map(|note| format!("Note: {note}")))
    {
        out += &format!("\n{}", prose(&remark, style));
    }
    out
}

fn is_recorded(result: &ExerciseResult) -> bool {
    result.checks.iter().any(|check| check.status == CheckStatus::Recorded)
}

fn table(result: &ExerciseResult, style: TextStyle) -> String {
    let boards: IndexSet<&str> = result.checks.iter().map(|check| check.board.as_str()).collect();
    let widest = if is_recorded(result) { "recorded".len() } else { "FAIL".len() };
    let column = |board: &str| board.len().max(widest);
    let room =
        style.width.saturating_sub(boards.iter().map(|board| column(board) + 2).sum()).max(12);
    // A build that stopped has a row of its own, for which the checks that need it wait.
    let mut rows = IndexMap::<(Option<&str>, String), Vec<(&str, CheckStatus)>>::new();
    for check in &result.checks {
        let mut add = |id, claim: &str, status| {
            rows.entry((id, format!("  {claim}"))).or_default().push((&check.board, status));
        };
        if check.stopped_at.is_some() {
            add(None, check.failed_claim(), check.status);
        }
        let status = check.stopped_at.map_or(check.status, |_| CheckStatus::Skipped);
        add(Some(&check.id), &check.name, status);
    }
    let heading = format!("{}  {}", result.id, result.title);
    let longest =
        rows.keys().map(|(_, claim)| claim).chain([&heading]).map(|text| display_width(text)).max();
    let left = longest.unwrap_or(0).max(50).min(room);
    let row = |text: &str, look: Style, cells: Vec<String>| {
        let lines = textwrap::wrap(text, textwrap::Options::new(left).subsequent_indent("    "));
        let rest: String =
            lines.iter().skip(1).map(|line| format!("{look}{line}{look:#}\n")).collect();
        let gap = " ".repeat(left.saturating_sub(display_width(&lines[0])) + 2);
        format!("{look}{}{look:#}{gap}{}\n{rest}", lines[0], cells.join("  ").trim_end())
    };

    let mut out =
        row(&heading, STRONG, boards.iter().map(|board| format!("{board:^widest$}")).collect());
    for ((id, claim), cells) in &rows {
        let cell = |board: &&str| {
            let (word, look) = match cells.iter().find(|cell| cell.0 == *board).map(|cell| cell.1) {
                Some(CheckStatus::Passed) => ("ok", GOOD),
                Some(CheckStatus::Failed) => ("FAIL", BAD),
                Some(CheckStatus::Skipped) => ("-", FAINT),
                Some(CheckStatus::Recorded) => ("recorded", UNSURE),
                None if id.is_none() => (" ", Style::new()),
                None => ("n/a", FAINT),
            };
            format!("{word:^0$}", column(board)).replace(word, &format!("{look}{word}{look:#}"))
        };
        out += &row(claim, Style::new(), boards.iter().map(cell).collect());
    }
    out
}

fn summary_line(result: &ExerciseResult, id_width: usize, style: TextStyle) -> String {
    let (word, look) = match result.status {
        Status::Passed if is_recorded(result) => ("done", GOOD),
        Status::Passed => ("passed", GOOD),
        Status::Failed => ("FAILED", BAD),
        Status::NotStarted => ("to do", FAINT),
        Status::Error => ("ERROR", UNSURE),
    };
    let score =
        result.score.map(|score| format!("{score}/{}", result.max_score)).unwrap_or_default();
    let start = format!("{score:>5}  {:id_width$}", result.id);
    let has_room = "passed ".len() + start.len() + 2 + result.title.len() <= style.width;
    let line = if has_room { format!("{start}  {}", result.title) } else { start };
    format!("{look}{word:6}{look:#} {}", printable(line.trim_end()))
}

fn totals(exercises: &[ExerciseResult]) -> String {
    let words = [
        (Status::Passed, "passed"),
        (Status::Failed, "failed"),
        (Status::NotStarted, "to do"),
        (Status::Error, "not checked"),
    ];
    let counts = words.into_iter().filter_map(|(status, word)| {
        let number = exercises.iter().filter(|result| result.status == status).count();
        (number > 0).then(|| format!("{number} {word}"))
    });
    let score = exercises.iter().map(|result| result.score.map(u64::from)).sum::<Option<u64>>();
    let most =
        count(exercises.iter().map(|result| u64::from(result.max_score)).sum::<u64>(), "point");
    let points = score.map(|score| format!(" {score} of {most}.")).unwrap_or_default();
    let recorded = exercises.iter().any(is_recorded).then(|| format!(" {RECORDED}"));
    let (all, recorded) = (count(exercises.len(), "exercise"), recorded.unwrap_or_default());
    format!("{all}: {}.{points}{recorded}", list(counts))
}

fn next_step(result: &ExerciseResult, style: TextStyle) -> String {
    let ExerciseResult { id, max_score, .. } = result;
    let points = result.score.map(|score| format!(" {score} of {}.", count(*max_score, "point")));
    let points = points.unwrap_or_default();
    let advice = match result.status {
        Status::Passed if result.score.is_none() => {
            "Passed on this board. Leave out --board for a score.".to_owned()
        }
        Status::Passed if is_recorded(result) => format!("Done. So far:{points}"),
        Status::Passed => format!("Passed.{points}"),
        Status::Failed => format!("{id}:{points} Next: bytelab hint {id}"),
        Status::NotStarted => format!(
            "Next: {id}. Its task is in the README.md of its folder; `bytelab watch` leads you \
             there."
        ),
        Status::Error => "Next: bytelab doctor".to_owned(),
    };
    format!("\n{}", prose(&advice, style))
}

fn prose(text: &str, style: TextStyle) -> String {
    paragraph(text.trim_end(), Style::new(), style.width)
}
