//! Folds the many lines that tools print about one fault into one diagnostic.

use indexmap::IndexMap;
use indexmap::map::Entry;

use super::{Diagnostic, Kind, Severity, Tool, lines};

/// The most users of an undefined symbol that are kept.
const MOST_USERS: usize = 16;

/// Lines that only say that something above them went wrong.
const CLOSING_LINES: [&str; 19] = [
    "aborting due to ",
    "could not compile ",
    "linking with `",
    "ld returned ",
    "command failed with exit code",
    "final link failed",
    "too many errors emitted",
    "failed to merge target specific data",
    "failed to set dynamic section sizes",
    "use the --help option",
    "failed to emit precompiled header",
    "failed to import bridging header",
    "clang importer creation failed",
    "warning emitted",
    "warnings emitted",
    ") generated ",
    "build failed, waiting for other jobs",
    "fatalError",
    "Supported emulations",
];

/// What two diagnostics have in common when they are about one fault.
#[derive(PartialEq, Eq, Hash)]
enum Fault {
    Overflow(String),
    Undefined(String),
    Duplicate(String),
    Crash,
    Lines(String),
    Words(Severity, Option<String>, Option<u32>, String),
}

fn fault(one: &Diagnostic) -> Fault {
    match &one.kind {
        Kind::RegionOverflow { region, .. } => Fault::Overflow(region.clone()),
        Kind::UndefinedSymbol { symbol, .. } => Fault::Undefined(symbol.clone()),
        Kind::DuplicateSymbol { symbol } => Fault::Duplicate(symbol.clone()),
        Kind::Crash => Fault::Crash,
        // A linker names the object beside its message, not in it.
        _ if one.tool.is_some_and(Tool::is_linker) => Fault::Lines(one.raw.clone()),
        _ => Fault::Words(one.severity, one.file.clone(), one.line, one.message.clone()),
    }
}

fn is_closing(one: &Diagnostic) -> bool {
    matches!(one.kind, Kind::Other | Kind::Assertion)
        && CLOSING_LINES.iter().any(|words| one.message.contains(words))
}

/// One diagnostic for each fault, in the order of their first mention.
pub fn merge(found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let has_cause = found.iter().any(|one| one.is_error() && !is_closing(one));
    let mut merged: IndexMap<Fault, Diagnostic> = IndexMap::new();
    for mut one in found {
        if is_closing(&one) && (has_cause || !one.is_error()) {
            continue;
        }
        match merged.entry(fault(&one)) {
            Entry::Occupied(first) => absorb(first.into_mut(), one),
            Entry::Vacant(slot) => {
                if let Kind::UndefinedSymbol { referenced_from, .. } = &mut one.kind {
                    let with_repeats = std::mem::take(referenced_from);
                    add_users(referenced_from, with_repeats);
                }
                slot.insert(one);
            }
        }
    }
    merged.into_values().collect()
}

fn absorb(first: &mut Diagnostic, later: Diagnostic) {
    if later.is_error() {
        first.severity = Severity::Error;
    }
    match (&mut first.kind, later.kind) {
        (
            Kind::RegionOverflow { section, bytes, .. },
            Kind::RegionOverflow { section: named, bytes: total, .. },
        ) => {
            // ld.lld gives a running total for each section, of which only the last is the answer.
            // GNU ld gives the section on one line and the total on another.
            if *bytes == 0 && total > 0 {
                lines::append(&mut first.raw, &later.raw);
            } else if total > *bytes {
                first.raw = later.raw;
            }
            if total > *bytes {
                (*bytes, first.message) = (total, later.message);
            }
            *section = section.take().or(named);
        }
        (
            Kind::UndefinedSymbol { referenced_from, .. },
            Kind::UndefinedSymbol { referenced_from: more, .. },
        ) => {
            add_users(referenced_from, more);
            if first.file.is_none() {
                (first.file, first.line) = (later.file, later.line);
            }
        }
        (Kind::Crash, _) => lines::append(&mut first.raw, &later.raw),
        _ => {}
    }
}

fn add_users(users: &mut Vec<String>, more: Vec<String>) {
    for user in more {
        if users.len() < MOST_USERS && !users.contains(&user) {
            users.push(user);
        }
    }
}
