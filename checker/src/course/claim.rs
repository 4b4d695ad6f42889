//! The vocabulary of checks.

use schemars::JsonSchema;
use serde::Deserialize;

use super::measure::{Measure, Other, Place};
use super::symbol::SymbolName;
use crate::emulator::FaultKind;

/// One thing that is true or false of a build, or of the student's answers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// Every source compiles.
    Compiles,
    /// It compiles and links.
    Links,
    /// It does not build, for this reason.
    Fails(Failure),
    /// Every section runs in the chip's real flash or RAM, and all that is stored is in flash.
    FitsChip,
    /// The script places every section. Add `--orphan-handling=warn` to the build's link flags.
    NoOrphans,
    /// This input section is no orphan. It needs the same flag.
    HasRule(String),
    /// The student's scripts are not a copy of this script of the board's.
    NotCopiedFrom(String),
    /// A number is within bounds.
    Measure(Bounds),
    /// A section exists, and is where it should be.
    Section(SectionClaim),
    /// A symbol is defined, and is where it should be.
    Symbol(SymbolClaim),
    /// None of these symbols is defined.
    Absent(Symbols),
    /// An object uses all of these symbols without defining them.
    Undefined(Symbols),
    /// There is a chain of references from one symbol to another.
    Reaches(Route),
    /// There is no such chain.
    NeverReaches(Route),
    /// This object holds only instructions that the board's core has.
    BuiltForChip(String),
    /// Each function of this object has a section of its own.
    FunctionSections(String),
    /// On each stored case it prints what the solution printed, and does not fault.
    Prints(Prints),
    /// It prints this text for this input.
    Says(Says),
    /// On each stored case the LED does what the solution's did.
    Lights(Lights),
    /// The LED follows a pattern.
    Blinks(Blinks),
    /// It stops with this kind of fault.
    Faults(Faults),
    /// These keys of `answers.yaml` are right.
    Answers(Vec<String>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// A compiler rejects it.
    Compile,
    /// The linker rejects it.
    Link,
    /// The linker finds this region too small.
    Overflow(String),
    /// The linker misses this symbol.
    Undefined(String),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    pub of: Measure,
    /// The check's build, if left out.
    pub build: Option<String>,
    pub minus: Option<Other>,
    pub at_least: Option<i64>,
    pub at_most: Option<i64>,
    pub equals: Option<i64>,
    /// Makes the bounds percentages of this number.
    pub percent_of: Option<Other>,
    /// Keeps the figures out of the message, where they would answer a question.
    #[serde(default)]
    pub secret: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SectionClaim {
    pub name: String,
    /// Where it is while the program runs.
    #[serde(rename = "in")]
    pub place: Option<Place>,
    /// Whether the flash image holds its bytes.
    pub stored_in_flash: Option<bool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SymbolClaim {
    pub name: SymbolName,
    /// An object to look in instead of the ELF: `App.o` for Swift, else the source's stem and `.o`.
    pub object: Option<String>,
    /// Where it is while the program runs.
    #[serde(rename = "in")]
    pub place: Option<Place>,
    /// Whether the flash image holds its bytes.
    pub stored_in_flash: Option<bool>,
    /// The name of its section, or a pattern with `*`.
    pub section: Option<String>,
    /// What its address is a multiple of.
    pub aligned_to: Option<std::num::NonZeroU32>,
    pub weak: Option<bool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Symbols {
    pub names: Vec<SymbolName>,
    /// An object to look in instead of the ELF: `App.o` for Swift, else the source's stem and `.o`.
    pub object: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub from: SymbolName,
    pub to: SymbolName,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prints {
    /// The name of a set of cases.
    pub cases: String,
    /// The bytes of RAM that may be touched, from the reset handler on.
    pub ram_limit: Option<u64>,
    /// Functions that must be called in at least one case.
    #[serde(default)]
    pub calls: Vec<SymbolName>,
    /// Functions that must not be called in any.
    #[serde(default)]
    pub never_calls: Vec<SymbolName>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Says {
    #[serde(default)]
    pub input: String,
    /// `{&name}` stands for a symbol's address, in eight lower-case hexadecimal digits.
    pub output: String,
    /// Stop after this much of the chip's time, for a program that never ends.
    pub after_ms: Option<u64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    /// The name of a set of cases that has `watch_ms`.
    pub cases: String,
    pub within_percent: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blinks {
    #[serde(default)]
    pub input: String,
    /// Milliseconds on, off, on, off and so on, from the first time that the LED lights.
    /// It repeats.
    pub pattern_ms: Vec<u32>,
    /// How many rounds of the pattern are watched.
    pub rounds: u32,
    pub within_percent: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Faults {
    pub kind: FaultKind,
    #[serde(default)]
    pub input: String,
}

impl Claim {
    /// Whether it runs the firmware and holds it to its job.
    pub fn is_behaviour(&self) -> bool {
        matches!(self, Self::Prints(_) | Self::Says(_) | Self::Lights(_) | Self::Blinks(_))
    }

    /// Whether it shows only something about the student's understanding, or about a failure.
    pub fn is_observation(&self) -> bool {
        let of_script = |bounds: &Bounds| matches!(bounds.of, Measure::RegionLength(_));
        matches!(self, Self::Answers(_) | Self::Fails(_) | Self::Faults(_))
            || matches!(self, Self::Measure(bounds) if of_script(bounds))
    }
}
