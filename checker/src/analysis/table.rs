//! Columns of text.

use std::fmt::Write;

use crate::look::FAINT;
use crate::text::{one_line, thousands};

/// A cell wider than this pushes its own row to the right, and leaves the other rows alone.
const WIDEST_COLUMN: usize = 56;

/// Rows under a line of headings, after a blank line. A heading that starts with `>` aligns its
/// column to the right. No rows give no text.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: Vec<[String; N]> =
        rows.into_iter().map(|row| row.map(|cell| one_line(&cell))).collect();
    if rows.is_empty() {
        return String::new();
    }
    let titles = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let widths: [usize; N] = std::array::from_fn(|column| {
        let lengths = rows.iter().chain([&titles]).map(|row| row[column].chars().count());
        lengths.filter(|&length| length <= WIDEST_COLUMN).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let mut line = String::new();
        for ((cell, width), heading) in row.iter().zip(widths).zip(headings) {
            let _ = match heading.starts_with('>') {
                true => write!(line, "  {cell:>width$}"),
                false => write!(line, "  {cell:width$}"),
            };
        }
        line.trim_end().to_owned()
    };
    let body: String = rows.iter().map(|row| line(row) + "\n").collect();
    format!("\n{FAINT}{}{FAINT:#}\n{body}", line(&titles))
}

pub fn address(address: u64) -> String {
    format!("{address:#010x}")
}

/// `+1,024`, `-8` or `0`.
pub fn signed(change: i64) -> String {
    let sign = ["-", "", "+"][(change.signum() + 1) as usize];
    format!("{sign}{}", thousands(change.unsigned_abs()))
}

/// `12.5%`. What is not nothing never shows as 0.
pub fn percent(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole.max(1) as f64 {
        share if part > 0 && share < 0.05 => "<0.1%".into(),
        share => format!("{share:.1}%"),
    }
}

/// The text of a value, or nothing.
pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
