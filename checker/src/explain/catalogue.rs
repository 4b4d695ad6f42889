//! The catalogue: one YAML file for each topic, read the first time that a diagnostic needs it.

use std::collections::HashSet;
use std::sync::OnceLock;

use serde::Deserialize;

use crate::build::diagnostics::{Diagnostic, Kind, Tool};
use crate::emulator::FaultKind;
use crate::pattern;

/// What to tell someone about one kind of failure.
#[derive(Debug, Deserialize)]
pub struct Advice {
    /// What went wrong, in a line.
    pub title: String,
    /// Why it happens.
    pub cause: String,
    /// What to do about it.
    pub fix: String,
}

/// One failure that the catalogue knows.
#[derive(Debug, Deserialize)]
pub struct Entry {
    /// A name that stays the same when the wording changes. A fault's is its [`FaultKind`].
    pub id: String,
    /// The words for the reader.
    #[serde(flatten)]
    pub advice: Advice,
    /// The ways to recognise it, of which one is enough.
    #[serde(default)]
    pub(super) when: Vec<When>,
    /// A few lines of code that show the fix.
    pub example: Option<String>,
    /// How much it matters beside the other diagnostics in a log.
    #[serde(default)]
    pub(super) weight: Weight,
    /// The compiler version, SDK or hardware that it takes to see this, if the tests lack it.
    pub only_with: Option<String>,
}

/// Every condition that is given must hold. Any one pattern in a list satisfies that list.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct When {
    /// The diagnostic's kind.
    kind: Option<KindName>,
    /// Patterns for part of the message.
    pub says: Vec<String>,
    /// Patterns for part of the tool's lines, notes and quoted source included.
    pub shows: Vec<String>,
    /// Patterns for the whole name of the symbol or section that it is about.
    pub names: Vec<String>,
    /// A symbol that the same log must report as undefined too.
    with_undefined: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum KindName {
    Overflow,
    Undefined,
    Duplicate,
    Orphan,
    UndeclaredRegion,
    AbiMismatch,
    ScriptSyntax,
    Assertion,
    Crash,
    Other,
}

/// How much an entry matters beside the others, most first.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Weight {
    /// It tends to cause other errors, so it is shown first.
    Root,
    /// It is shown in the log's order.
    #[default]
    Usual,
    /// As a warning it is shown only when nothing failed.
    Harmless,
}

impl When {
    fn holds(&self, diagnostic: &Diagnostic, message: &str, undefined: &HashSet<&str>) -> bool {
        let any = |patterns: &[String], test: fn(&str, &str) -> bool, text: &str| {
            patterns.is_empty() || patterns.iter().any(|pattern| test(pattern, text))
        };
        let (kind, name) = kind_and_name(&diagnostic.kind);
        self.kind.is_none_or(|wanted| wanted == kind)
            && any(&self.names, pattern::spans, name)
            && any(&self.says, pattern::occurs, message)
            && any(&self.shows, pattern::occurs, &diagnostic.raw)
            && self.with_undefined.as_deref().is_none_or(|symbol| undefined.contains(symbol))
    }
}

fn kind_and_name(kind: &Kind) -> (KindName, &str) {
    match kind {
        Kind::RegionOverflow { region, .. } => (KindName::Overflow, region),
        Kind::UndefinedSymbol { symbol, .. } => (KindName::Undefined, symbol),
        Kind::DuplicateSymbol { symbol } => (KindName::Duplicate, symbol),
        Kind::Orphan { section, .. } => (KindName::Orphan, section),
        Kind::UndeclaredRegion { region } => (KindName::UndeclaredRegion, region),
        Kind::AbiMismatch => (KindName::AbiMismatch, ""),
        Kind::ScriptSyntax => (KindName::ScriptSyntax, ""),
        Kind::Assertion => (KindName::Assertion, ""),
        Kind::Crash => (KindName::Crash, ""),
        Kind::Other => (KindName::Other, ""),
    }
}

/// One file of the catalogue.
pub(super) struct Topic {
    pub heading: &'static str,
    yaml: &'static str,
    entries: OnceLock<Vec<Entry>>,
}

impl Topic {
    const fn new(heading: &'static str, yaml: &'static str) -> Self {
        Self { heading, yaml, entries: OnceLock::new() }
    }

    pub fn entries(&self) -> &[Entry] {
        self.entries.get_or_init(|| {
            serde_yaml::from_str(self.yaml).expect("the tests read every file of the catalogue")
        })
    }
}

static FLAGS: Topic = Topic::new("Flags and targets", include_str!("catalogue/flags.yaml"));
static TEXT: Topic = Topic::new("Pasted text and encodings", include_str!("catalogue/text.yaml"));
static SWIFT: Topic = Topic::new("Swift", include_str!("catalogue/swift.yaml"));
static C: Topic = Topic::new("C and assembly", include_str!("catalogue/c.yaml"));
static RUST: Topic = Topic::new("Rust", include_str!("catalogue/rust.yaml"));
static SYMBOLS: Topic = Topic::new("Undefined symbols", include_str!("catalogue/symbols.yaml"));
static SCRIPT: Topic = Topic::new("The linker script", include_str!("catalogue/script.yaml"));
static OBJECTS: Topic = Topic::new("Objects that clash", include_str!("catalogue/objects.yaml"));
static CRASHES: Topic = Topic::new("Crashes and limits", include_str!("catalogue/crashes.yaml"));
static FAULTS: Topic = Topic::new("Faults at run time", include_str!("catalogue/faults.yaml"));

/// Every topic, in the order in which a build meets them.
pub(super) static TOPICS: [&Topic; 10] =
    [&FLAGS, &TEXT, &SWIFT, &C, &RUST, &SYMBOLS, &SCRIPT, &OBJECTS, &CRASHES, &FAULTS];

/// The topics that could explain a diagnostic, in the order in which they are tried.
fn topics_for(diagnostic: &Diagnostic) -> Vec<&'static Topic> {
    match (&diagnostic.kind, diagnostic.tool) {
        (Kind::Crash, _) => vec![&CRASHES],
        (Kind::UndefinedSymbol { .. }, _) => vec![&SYMBOLS],
        (Kind::RegionOverflow { .. } | Kind::Orphan { .. }, _) => vec![&SCRIPT],
        (_, Some(Tool::Lld | Tool::GnuLd)) => vec![&TEXT, &OBJECTS, &SCRIPT, &FLAGS],
        (_, Some(Tool::Swift)) => vec![&TEXT, &SWIFT, &FLAGS],
        (_, Some(Tool::C | Tool::Assembler)) => vec![&TEXT, &C, &FLAGS],
        (_, Some(Tool::Rust)) => vec![&TEXT, &RUST, &FLAGS],
        (_, None) => vec![&TEXT, &FLAGS, &RUST, &C, &SWIFT],
    }
}

/// The first entry that fits a diagnostic, given all the symbols that its log says are undefined.
pub(super) fn recognise(
    diagnostic: &Diagnostic,
    undefined: &HashSet<&str>,
) -> Option<&'static Entry> {
    // GCC's quotation marks depend on the locale, and Swift's capital on the message and version.
    let message =
        diagnostic.message.replace(['‘', '’'], "'").replace("Embedded Swift", "embedded Swift");
    let mut candidates = topics_for(diagnostic).into_iter().flat_map(Topic::entries);
    candidates.find(|entry| entry.when.iter().any(|way| way.holds(diagnostic, &message, undefined)))
}

/// Every entry about a build. The advice on faults is reached through [`fault`].
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    let about_builds = TOPICS.into_iter().filter(|topic| !std::ptr::eq(*topic, &FAULTS));
    about_builds.flat_map(Topic::entries)
}

/// Advice on a fault that the emulator reported.
pub fn fault(kind: FaultKind) -> Option<&'static Advice> {
    let id = serde_json::to_value(kind).ok()?;
    FAULTS.entries().iter().find(|entry| id == entry.id).map(|entry| &entry.advice)
}
