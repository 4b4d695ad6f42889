//! Text on its way in from people's files and out to their eyes.

use std::fmt::Display;
use std::path::Path;

/// A saved file as text: a BOM picks UTF-8 or UTF-16 and is dropped, and lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// `20976` as `20,976`.
pub fn thousands(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// `1 byte`, `2,048 bytes`: a count with a noun whose plural takes an s.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", thousands(number))
}

/// A round number of bytes, such as a limit: `16 MiB`.
pub fn size(bytes: u64) -> String {
    indicatif::HumanBytes(bytes).to_string().replace(".00", "")
}

/// Text that cannot steer a terminal: control characters, other than new line and tab, are spelled
/// out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (character.is_control() && !matches!(character, '\n' | '\t')) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Anyone's text, [`printable`] and on one line.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// Text of at most `room` characters, which ends in `...` if it had more.
pub fn shortened(text: &str, room: usize) -> String {
    if text.chars().nth(room).is_none() {
        return text.to_owned();
    }
    text.chars().take(room.saturating_sub(3)).collect::<String>().trim_end().to_owned() + "..."
}

/// A path or an argument as one word for `sh`.
/// Unlike `shlex`, this leaves `-mcpu=x` as people type it.
pub fn quoted(word: impl AsRef<Path>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_=+,./:@".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// A template with each `@NAME@` replaced by its value.
pub fn filled(template: &str, values: &[(&str, impl AsRef<str>)]) -> String {
    values.iter().fold(template.to_owned(), |text, (name, value)| {
        text.replace(&format!("@{name}@"), value.as_ref())
    })
}

/// `a, b, c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

/// The candidate that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    candidates
        .into_iter()
        .map(|name| (strsim::normalized_damerau_levenshtein(&typed, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// A sentence that offers `closest`, with a space before it; or nothing.
pub fn did_you_mean(closest: Option<&str>) -> String {
    closest.map(|name| format!(" Did you mean `{name}`?")).unwrap_or_default()
}

/// The number of the first line that holds `word` outside a `#` comment and not inside a longer
/// name.
pub fn line_of(text: &str, word: &str) -> Option<usize> {
    let in_name = |character: char| character.is_alphanumeric() || "_-".contains(character);
    let holds_word = |line: &str| {
        let line = line.split('#').next().unwrap_or(line);
        line.match_indices(word).any(|(at, _)| {
            !line[..at].ends_with(in_name) && !line[at + word.len()..].starts_with(in_name)
        })
    };
    text.lines().position(holds_word).map(|index| index + 1)
}

/// Prose wrapped to a width. A line that starts with a space is laid out, and stays as it is.
pub fn wrapped(text: &str, width: usize) -> String {
    // Flags and paths must survive a copy and paste, so lines break only at spaces.
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let wrap = |line: &str| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, &options) }
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

/// How wide prose should be in this terminal, or 80 where there is none.
pub fn terminal_width() -> usize {
    textwrap::termwidth().clamp(20, 100)
}
