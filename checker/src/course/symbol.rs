//! How an exercise names symbols.

use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;

/// A name as a person would give it, `=` and the linker's exact name, or a pattern with `*`.
/// ` or ` joins several of those.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct SymbolName(String);

/// One of the ways of a [`SymbolName`].
pub enum Spelling<'a> {
    Exact(&'a str),
    Pattern(&'a str),
    Human(&'a str),
}

impl SymbolName {
    pub fn new(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn spellings(&self) -> impl Iterator<Item = Spelling<'_>> {
        self.0.split(" or ").map(|one| match one.strip_prefix('=') {
            Some(exact) => Spelling::Exact(exact),
            None if one.contains('*') => Spelling::Pattern(one),
            None => Spelling::Human(one),
        })
    }
}

impl fmt::Display for SymbolName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.trim_start_matches('=').replace(" or =", " or "))
    }
}
