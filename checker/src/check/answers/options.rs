//! Answers that pick among options: `b`, `(B)`, `a, c and d`, or `(b) and its text`.

use std::sync::LazyLock;

use regex::Regex;

use super::sheet::Answer;
use crate::check::{Judged, Stop, require};
use crate::course::question::Choice;
use crate::text;

static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[,;&+/|\n]|\b(and|or|maybe|possibly|perhaps|also)\b")
        .expect("the pattern is constant")
});
/// After one of these, a lone option counts even in prose.
const HEDGES: [&str; 6] = ["or", "|", "maybe", "possibly", "perhaps", "also"];

/// The answer picks all of the right options and no other.
pub fn judge(answer: &Answer, choice: &Choice) -> Judged {
    let options = choice.right.iter().chain(choice.wrong.keys());
    let picked = match choice.right.len() {
        1 => vec![picked_alone(answer, options)?],
        _ => picked(answer, options)?,
    };
    if let Some((wrong, why)) = picked.iter().find_map(|&one| choice.wrong.get_key_value(one)) {
        return Err(Stop::False(format!("is not {wrong}. {}", why.trim())));
    }
    require(choice.right.iter().all(|right| picked.contains(&right)), || {
        "is right so far, but more of the options are true.".to_owned()
    })
}

/// The one option that the answer picks.
pub fn picked_alone<'a>(
    answer: &Answer,
    options: impl Iterator<Item = &'a String>,
) -> Result<&'a String, Stop> {
    let picked = picked(answer, options)?;
    require(picked.iter().all(|other| *other == picked[0]), || {
        "takes one option only.".to_owned()
    })?;
    Ok(picked[0])
}

/// The options that the answer picks, of which there is at least one.
pub fn picked<'a>(
    answer: &Answer,
    options: impl Iterator<Item = &'a String>,
) -> Result<Vec<&'a String>, Stop> {
    let mut options: Vec<&String> = options.collect();
    // In the order of exercise.yaml, the right ones would come first.
    options.sort();
    let unknown = |typed: &str| {
        let options = text::list(&options);
        Stop::False(format!("is {typed:.60}, which is not one of the options: {options}."))
    };
    let items = match answer {
        // YAML takes `b: its text` for a pair.
        Answer::Pairs(pairs) => pairs.iter().map(|(key, text)| format!("{key}: {text}")).collect(),
        Answer::List(items) => items.clone(),
        Answer::One(text) => vec![text.clone()],
    };
    let mut all = Vec::new();
    for item in &items {
        all.extend(named_in(item, &options).map_err(unknown)?);
    }
    Ok(all)
}

/// The options that one item names, or the part of it that should have been one.
fn named_in<'a, 't>(item: &'t str, options: &[&'a String]) -> Result<Vec<&'a String>, &'t str> {
    if let Some(whole) = option(item, options) {
        return Ok(vec![whole]);
    }
    let (mut named, mut is_in_prose) = (Vec::new(), false);
    let mut start = 0;
    let ends = SEPARATOR
        .find_iter(item)
        .map(|it| it.range())
        .chain(std::iter::once(item.len()..item.len()));
    for end in ends {
        let (before, phrase) = (item[..start].trim_end(), item[start..end.start].trim());
        start = end.end;
        let mut words: Vec<&str> =
            phrase.split_inclusive([' ', '\t', ')']).map(str::trim).collect();
        words.retain(|word| !word.is_empty());
        words.retain(|word| !["option", "options", "answer"].contains(&&*bare(word)));
        let Some(&first) = words.first() else { continue };
        let alone: Option<Vec<_>> = words.iter().map(|word| option(word, options)).collect();
        let is_hedge = HEDGES.iter().any(|hedge| before.ends_with(hedge));
        if let Some(alone) = alone.filter(|_| !is_in_prose || is_hedge) {
            named.extend(alone);
            continue;
        }
        // In prose, `a` is an article and `C` a language. Only a label is an option there.
        let is_label = first.ends_with(')') || (words.len() > 1 && first.ends_with(['.', ':']));
        let is_article = first.eq_ignore_ascii_case("a")
            && words.get(1).is_some_and(|&next| !["", "because"].contains(&&*bare(next)));
        match option(first, options) {
            Some(one) if is_label || !(is_in_prose || is_article) => named.push(one),
            _ if is_in_prose || (words.len() > 1 && !named.is_empty()) => {}
            _ => return Err(phrase),
        }
        is_in_prose = true;
        let labels = words[1..].iter().filter(|word| word.starts_with('(') && word.ends_with(')'));
        named.extend(labels.filter_map(|label| option(label, options)));
    }
    if named.is_empty() { Err(item) } else { Ok(named) }
}

/// The option that `typed` is, apart from case and the punctuation round it: `B)`, `(b)`, `-Osize`.
fn option<'a>(typed: &str, options: &[&'a String]) -> Option<&'a String> {
    let exact = options.iter().find(|option| **option == typed);
    exact.or_else(|| options.iter().find(|option| bare(option) == bare(typed))).copied()
}

fn bare(word: &str) -> String {
    word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Option<String> {
        let options = ["a", "b", "c", "d", "-O", "-Osize", ".bss", "main.i"].map(String::from);
        picked(&Answer::One(typed.to_owned()), options.iter()).ok().map(text::list)
    }

    #[test]
    fn an_option_may_come_with_its_text() {
        for typed in [
            "b",
            "(B)",
            "b.",
            "Option b",
            "(b) A variable has no bytes, and a script (in C) says so",
            "b) the linker, a tool",
            "b. It is written in Swift and C",
            "b: a reason",
            "b - a reason",
            "b  The frame buffer's first values no longer fit.",
            "b because it is",
            "b, because it is",
            "b)text",
            "Answer: b",
            "b: it may be code or data",
        ] {
            assert_eq!(read(typed).as_deref(), Some("b"), "{typed}");
        }
        assert_eq!(read("a - the stack").as_deref(), Some("a"));
        assert_eq!(read("Osize, by 36 bytes").as_deref(), Some("-Osize"));
        assert_eq!(read("main.i (the preprocessor's)").as_deref(), Some("main.i"));
    }

    #[test]
    fn every_option_that_is_named_counts() {
        for typed in [
            "a c",
            "a, c",
            "a and c",
            "a/c",
            "(a) or (c)",
            "(a) one (c) two",
            "a) one; c) two",
            "a | c",
            "a - or c",
            "a, not sure, maybe c",
            "a) one but also c",
        ] {
            assert_eq!(read(typed).as_deref(), Some("a, c"), "{typed}");
        }
    }

    #[test]
    fn text_without_an_option_picks_none() {
        for typed in ["A variable has no bytes", "not b", "e", "b, e", ",", "the second"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
