//! Many diagnostics into a few causes, the most useful first.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::catalogue::{self, Entry, Weight};
use crate::build::diagnostics::{Diagnostic, Kind};

/// How many errors, and as many warnings, are looked up. Later ones keep the tool's words only.
const MOST_LOOKED_UP: usize = 2000;

/// Diagnostics that one piece of advice answers.
#[derive(Debug)]
pub struct Cause<'a> {
    /// The catalogue's entry, if it has one.
    pub entry: Option<&'static Entry>,
    /// At least one, in the log's order, and all errors or all warnings.
    pub diagnostics: Vec<&'a Diagnostic>,
}

impl Cause<'_> {
    /// Whether it stops the build.
    pub fn is_error(&self) -> bool {
        self.diagnostics.iter().any(|one| one.is_error())
    }

    fn weight(&self) -> Option<Weight> {
        self.entry.map(|entry| entry.weight)
    }
}

/// The distinct causes, errors first. Beside errors, only warnings that may bear on them are kept.
pub fn causes(found: &[Diagnostic]) -> Vec<Cause<'_>> {
    let undefined: HashSet<&str> = found
        .iter()
        .filter_map(|one| match &one.kind {
            Kind::UndefinedSymbol { symbol, .. } => Some(symbol.as_str()),
            _ => None,
        })
        .collect();
    let mut grouped: IndexMap<(bool, &str), Cause> = IndexMap::new();
    let (errors, warnings): (Vec<_>, Vec<_>) = found.iter().partition(|one| one.is_error());
    for (place, one) in errors.into_iter().enumerate().chain(warnings.into_iter().enumerate()) {
        let entry =
            (place < MOST_LOOKED_UP).then(|| catalogue::recognise(one, &undefined)).flatten();
        let name = entry.map_or(&one.message, |entry| &entry.id);
        let cause = grouped.entry((one.is_error(), name));
        cause.or_insert(Cause { entry, diagnostics: Vec::new() }).diagnostics.push(one);
    }
    let mut causes: Vec<Cause> = grouped.into_values().collect();
    if causes.iter().any(Cause::is_error) {
        let failed: HashSet<&str> = causes
            .iter()
            .filter(|cause| cause.is_error())
            .filter_map(|cause| Some(cause.entry?.id.as_str()))
            .collect();
        causes.retain(|cause| {
            let adds =
                |entry: &Entry| entry.weight != Weight::Harmless && !failed.contains(&*entry.id);
            cause.is_error() || cause.entry.is_some_and(adds)
        });
    }
    causes.sort_by_key(|cause| match (cause.is_error(), cause.weight()) {
        (_, Some(Weight::Root)) => 0,
        (true, Some(Weight::Usual) | None) => 1,
        (true, Some(Weight::Harmless)) | (false, Some(Weight::Usual)) => 2,
        (false, None) => 3,
        (false, Some(Weight::Harmless)) => 4,
    });
    causes
}
