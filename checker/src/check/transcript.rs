//! Showing where serial output first differs from what it should be.

/// How many characters are shown on each side of the difference.
const CONTEXT: usize = 40;
/// How many characters of an input are shown.
const INPUT_SHOWN: usize = 70;

/// An input in quotes, cut short if it is long.
pub fn quoted_input(input: &str) -> String {
    let start: String = input.chars().take(INPUT_SHOWN).collect();
    match input.len() - start.len() {
        0 => format!("{start:?}"),
        more => format!("{start:?} and {} more", crate::text::count(more, "byte")),
    }
}

/// The first line that differs, both ways, with every invisible byte spelled out.
pub fn first_difference(expected: &[u8], printed: &[u8]) -> String {
    let at = expected.iter().zip(printed).take_while(|(a, b)| a == b).count();
    let same = &expected[..at];
    let line_start = same.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let from = line_start.max(at.saturating_sub(CONTEXT));
    let excerpt = |text: &[u8]| {
        let rest = text[at..].split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let shown = &text[from..at + rest.len().min(CONTEXT)];
        match (shown.is_empty(), rest.is_empty()) {
            (true, _) => "nothing".to_owned(),
            (false, true) => format!("\"{}\" and then nothing", shown.escape_ascii()),
            (false, false) => format!("\"{}\"", shown.escape_ascii()),
        }
    };
    let line = same.iter().filter(|&&byte| byte == b'\n').count() + 1;
    format!(
        "Line {line} of the output differs, at its byte {}:\n  expected  {}\n  printed   {}",
        at - line_start + 1,
        excerpt(expected),
        excerpt(printed)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_differences_are_spelled_out() {
        assert_eq!(
            first_difference(b"a\nbc\nd\n", b"a\nbc\r\nd\n"),
            "Line 2 of the output differs, at its byte 3:\n  \
             expected  \"bc\\n\"\n  printed   \"bc\\r\\n\""
        );
        assert!(first_difference(b"a\n", b"a").ends_with("printed   \"a\" and then nothing"));
        assert!(first_difference(b"a\n", b"a\nb").contains("expected  nothing"));
    }
}
