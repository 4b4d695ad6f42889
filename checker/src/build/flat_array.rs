//! Long `InlineArray`s, which Swift 6.3 compiles in a time that grows with the square of the length.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::files::{Blob, Files};
use crate::text::{one_line, printable, thousands};

/// Shorter arrays take less than a second.
const LONG: u64 = 4096;
const SHORT: &str = "8";
/// The longest row, and the most rows, that are suggested.
const ROW: u64 = 1024;

/// The start of `InlineArray<76_800, T>`, of a type that passes its length on, or of `[76800 of T]`.
static SIZED_TYPE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?-u)(?:\b([A-Z]\w*)\s*<\s*(\d\w*)\s*[,>])|(?:\[\s*(\d\w*)\s+of\b)";
    Regex::new(pattern).expect("the pattern is constant")
});

/// A type with a length, in one file.
struct SizedType {
    whole: Range<usize>,
    digits: Range<usize>,
    length: u64,
    /// Empty unless it is an array.
    element: Range<usize>,
}

/// The same files with each long array made short, and what to tell their author. An array of more
/// elements than `ram` has bytes is left as it is: it is wrong under any compiler.
pub fn shortened(inputs: &Files, ram: u64) -> Option<(Files, String)> {
    let (mut files, mut advice) = (inputs.clone(), Vec::new());
    for (name, blob) in files.iter_mut().filter(|(name, _)| name.ends_with(".swift")) {
        let mut text = blob.text();
        let code = only_code(&text);
        let arrays = long_arrays(&code, ram);
        if let Some(longest) = arrays.iter().min_by_key(|array| Reverse(array.length)) {
            advice.push(cure(name, &text, &code, longest));
        }
        arrays.iter().rev().for_each(|array| text.replace_range(array.digits.clone(), SHORT));
        *blob = Blob::new(text);
    }
    let cause = "This Swift takes a time that grows with the square of an InlineArray's length, \
        and it compiles the same files once that is short. That is no fault of your work, but \
        there is no score until you keep the elements in rows.";
    (!advice.is_empty()).then(|| (files, printable(&format!("{cause}\n{}", advice.join("\n")))))
}

fn long_arrays(code: &str, ram: u64) -> Vec<SizedType> {
    let mut found: Vec<SizedType> = Vec::new();
    let mut nests: Vec<Range<usize>> = Vec::new();
    for captures in SIZED_TYPE.captures_iter(code) {
        let (opening, Some(digits)) = (captures.get_match(), captures.get(2).or(captures.get(3)))
        else {
            continue;
        };
        let Some(end) = closing(code, digits.end()) else { continue };
        let is_array = captures.get(1).is_none_or(|name| name.as_str() == "InlineArray");
        let element = if is_array { opening.end().min(end)..end } else { end..end };
        match nests.last_mut() {
            Some(nest) if found[nest.start].whole.contains(&opening.start()) => nest.end += 1,
            _ => nests.push(found.len()..found.len() + 1),
        }
        let length = number(digits.as_str()).unwrap_or(u64::MAX);
        found.push(SizedType {
            whole: opening.start()..end + 1,
            digits: digits.range(),
            length,
            element,
        });
    }
    let mut fits = Vec::new();
    for nest in nests {
        let elements =
            found[nest.clone()].iter().fold(1, |all, one| one.length.saturating_mul(all));
        fits.extend(nest.map(|_| elements <= ram));
    }
    let credible =
        found.into_iter().zip(fits).filter(|(array, fits)| *fits && array.length >= LONG);
    credible.map(|(array, _)| array).collect()
}

fn cure(file: &str, text: &str, code: &str, array: &SizedType) -> String {
    let line = code[..array.whole.start].matches('\n').count() + 1;
    let columns = row_length(array.length, code);
    let rows = array.length.div_ceil(columns);
    let words = |range: Range<usize>| one_line(text[range].trim());
    let element = Some(words(array.element.clone())).filter(|element| !element.is_empty());
    let rest_of_line = code[array.whole.end..].lines().next().unwrap_or_default();
    let value = rest_of_line.find("repeating:").and_then(|at| {
        let start = array.whole.end + at + "repeating:".len();
        Some(words(start..closing(code, start)?))
    });
    format!(
        "{file}:{line}: `{:.80}` has {} elements. Write \
         `InlineArray<{rows}, InlineArray<{columns}, {:.80}>>(repeating: .init(repeating: {:.80}))`, \
         where element `i` is at `[i / {columns}][i % {columns}]`.",
        words(array.whole.clone()),
        thousands(array.length),
        element.as_deref().unwrap_or("Element"),
        value.as_deref().unwrap_or("0"),
    )
}

/// A divisor that the code mentions, such as a screen's width, or else the least that will do.
fn row_length(length: u64, code: &str) -> u64 {
    let divides =
        |row: &u64| (1..=ROW).contains(row) && length.is_multiple_of(*row) && length / row <= ROW;
    let words = code.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mentioned = words.filter_map(number).filter(divides).max();
    mentioned.or_else(|| (length.isqrt()..=ROW).find(divides)).unwrap_or(length.isqrt())
}

fn number(literal: &str) -> Option<u64> {
    let digits = literal.replace('_', "");
    let prefixes = [("0x", 16), ("0o", 8), ("0b", 2), ("", 10)];
    let (digits, radix) = prefixes
        .into_iter()
        .find_map(|(prefix, radix)| Some((digits.strip_prefix(prefix)?, radix)))?;
    u64::from_str_radix(digits, radix).ok()
}

/// Where the bracket closes that is open at `from`, if that is soon.
fn closing(code: &str, from: usize) -> Option<usize> {
    let mut depth = 1;
    let is_the_end = |byte| {
        depth += i32::from(b"<[(".contains(&byte)) - i32::from(b">])".contains(&byte));
        depth == 0
    };
    Some(from + code.bytes().skip(from).take(1000).position(is_the_end)?)
}

/// The text with spaces for the bytes of its comments and strings, so that offsets and lines stay.
fn only_code(text: &str) -> String {
    let bytes = text.as_bytes();
    let mut code = bytes.to_vec();
    let mut at = 0;
    while at < bytes.len() {
        let hidden = hidden_length(&bytes[at..]);
        code[at..at + hidden]
            .iter_mut()
            .filter(|byte| **byte != b'\n')
            .for_each(|byte| *byte = b' ');
        at += hidden.max(1);
    }
    String::from_utf8_lossy(&code).into_owned()
}

/// The length of the comment or the string with which `rest` starts, or 0.
fn hidden_length(rest: &[u8]) -> usize {
    let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\"")];
    let starts = |at: usize, with: &str| rest[at..].starts_with(with.as_bytes());
    let Some((open, close)) = pairs.into_iter().find(|(open, _)| starts(0, open)) else { return 0 };
    let (mut at, mut depth) = (open.len(), 1);
    while depth > 0 && at < rest.len() {
        if starts(at, close) {
            (at, depth) = (at + close.len(), depth - 1);
        } else if open == "/*" && starts(at, open) {
            (at, depth) = (at + open.len(), depth + 1);
        } else if open == "\"" && starts(at, "\n") {
            break;
        } else {
            at += if open.starts_with('"') && starts(at, "\\") { 2 } else { 1 };
        }
    }
    at.min(rest.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn shorten(source: &str) -> Option<(String, String)> {
        let inputs = Files::from([("A.swift".to_owned(), Blob::new(source))]);
        shortened(&inputs, 264 << 10).map(|(files, advice)| (files["A.swift"].text(), advice))
    }

    #[test]
    fn the_cure_is_in_the_authors_terms() {
        for (source, shorter, cure) in [
            (
                "// é\nvar a = InlineArray<76_800, UInt8>(repeating: 0)\nlet size = (320, 240)",
                "InlineArray<8, UInt8>",
                "A.swift:2: `InlineArray<76_800, UInt8>` has 76,800 elements. Write \
                 `InlineArray<240, InlineArray<320, UInt8>>(repeating: .init(repeating: 0))`",
            ),
            (
                "var a: [0x2710 of (Int8, Bool)] = .init(repeating: (1, true))",
                "[8 of (Int8, Bool)]",
                "`InlineArray<100, InlineArray<100, (Int8, Bool)>>\
                 (repeating: .init(repeating: (1, true)))`",
            ),
            ("var a = Frame<10007>()", "Frame<8>()", "InlineArray<101, InlineArray<100, Element>>"),
            ("var a: [2 of [10000 of A<B>]]", "[2 of [8 of A<B>]]", "InlineArray<100, A<B>>>"),
        ] {
            let (text, advice) = shorten(source).unwrap();
            assert!(text.contains(shorter) && advice.contains(cure), "{text}\n{advice}");
        }
    }

    #[test]
    fn comments_strings_and_absurd_lengths_do_not_count() {
        for source in [
            "// InlineArray<76800, UInt8>",
            "/* /* */ InlineArray<76800, UInt8> */",
            "let a = \"\\\" [76800 of UInt8]\"",
            "let a = \"\"\"\n\" [76800 of UInt8]\n\"\"\"",
            "var a: InlineArray<100_000_000, UInt8>",
            "var a: InlineArray<99999999999999999999999, UInt8>",
            "var a: InlineArray<76800, [76800 of UInt8]>",
            "var a: InlineArray<240, InlineArray<320, UInt8>>",
            "for i in 0..<76800 {}",
        ] {
            assert_eq!(shorten(source), None, "{source}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn no_text_is_too_odd(
            source in r#"(InlineArray<5000,|A<5000>|\[5000 of|repeating:|//|/\*|\*/|[]>()"\\é \n]){0,12}"#
        ) {
            shorten(&source);
        }
    }
}
