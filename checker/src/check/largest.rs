//! What fills a memory, for the message of a budget that was missed.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::course::measure::Place;
use crate::firmware::{Firmware, Section, Symbol};
use crate::text::thousands;

const MOST_ROWS: usize = 6;
const UNNAMED: &str = "(no symbol: text in quotes, tables, padding)";

struct Row<'a> {
    bytes: u64,
    file: &'a Firmware,
    section: &'a Section,
    /// None for the bytes of the section that no symbol has.
    symbol: Option<&'a Symbol>,
}

/// A table of what takes most of one memory, with source lines. `is_kept` is asked about the names
/// of symbols, and of sections for their bytes without one.
pub fn largest(files: &[Arc<Firmware>], place: Place, is_kept: impl Fn(&str) -> bool) -> String {
    let mut rows: Vec<Row> = files.iter().flat_map(|file| rows_of(file)).collect();
    rows.retain(|row| if place == Place::Ram { row.section.in_ram } else { row.section.stored });
    rows.sort_by_key(|row| Reverse(row.bytes));
    let is_kept = |row: &&Row| is_kept(row.symbol.map_or(&row.section.name, |it| &it.mangled));
    let kept: Vec<&Row> = rows.iter().filter(is_kept).take(MOST_ROWS).collect();
    // What is under a hundredth of the largest is not worth a student's attention.
    let least = kept.first().map_or(0, |row| row.bytes / 100).max(1);
    let shown = kept.into_iter().filter(|row| row.bytes >= least);
    shown.map(Row::line).collect::<Vec<_>>().join("\n")
}

fn rows_of(file: &Firmware) -> Vec<Row<'_>> {
    let whole = file.sections.iter().map(|section| Row {
        bytes: section.size,
        file,
        section,
        symbol: None,
    });
    let mut rows: Vec<Row> = whole.collect();
    for (index, bytes) in file.footprints() {
        let symbol = &file.symbols[index];
        let Some(at) = symbol.section else { continue };
        rows[at].bytes = rows[at].bytes.saturating_sub(bytes);
        rows.push(Row { bytes, file, section: &file.sections[at], symbol: Some(symbol) });
    }
    rows
}

impl Row<'_> {
    fn line(&self) -> String {
        // An object has a section for each symbol, such as `.bss.frame`.
        let kind: String = self.section.name.split_inclusive('.').take(2).collect();
        let name = self.symbol.map_or_else(|| UNNAMED.to_owned(), Symbol::label);
        let source = self.symbol.and_then(|symbol| self.file.declared_at(symbol));
        let source = source.filter(|line| !line.is_library()).map(|line| format!("  {line}"));
        let (bytes, kind) = (thousands(self.bytes), kind.trim_end_matches('.'));
        format!("  {bytes:>7}  {kind:<7}  {name:.70}{}", source.unwrap_or_default())
    }
}
