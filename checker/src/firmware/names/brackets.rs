//! Finding the outer structure of a name whose brackets nest.

use std::ops::Range;

/// A name, with a copy in which all that is inside brackets is blanked out.
pub struct Outline<'a> {
    pub text: &'a str,
    /// As long as `text`. Only the outermost brackets remain, and none that is part of an operator.
    pub outer: String,
}

const BLANK: u8 = b'_';

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut bytes = text.as_bytes().to_vec();
        if text.contains("fix") {
            blank_operators(text, &mut bytes);
        }
        let (mut open, mut previous, mut quoted) = (Vec::new(), 0, false);
        for byte in &mut bytes {
            let original = *byte;
            // Swift quotes the strings that it propagated into a specialisation.
            quoted = if quoted { original != b'\'' } else { original == b'\'' && previous == b'8' };
            let keep = match original {
                _ if quoted => false,
                b'>' if previous == b'-' => false,
                b'(' | b'<' | b'[' => {
                    open.push(original);
                    open.len() == 1
                }
                b')' | b'>' | b']' if !open.is_empty() => {
                    // swift-demangle never closes the bracket of `[Closure Propagated : …`.
                    while open.pop() == Some(b'[') && original != b']' {}
                    open.is_empty()
                }
                _ => open.is_empty(),
            };
            if !keep {
                *byte = BLANK;
            }
            previous = original;
        }
        // Characters are blanked whole, since only ASCII ones change what is kept.
        Self { text, outer: String::from_utf8(bytes).unwrap_or_else(|_| "_".repeat(text.len())) }
    }

    /// What is inside the bracket that opens at `open`. An unclosed one reaches to the end.
    pub fn inside(&self, open: usize) -> Range<usize> {
        let close = self.outer[open..].find([')', '>', ']']);
        open + 1..close.map_or(self.outer.len(), |length| open + length)
    }

    /// The parts of `range` between the outermost occurrences of `separator`.
    pub fn split(&self, range: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let mut start = range.start;
        let place = |part: &str| {
            let found = start..start + part.len();
            start = found.end + separator.len();
            found
        };
        self.outer[range].split(separator).map(place).collect()
    }
}

/// Swift prints an operator before its fixity, as in `Int.<< infix`.
fn blank_operators(text: &str, bytes: &mut [u8]) {
    for (at, _) in text.match_indices("fix") {
        let fixity = [" in", " pre", " post"].iter().find_map(|word| text[..at].strip_suffix(word));
        let Some(before) = fixity else { continue };
        let start = before.trim_end_matches(|c| "/=-+!*%<>&|^~?.".contains(c)).len();
        for byte in &mut bytes[start..before.len()] {
            if matches!(byte, b'<' | b'>') {
                *byte = BLANK;
            }
        }
    }
}
