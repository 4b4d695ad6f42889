//! A log as plain lines, and the shapes of the lines that sit under a diagnostic.

/// The longest line that is read in full, in bytes. A mangled Swift name can take a thousand.
const LONGEST_LINE: usize = 4096;
/// The most text that one diagnostic keeps, in bytes.
const LONGEST_RAW: usize = 8192;

/// The log without a BOM or terminal escapes.
pub fn plain(log: &str) -> String {
    // Line by line, so that an escape that is never closed cannot swallow the rest of the log.
    let mut plain = String::with_capacity(log.len());
    for line in
        log.trim_start_matches('\u{feff}').lines().flat_map(|line| line.trim_end().split('\r'))
    {
        if line.contains('\u{1b}') {
            plain.extend(anstream::adapter::strip_str(clipped(line)));
        } else {
            plain.push_str(clipped(line));
        }
        plain.push('\n');
    }
    plain
}

fn clipped(line: &str) -> &str {
    &line[..line.floor_char_boundary(LONGEST_LINE)]
}

/// Adds lines to a diagnostic's own words, unless it has enough of them.
pub fn append(raw: &mut String, lines: &str) {
    if raw.len() < LONGEST_RAW {
        raw.push('\n');
        raw.push_str(lines);
    }
}

/// Whether this is the `^~~~` that points into the line above.
pub fn is_caret(line: &str) -> bool {
    line.contains('^') && line.chars().all(|mark| matches!(mark, '^' | '~' | ' ' | '\t'))
}

/// Whether this quotes source code: `12 | let x = 1`, `   |     ^` or ld.lld's `>>> ...`.
pub fn is_excerpt(line: &str) -> bool {
    let line = line.trim_start();
    let after_number = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let numbered = after_number.len() < line.len();
    line.starts_with(">>>")
        || after_number.trim_start().starts_with('|')
        || line.starts_with("+++ |")
        || (numbered && [" + ", " - ", " ~ "].iter().any(|edit| after_number.starts_with(edit)))
}

/// Whether this adds a remark to the diagnostic above it.
pub fn is_note(line: &str) -> bool {
    let line = line.trim_start();
    ["note: ", "help: ", "= note: ", "= help: ", "::: "].iter().any(|mark| line.starts_with(mark))
        || line.contains(": note: ")
        || line.contains(": Info: ")
        || line.contains(": NOTE: ")
}
