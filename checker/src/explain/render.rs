//! Causes as plain text.
//! A line that starts with a space is quoted or laid out, and is never wrapped.

use indexmap::IndexSet;

use super::causes::{Cause, causes};
use super::names::{Names, SwiftDemangler};
use crate::build::diagnostics::{Diagnostic, Kind};
use crate::text::{count, list, printable, shortened};

/// The most diagnostics of one cause whose first line is quoted.
const MOST_QUOTED: usize = 4;
/// The most lines that are quoted from one diagnostic.
const MOST_LINES: usize = 8;
/// The most symbols that are named in one list.
const MOST_NAMES: usize = 12;
/// The most users of missing symbols that are named.
const MOST_USERS: usize = 3;
/// The most characters that are shown of one line or name.
const WIDEST: usize = 240;

/// How much to show, and how.
pub struct Options<'a> {
    /// How many distinct causes are explained. The rest are counted.
    pub most: usize,
    /// Without it, Swift names stay mangled. Rust names need no help.
    pub swift: Option<SwiftDemangler<'a>>,
    /// Says more about an overflow than the log does, given the region and the bytes.
    pub overflow: Option<Shortfall<'a>>,
}

type Shortfall<'a> = &'a dyn Fn(&str, u64) -> Option<String>;

impl Default for Options<'_> {
    fn default() -> Self {
        Self { most: 3, swift: None, overflow: None }
    }
}

/// The most useful few diagnostics: for each the place, the cause, the fix and the tool's own
/// words.
///
/// The text is safe to print, has no final new line, and is empty if nothing was found.
pub fn diagnostics(found: &[Diagnostic]) -> String {
    diagnostics_with(found, &Options::default())
}

/// Like [`diagnostics`], with a choice of how many, and with Swift names demangled.
pub fn diagnostics_with(found: &[Diagnostic], options: &Options) -> String {
    let causes = causes(found);
    let (shown, rest) = causes.split_at(options.most.min(causes.len()));
    let symbols = shown.iter().flat_map(|cause| {
        let (missing, users) = symbols(cause);
        missing.into_iter().take(MOST_NAMES).chain(users.into_iter().take(MOST_USERS))
    });
    let names = Names::new(symbols, options.swift);
    let mut blocks: Vec<String> = shown.iter().map(|cause| block(cause, &names, options)).collect();
    blocks.extend(tally(rest));
    printable(&blocks.join("\n\n"))
}

fn block(cause: &Cause, names: &Names, options: &Options) -> String {
    let mut lines = vec![heading(cause)];
    lines.extend(facts(cause, names, options));
    if let Some(entry) = cause.entry {
        lines.push(format!("Why: {}", entry.advice.cause));
        lines.push(format!("Fix: {}", entry.advice.fix));
        lines.extend(
            entry.example.iter().flat_map(|code| code.lines()).map(|it| format!("    {it}")),
        );
    }
    lines.extend(quotation(&cause.diagnostics).iter().map(|line| format!("  > {}", cut(line))));
    lines.join("\n")
}

fn heading(cause: &Cause) -> String {
    let first = cause.diagnostics[0];
    let place = match (&first.file, first.line) {
        (Some(file), Some(line)) => format!("{}:{line}: ", cut(file)),
        // Line 0 is code that the compiler made up, and its file would send the reader astray.
        _ => String::new(),
    };
    let severity = if cause.is_error() { "" } else { "warning: " };
    let title = cause.entry.map_or(&first.message, |entry| &entry.advice.title);
    format!("{}{severity}{}", place.trim_start(), cut(title))
}

/// The undefined or duplicate symbols of a cause, and what uses them.
fn symbols<'a>(cause: &Cause<'a>) -> (IndexSet<&'a str>, IndexSet<&'a str>) {
    let (mut named, mut users) = (IndexSet::new(), IndexSet::new());
    for one in &cause.diagnostics {
        if let Kind::UndefinedSymbol { symbol, .. } | Kind::DuplicateSymbol { symbol } = &one.kind {
            named.insert(symbol.as_str());
        }
        if let Kind::UndefinedSymbol { referenced_from, .. } = &one.kind {
            users.extend(referenced_from.iter().map(String::as_str));
        }
    }
    (named, users)
}

/// What the linker named, in the same words for both linkers.
fn facts(cause: &Cause, names: &Names, options: &Options) -> Vec<String> {
    let some = |symbols: &IndexSet<&str>, most: usize| {
        let shown = symbols.iter().take(most).map(|symbol| cut(&names.readable(symbol)));
        let more = (symbols.len() > most).then(|| format!("and {} more", symbols.len() - most));
        list(shown.chain(more))
    };
    let (named, users) = symbols(cause);
    match cause.diagnostics[0].kind {
        Kind::UndefinedSymbol { .. } => {
            let users =
                (!users.is_empty()).then(|| format!("Used by: {}", some(&users, MOST_USERS)));
            [format!("Missing: {}", some(&named, MOST_NAMES))].into_iter().chain(users).collect()
        }
        Kind::DuplicateSymbol { .. } => {
            vec![format!("Defined twice: {}", some(&named, MOST_NAMES))]
        }
        _ => cause
            .diagnostics
            .iter()
            .take(MOST_QUOTED)
            .filter_map(|one| shortfall(one, options))
            .collect(),
    }
}

fn shortfall(diagnostic: &Diagnostic, options: &Options) -> Option<String> {
    let Kind::RegionOverflow { region, bytes, .. } = &diagnostic.kind else { return None };
    let plain = || format!("{} is {} short.", cut(region), count(*bytes, "byte"));
    (*bytes > 0)
        .then(|| options.overflow.and_then(|more| more(region, *bytes)).unwrap_or_else(plain))
}

/// The first diagnostic as the tool printed it, then a line for each of the next few.
fn quotation(diagnostics: &[&Diagnostic]) -> Vec<String> {
    let first = diagnostics[0];
    let most = if matches!(first.kind, Kind::UndefinedSymbol { .. }) { 3 } else { MOST_LINES };
    let mut lines: Vec<String> = first.raw.lines().take(most).map(str::to_owned).collect();
    for one in diagnostics.iter().take(MOST_QUOTED).skip(1) {
        let own = one.raw.lines().find(|line| line.contains(&one.message));
        let own = own.unwrap_or(&one.message);
        // rustc gives the place on a line of its own.
        let place = one.raw.lines().nth(1).filter(|line| line.trim_start().starts_with("--> "));
        lines.extend([own].into_iter().chain(place).map(str::to_owned));
    }
    if diagnostics.len() > MOST_QUOTED {
        lines.push(format!("(and {} more like these)", diagnostics.len() - MOST_QUOTED));
    }
    lines
}

fn tally(rest: &[Cause]) -> Option<String> {
    let counted = [(true, "more error"), (false, "more warning")].map(|(is_error, noun)| {
        let causes = rest.iter().filter(|cause| cause.is_error() == is_error);
        let number: usize = causes.map(|cause| cause.diagnostics.len()).sum();
        (number > 0).then(|| count(number, noun))
    });
    let counted = list(counted.into_iter().flatten());
    (!rest.is_empty())
        .then(|| format!("Not shown: {counted}. Fix the above first, then build again."))
}

fn cut(text: &str) -> String {
    shortened(text, WIDEST)
}
