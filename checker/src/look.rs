//! How text looks in a terminal. `anstream` strips the colours where they do not belong.

use anstyle::{AnsiColor, Style};

use crate::text::{printable, terminal_width, wrapped};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Anyone's text, made safe and wrapped, with each line in one look and ending in a new line.
pub fn paragraph(text: &str, look: Style, width: usize) -> String {
    let line = |line| format!("{look}{line}{look:#}\n");
    wrapped(&printable(text), width).lines().map(line).collect()
}

/// A plain [`paragraph`] as wide as the terminal.
pub fn prose(text: &str) -> String {
    paragraph(text, Style::new(), terminal_width())
}
