//! What an exercise asks in `answers.yaml`, and what makes an answer right.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::claim::Route;
use super::measure::{Measure, Other, Quantity};
use super::symbol::SymbolName;

/// One key of `answers.yaml`. Its wording is a comment in the starter's copy of that file.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// How to find the answer. Shown when it is missing or wrong, so it must not give it away.
    pub how: String,
    /// The build that it is about. The check's, if left out.
    pub build: Option<String>,
    pub expect: Expected,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Expected {
    Number(Number),
    /// All of the right options and no other.
    Choice(Choice),
    /// The option with the smallest number. Any of a tie will do.
    Smallest(IndexMap<String, Quantity>),
    /// The option with the largest number. Any of a tie will do.
    Largest(IndexMap<String, Quantity>),
    /// The name of the section that holds a symbol.
    SectionOf(SymbolName),
    /// Exactly the symbols that the linker misses.
    MissingSymbols,
    /// Exactly the symbols that this object uses without defining them.
    UndefinedIn(String),
    /// Some symbols that the build has and another lacks.
    NewSymbols(NewSymbols),
    /// Any chain of references between two symbols.
    Chain(Route),
    /// For each generic with several bodies among this many largest functions, how many it has
    /// there.
    Grouping(std::num::NonZeroUsize),
    /// Any of these options, or any number if there are none. `course export` writes this for
    /// students, in place of an answer that they could read or find by trying.
    Recorded(Vec<String>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Number {
    pub of: Measure,
    pub minus: Option<Other>,
    /// How far off it may be, in percent.
    #[serde(default)]
    pub within_percent: u32,
    /// How far off it may be, if that is more.
    #[serde(default)]
    pub within: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub right: Vec<String>,
    /// Each wrong option, with what someone who picks it should think about.
    pub wrong: IndexMap<String, String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSymbols {
    /// The build that lacks them.
    pub since: String,
    pub at_least: usize,
    /// Each must take at least this many bytes.
    #[serde(default)]
    pub min_size: u64,
}

impl Number {
    /// The distance between two addresses is a size.
    pub fn is_address(&self) -> bool {
        self.of.is_address() && self.minus.is_none()
    }

    /// Whether the course states a figure for it.
    pub fn has_constant(&self) -> bool {
        let less = self.minus.iter().filter_map(|other| other.of.as_ref());
        less.chain([&self.of]).any(|measure| matches!(measure, Measure::Constant(_)))
    }
}

impl Expected {
    pub fn is_recorded(&self) -> bool {
        matches!(self, Self::Recorded(_))
    }

    /// Whether another compiler could make another answer right.
    pub fn is_measured(&self) -> bool {
        !matches!(
            self,
            Self::Choice(_)
                | Self::Recorded(_)
                | Self::Number(Number { of: Measure::Constant(_), .. })
        )
    }
}
