//! A class's grades as CSV: `grades.csv`, and the file that Canvas's gradebook imports.

use super::Report;
use crate::text::{one_line, printable};

/// Without it, Excel misreads names that are not ASCII.
const BOM: &str = "\u{feff}";

/// A row for each person and a column for each exercise. A missing score leaves its cell and the
/// total empty.
pub fn grades_csv(report: &Report) -> Vec<u8> {
    let number = |points: Option<u32>| points.map(|points| points.to_string()).unwrap_or_default();
    let exercises = report.columns().iter().map(|exercise| exercise.id.as_str());
    let header =
        ["name", "id"].into_iter().chain(exercises).chain(["total", "max", "late", "notes"]);
    let mut rows = vec![header.map(String::from).collect()];
    for (person, label) in report.submissions.iter().zip(report.labels()) {
        let mut row = vec![label, person.id().unwrap_or_default().into()];
        row.extend(person.exercises.iter().map(|result| number(result.points())));
        row.extend([number(person.total()), report.max_total().to_string()]);
        row.push(if person.identity.late { "late" } else { "" }.into());
        let held = person.held.then(|| "Held back.".to_owned());
        let notes = held.into_iter().chain(person.concerns()).chain(person.decided());
        row.push(one_line(&Vec::from_iter(notes).join(" ")));
        rows.push(row);
    }
    to_csv(&rows)
}

/// The totals under the column `assignment`. Someone without a total has no row, because an empty
/// cell would erase a grade that Canvas already has. Nor has someone who could be either of two
/// users.
pub fn canvas_csv(report: &Report, assignment: &str) -> Vec<u8> {
    let row = |cells: [&str; 6]| cells.map(String::from).to_vec();
    let mut rows = vec![
        row(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment]),
        row(["Points Possible", "", "", "", "", &report.max_total().to_string()]),
    ];
    for (person, label) in report.submissions.iter().zip(report.labels()) {
        let id = person.identity.canvas_id.as_deref().unwrap_or_default();
        let total = person.total().filter(|_| person.identity.possible_canvas_ids.is_empty());
        rows.extend(total.map(|total| row([&label, id, "", "", "", &total.to_string()])));
    }
    to_csv(&rows)
}

/// The rows, with no cell that a spreadsheet would run as a formula.
fn to_csv(rows: &[Vec<String>]) -> Vec<u8> {
    write_csv(rows.iter().map(|row| row.iter().map(|cell| inert(cell)).collect()), b',')
}

/// The rows as they are.
pub(super) fn write_csv(rows: impl Iterator<Item = Vec<String>>, separator: u8) -> Vec<u8> {
    let mut csv =
        csv::WriterBuilder::new().delimiter(separator).flexible(true).from_writer(Vec::from(BOM));
    for row in rows {
        csv.write_record(row).expect("writing to memory cannot fail");
    }
    csv.into_inner().expect("writing to memory cannot fail")
}

pub(super) fn inert(cell: &str) -> String {
    let cell = printable(cell);
    // A spreadsheet may split on another separator than ours, so any of them can start a cell.
    let mut safe = String::with_capacity(cell.len());
    for piece in cell.split_inclusive([',', ';', '\t', '\n']) {
        let text = piece.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_plain =
            |rest: &str| rest.chars().all(|it| it.is_ascii_digit() || " .,;".contains(it));
        if text
            .strip_prefix(['=', '+', '-', '@'])
            .is_some_and(|rest| text.starts_with('=') || !is_plain(rest))
        {
            safe.push('\'');
        }
        safe.push_str(piece);
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn formulas_become_text_and_plain_cells_stay() {
        for formula in ["=1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1"] {
            assert!(inert(formula).trim_start().starts_with('\''), "{formula}");
        }
        assert_eq!(inert("a;=1+1"), "a;'=1+1");
        for plain in ["-", "-1.5", "Anne-Marie", "ada@example.edu", "12,50", ""] {
            assert_eq!(inert(plain), plain);
        }
    }
}
