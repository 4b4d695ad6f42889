//! What changed between two firmwares.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::size::{JSON_FORMAT, origins, placed_symbols};
use super::size_text::left_out;
use super::table::{or_blank, signed, table};
use crate::board::Board;
use crate::firmware::{Firmware, FirmwareError};
use crate::text::thousands;

/// The differences in size. Serialised, it is the JSON of `diff`.
#[derive(Serialize)]
pub struct Diff {
    format: u32,
    pub flash: Change,
    pub ram: Change,
    /// Each list has only what changed, the largest change first.
    pub sections: Vec<Change>,
    /// Of flash.
    pub origins: Vec<Change>,
    pub symbols: Vec<Change>,
    pub warnings: Vec<String>,
}

/// The size of one thing in each file.
#[derive(Serialize)]
pub struct Change {
    pub name: String,
    pub short: String,
    pub status: Status,
    pub before: u64,
    pub after: u64,
    pub change: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Added,
    Removed,
    Resized,
    Unchanged,
}

/// A thing's name, its short name and its size.
type Item<'a> = (&'a str, String, u64);

impl Change {
    fn new(name: &str, short: String, before: u64, after: u64) -> Self {
        let status = match (before, after) {
            _ if before == after => Status::Unchanged,
            (0, _) => Status::Added,
            (_, 0) => Status::Removed,
            _ => Status::Resized,
        };
        Self {
            name: name.into(),
            short,
            status,
            before,
            after,
            change: after as i64 - before as i64,
        }
    }

    fn row(&self) -> [String; 4] {
        let size = |size: u64| if size == 0 { "-".into() } else { thousands(size) };
        [signed(self.change), size(self.before), size(self.after), self.short.clone()]
    }
}

impl Diff {
    /// Compares two firmwares, each with the board that it is for.
    pub fn between(files: [(&Firmware, Option<&Board>); 2]) -> Self {
        let [before, after] = files.map(|file| file.0);
        let total = |name: &str, bytes: fn(&Firmware) -> u64| {
            Change::new(name, name.into(), bytes(before), bytes(after))
        };
        let placed = files.map(|(firmware, board)| (firmware, placed_symbols(firmware, board)));
        let sections = [before, after].map(|firmware| {
            firmware.sections.iter().map(|s| (s.name.as_str(), s.name.clone(), s.size)).collect()
        });
        let origins = placed.each_ref().map(|(firmware, symbols)| {
            let rows = origins(firmware, symbols).into_iter();
            rows.map(|row| (row.origin.title(), row.origin.title().into(), row.flash)).collect()
        });
        let symbols = placed.each_ref().map(|(firmware, symbols)| {
            let items =
                symbols.iter().map(|placed| (&firmware.symbols[placed.symbol], placed.size));
            items.map(|(symbol, size)| (symbol.stable_name(), symbol.label(), size)).collect()
        });
        let stripped = FirmwareError::Stripped { lacks: "symbols" };
        let warnings: Vec<String> = [("first", before), ("second", after)]
            .iter()
            .filter(|(_, firmware)| firmware.symbols.is_empty())
            .map(|(which, _)| format!("the {which} file: {stripped}"))
            .collect();
        // Against a stripped file every symbol would seem to have come or gone.
        let if_named = |items| if warnings.is_empty() { changes(items) } else { Vec::new() };
        Self {
            format: JSON_FORMAT,
            flash: total("flash", Firmware::flash_bytes),
            ram: total("RAM", Firmware::ram_bytes),
            sections: changes(sections),
            origins: if_named(origins),
            symbols: if_named(symbols),
            warnings,
        }
    }

    /// The report, with at most `most` symbols.
    pub fn text(&self, most: usize) -> String {
        let changes = |heading, rows: &[Change]| {
            table([">Change", ">Before", ">After", heading], rows.iter().map(Change::row))
        };
        let totals =
            table([">Change", ">Before", ">After", "Total"], [self.flash.row(), self.ram.row()]);
        let mut text = totals.trim_start_matches('\n').to_owned();
        text += &changes("Section", &self.sections);
        text += &changes("Flash by origin", &self.origins);
        let shown = most.min(self.symbols.len());
        text += &changes("Symbol", &self.symbols[..shown]);
        text += &left_out(self.symbols.len() - shown, "smaller change");
        let tally =
            |status| thousands(self.symbols.iter().filter(|s| s.status == status).count() as u64);
        let [added, removed, resized] =
            [Status::Added, Status::Removed, Status::Resized].map(tally);
        let summary = format!("\nSymbols: {added} added, {removed} removed, {resized} resized.\n");
        text += &or_blank(self.warnings.is_empty().then_some(summary));
        text.extend(self.warnings.iter().map(|warning| format!("\nwarning: {warning}\n")));
        text
    }
}

/// Things of one name, such as the static functions of two files, are taken together.
fn changes(files: [Vec<Item>; 2]) -> Vec<Change> {
    let mut sizes: IndexMap<&str, (String, [u64; 2])> = IndexMap::new();
    for (file, items) in files.into_iter().enumerate() {
        for (name, short, size) in items {
            sizes.entry(name).or_insert((short, [0; 2])).1[file] += size;
        }
    }
    let mut changes: Vec<Change> = (sizes.into_iter())
        .filter(|(_, (_, [before, after]))| before != after)
        .map(|(name, (short, [before, after]))| Change::new(name, short, before, after))
        .collect();
    changes.sort_by_key(|change| Reverse(change.change.abs()));
    changes
}
