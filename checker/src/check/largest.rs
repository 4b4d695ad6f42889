//! What fills a memory, for the message of a budget that was missed.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::course::measure::Place;
use crate::firmware::Firmware;
use crate::text::thousands;

const LARGEST_SHOWN: usize = 6;

/// A table of the symbols that take most of one memory, with their source lines.
pub fn largest(files: &[Arc<Firmware>], place: Place, is_kept: impl Fn(&str) -> bool) -> String {
    let mut rows = Vec::new();
    for file in files {
        for (index, bytes) in file.footprints() {
            let symbol = &file.symbols[index];
            let Some(section) = symbol.section.map(|at| &file.sections[at]) else { continue };
            let takes_room = if place == Place::Ram { section.in_ram } else { section.stored };
            if takes_room {
                rows.push((bytes, file, symbol, section));
            }
        }
    }
    rows.sort_by_key(|(bytes, ..)| Reverse(*bytes));
    let kept = rows.iter().filter(|(_, _, symbol, _)| is_kept(&symbol.mangled));
    let mut kept: Vec<_> = kept.take(LARGEST_SHOWN).collect();
    // What is under a hundredth of the largest is not worth a student's attention.
    let least = kept.first().map_or(0, |(bytes, ..)| bytes / 100);
    kept.retain(|(bytes, ..)| *bytes >= least);
    let lines = kept.into_iter().map(|(bytes, file, symbol, section)| {
        // An object has a section for each symbol, such as `.bss.frame`.
        let kind = section.name.split_inclusive('.').take(2).collect::<String>();
        let line = file.declared_at(symbol).filter(|line| !line.is_library());
        let line = line.map(|line| format!("  {line}")).unwrap_or_default();
        format!(
            "  {:>7}  {:<7}  {:.70}{line}",
            thousands(*bytes),
            kind.trim_end_matches('.'),
            symbol.label()
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}
