//! Mangled Swift and Rust names as their authors wrote them.

use std::collections::HashMap;

use crate::firmware::is_swift;

/// Turns mangled Swift names into readable ones, in order, or gives up.
pub type SwiftDemangler<'a> = &'a dyn Fn(&[&str]) -> Option<Vec<String>>;

/// The readable forms of some symbols.
pub struct Names<'a> {
    swift: HashMap<&'a str, String>,
}

impl<'a> Names<'a> {
    /// Asks the demangler once, and only if there is a Swift name.
    pub fn new(symbols: impl Iterator<Item = &'a str>, demangler: Option<SwiftDemangler>) -> Self {
        let mangled: Vec<&str> = symbols.filter(|name| is_swift(name)).collect();
        let readable = demangler.filter(|_| !mangled.is_empty()).and_then(|run| run(&mangled));
        Self { swift: mangled.into_iter().zip(readable.unwrap_or_default()).collect() }
    }

    /// The symbol demangled, or as it is.
    pub fn readable(&self, symbol: &str) -> String {
        match self.swift.get(symbol) {
            Some(name) => without_signature(name).to_owned(),
            None => format!("{:#}", rustc_demangle::demangle(symbol)),
        }
    }
}

/// A Swift name up to its parameters, which can run to several lines.
fn without_signature(name: &str) -> &str {
    let ends_name = |last: char| last.is_alphanumeric() || last == '>';
    let mut brackets = name.match_indices('(').map(|(at, _)| &name[..at]);
    brackets.find(|before| before.ends_with(ends_name)).unwrap_or(name)
}
