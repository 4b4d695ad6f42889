//! What a linker's sentence means, in ld.lld's words or GNU ld's.

use super::{Diagnostic, Kind};

const ABI_MISMATCH: [&str; 15] = [
    "-byte stack aligned",
    "cannot link object files with different",
    "is incompatible with",
    "incompatible target",
    "VFP register arguments",
    "can't link ",
    "mis-matched ISA",
    "-bit enums yet",
    "variable-size enums yet",
    "-byte wchar_t yet",
    "conflicting CPU architectures",
    "onflicting architecture profiles",
    "file in wrong format",
    "elocations in generic ELF",
    "unknown architecture of input file",
];

const SCRIPT_SYNTAX: [&str; 12] = [
    "syntax error",
    "malformed number",
    " expected, but got",
    "unknown directive",
    "unknown command",
    "unexpected EOF",
    "unclosed ",
    "EOF in comment",
    "ignoring invalid character",
    "invalid memory region attribute",
    ") in flags",
    "expected one of: ",
];

/// How the linkers' own errors begin, which the text of an `ASSERT` seldom does.
const OWN_OPENINGS: [&str; 27] = [
    "cannot ",
    "can't ",
    "could not ",
    "unable to ",
    "failed to ",
    "unknown ",
    "unrecogni",
    "unsupported ",
    "undefined ",
    "invalid ",
    "section ",
    "output ",
    "address ",
    "relocation ",
    "assignment to ",
    "discarding ",
    "no input files",
    "no memory region",
    "too many errors",
    "final link failed",
    "target emulation",
    "use the --help",
    "error in ",
    "read in flex",
    "includes nested",
    "linker script file",
    "-",
];

/// The kind of a linker's diagnostic. `placed` says that it came with a file or an object.
pub fn classify(diagnostic: &Diagnostic, placed: bool) -> Kind {
    let message = diagnostic.message.as_str();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    if let Some(kind) = named(message) {
        kind
    } else if says(&ABI_MISMATCH) {
        Kind::AbiMismatch
    } else if says(&SCRIPT_SYNTAX) {
        Kind::ScriptSyntax
    } else if diagnostic.is_error() && !placed && !sounds_like_a_linker(message) {
        Kind::Assertion
    } else {
        Kind::Other
    }
}

fn sounds_like_a_linker(message: &str) -> bool {
    let about_a_file = message.split_once(": ").is_some_and(|(file, _)| {
        file.contains(['.', '/']) && !file.contains(' ') && !file.starts_with('.')
    });
    about_a_file
        || (message.contains('`') && message.contains('\''))
        || OWN_OPENINGS.iter().any(|opening| message.starts_with(opening))
}

/// The kinds that name something.
fn named(message: &str) -> Option<Kind> {
    if let Some(symbol) = undefined(message) {
        return Some(Kind::UndefinedSymbol { symbol: symbol.into(), referenced_from: Vec::new() });
    }
    if let Some(symbol) = message
        .strip_prefix("duplicate symbol: ")
        .or_else(|| quoted_after(message, "multiple definition of "))
    {
        return Some(Kind::DuplicateSymbol { symbol: symbol.into() });
    }
    if message.starts_with("memory region ") && message.ends_with(" not declared") {
        return Some(Kind::UndeclaredRegion { region: quoted_after(message, "region ")?.into() });
    }
    if let Some(region) = message.strip_prefix("memory region not defined: ") {
        return Some(Kind::UndeclaredRegion { region: region.into() });
    }
    overflow(message).or_else(|| orphan(message))
}

fn undefined(message: &str) -> Option<&str> {
    let by_lld = [
        "undefined symbol: ",
        "undefined hidden symbol: ",
        "undefined protected symbol: ",
        "undefined internal symbol: ",
        "symbol not found: ",
    ];
    let by_gnu_ld = ["undefined reference to ", "undefined references to ", "undefined symbol "];
    let hidden =
        || quoted_after(message, " symbol ").filter(|_| message.ends_with("isn't defined"));
    by_lld
        .iter()
        .find_map(|opening| message.strip_prefix(opening))
        .or_else(|| by_gnu_ld.iter().find_map(|words| quoted_after(message, words)))
        .or_else(hidden)
}

fn overflow(message: &str) -> Option<Kind> {
    let amount = message.split_once("overflowed by ").map(|(_, amount)| amount);
    if amount.is_none() && !message.contains(" will not fit in region ") {
        return None;
    }
    Some(Kind::RegionOverflow {
        region: quoted_after(message, "region ")?.into(),
        section: quoted_after(message, "section ").map(str::to_owned),
        bytes: amount.and_then(|amount| amount.split(' ').next()?.parse().ok()).unwrap_or(0),
    })
}

fn orphan(message: &str) -> Option<Kind> {
    let (object, section) = match message.split_once(") is being placed in ") {
        Some((input, _)) => input.rsplit_once(":(")?,
        None => (quoted_after(message, " from ")?, quoted_after(message, "orphan section ")?),
    };
    Some(Kind::Orphan { section: section.into(), object: object.into() })
}

/// The name in quotes that directly follows `words`.
pub fn quoted_after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(words)?;
    let rest = rest.strip_prefix(['`', '\'', '‘'])?;
    Some(rest.split_once(['\'', '’'])?.0)
}

/// The function, or failing that the section, in `main.o:(blink)` or `main.c:(.text.blink+0x4)`.
pub fn user_in(place: &str) -> Option<&str> {
    let inside = place.split_once(":(").map(|(_, inside)| inside).or(place.strip_prefix('('))?;
    let inside = inside.split_once(") in archive ").map_or(inside, |(inside, _)| inside);
    let name = match inside.split_once("+0x") {
        Some((section, _)) => section.strip_prefix(".text.").unwrap_or(section),
        None => inside.strip_suffix(')').unwrap_or(inside),
    };
    (!name.starts_with(".L")).then_some(name)
}
