//! What compilers and linkers print, as typed diagnostics.
//!
//! A log is read line by line. `header` spots the line that opens a diagnostic, `reader` gathers
//! the lines under it, `linker` says what a linker meant, and `merge` folds repeats.

mod header;
mod lines;
mod linker;
mod merge;
mod reader;
mod usage;

use serde::{Deserialize, Serialize};

pub use usage::{RegionUse, memory_usage};

/// One thing that a tool objected to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// Whether it stops the build.
    pub severity: Severity,
    /// Who said it, where the log shows that.
    pub tool: Option<Tool>,
    /// The source file or linker script, as the tool spelled it.
    pub file: Option<String>,
    /// The line in `file`, from 1.
    pub line: Option<u32>,
    /// The tool's sentence, without its name, the place or the severity.
    pub message: String,
    /// The tool's own lines, without colour. Very many or very long ones are cut.
    pub raw: String,
    /// What it means, whichever tool said it.
    pub kind: Kind,
}

impl Diagnostic {
    /// Whether it stops the build.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Whether a diagnostic stops the build.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// The kind of program that spoke. GCC and clang share a format, so a log cannot tell them apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tool {
    /// swiftc or swift-frontend.
    Swift,
    /// GCC or clang.
    C,
    /// GNU as or clang's assembler.
    Assembler,
    /// rustc.
    Rust,
    /// ld.lld or rust-lld.
    Lld,
    /// GNU ld.
    GnuLd,
}

impl Tool {
    /// Whether this is either linker.
    pub fn is_linker(self) -> bool {
        matches!(self, Self::Lld | Self::GnuLd)
    }
}

/// What a diagnostic means. Both linkers' words for one fault give the same value.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// A memory region is too small. There is one of these for each region.
    RegionOverflow {
        /// Its name in the script.
        region: String,
        /// The first section that did not fit.
        section: Option<String>,
        /// The shortfall once every section is counted.
        bytes: u64,
    },
    /// Nothing defines a symbol that code or the script uses. There is one for each symbol.
    UndefinedSymbol {
        /// Its name, as the linker printed it.
        symbol: String,
        /// The first few functions that use it, or sections where the linker names no function.
        referenced_from: Vec<String>,
    },
    /// Two objects define one symbol.
    DuplicateSymbol {
        /// Its name, as the linker printed it.
        symbol: String,
    },
    /// The script does not mention an input section. Linkers say so under `--orphan-handling`.
    Orphan {
        /// The input section.
        section: String,
        /// The object that holds it.
        object: String,
    },
    /// The script names a region that its `MEMORY` block lacks. GNU ld only warns.
    UndeclaredRegion {
        /// The name that was used.
        region: String,
    },
    /// Objects were built for different processors or calling conventions.
    AbiMismatch,
    /// The linker could not read the script.
    ScriptSyntax,
    /// An `ASSERT` in the script failed. Linkers print its text with no marker, so this is any
    /// linker error that is not worded like one of their own.
    Assertion,
    /// The tool itself died, or ran out of memory or time. There is at most one of these.
    Crash,
    /// Anything else.
    Other,
}

/// The diagnostics in any mix of swiftc, clang, GCC, as, rustc, ld.lld and GNU ld output, in order.
///
/// Colour and the chatter of build systems are ignored, and repeats are merged. Closing lines such
/// as `ld returned 1 exit status` are kept only when the log has no other error.
pub fn parse(log: &str) -> Vec<Diagnostic> {
    let log = lines::plain(log);
    let mut found = reader::read(&log);
    if found.iter().any(|one| one.is_error() && one.tool.is_some_and(Tool::is_linker)) {
        // ld.lld 17 stops reporting overflows after a failed ASSERT, but its table still has them.
        found.extend(usage::overflows(&log));
    }
    merge::merge(found)
}
