//! `size` for a terminal.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::Sizes;
use super::table::{address, or_blank, percent, table};
use crate::look::STRONG;
use crate::text::{count, one_line, thousands};

const BAR_CELLS: u64 = 30;

impl Sizes<'_> {
    /// The report on the file called `title`. It has no more generics than it has symbols.
    pub fn text(&self, title: &str) -> String {
        let board = or_blank(self.board_title.map(|board| format!("{board}, ")));
        let about = one_line(&format!("{board}{}", self.architecture));
        let mut text = format!("{STRONG}{}{STRONG:#}  {about}\n\n", one_line(title));
        let width = thousands(self.flash.max(self.ram)).len();
        for (memory, used, capacity) in self.totals() {
            let _ =
                write!(text, "  {memory:5}  {STRONG}{:>width$}{STRONG:#} bytes", thousands(used));
            if let Some(capacity) = capacity {
                let (bar, share) = (bar(used, capacity), percent(used, capacity));
                let _ = write!(text, "  {bar} {share:>6} of {}", thousands(capacity));
            }
            text.push('\n');
        }
        text += &self.section_table();
        if self.symbol_count > 0 {
            text += &self.symbol_tables();
        }
        for warning in &self.warnings {
            let _ = write!(text, "\n{STRONG}warning:{STRONG:#} {}\n", one_line(warning));
        }
        text
    }

    fn section_table(&self) -> String {
        let rows = self.sections.iter().map(|section| {
            let stored_at = or_blank((section.flash > 0).then(|| address(section.load_address)));
            let size = thousands(section.size);
            [size, section.name.into(), address(section.address), stored_at, section.takes().into()]
        });
        table([">Bytes", "Section", "Runs at (VMA)", "Stored at (LMA)", "Takes"], rows)
    }

    fn symbol_tables(&self) -> String {
        let origins = self.origins.iter().filter(|row| row.flash + row.ram > 0);
        let mut text = table(
            [">Flash", ">RAM", "Origin"],
            origins
                .map(|row| [thousands(row.flash), thousands(row.ram), row.origin.title().into()]),
        );
        let symbols = self.symbols.iter().map(|symbol| {
            let source = or_blank(symbol.source.as_ref());
            [thousands(symbol.size), symbol.section.into(), symbol.short.clone(), source]
        });
        text += &table([">Bytes", "Section", "Symbol", "Source"], symbols);
        text += &left_out(self.symbol_count - self.symbols.len(), "smaller symbol");
        let generics = self.generics.iter().take(self.symbols.len());
        text += &table(
            [">Bytes", ">Bodies", "Generic"],
            generics.map(|row| [thousands(row.size), row.bodies.to_string(), row.name.clone()]),
        );
        text + &left_out(self.generics.len().saturating_sub(self.symbols.len()), "smaller generic")
    }
}

/// The line under a table that does not list everything.
pub(super) fn left_out(rows: usize, noun: &str) -> String {
    or_blank((rows > 0).then(|| format!("  and {}; --all lists them\n", count(rows, noun))))
}

/// Any use at all fills a cell, and only a full memory fills them all.
fn bar(used: u64, capacity: u64) -> String {
    let cells = (used * BAR_CELLS / capacity.max(1)).clamp(used.min(1), BAR_CELLS) as usize;
    let colour = if used > capacity { AnsiColor::Red } else { AnsiColor::Green };
    let style = Style::new().fg_color(Some(colour.into()));
    format!("{style}{}{style:#}{}", "█".repeat(cells), "░".repeat(BAR_CELLS as usize - cells))
}
