//! Whose code a symbol is.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::Board;
use crate::firmware::{Firmware, SourceLine, Symbol};

/// Where some bytes came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Yours,
    StandardLibrary,
    /// What compiled code calls unasked: allocation, reference counts, arithmetic helpers.
    Runtime,
    /// The course's board support.
    Board,
    /// Bytes of no symbol: string literals, tables and padding.
    Unnamed,
}

const LIBRARY_MODULES: [&str; 7] =
    ["Swift", "_Concurrency", "_Volatile", "Synchronization", "core", "alloc", "std"];
const RUNTIME_MODULES: [&str; 2] = ["compiler_builtins", "__rustc"];
const RUNTIME_PREFIXES: [&str; 15] = [
    "swift_",
    "_swift_",
    "__aeabi_",
    "__atomic_",
    "__sync_",
    "__stack_chk_",
    "__gnu_",
    "__riscv_",
    "__rust_",
    "__cxa_",
    "_Unwind_",
    "__Thumb",
    "__clz",
    "__float",
    "__fix",
];
const RUNTIME_FUNCTIONS: [&str; 13] = [
    "memcpy",
    "memmove",
    "memset",
    "memcmp",
    "bcmp",
    "posix_memalign",
    "aligned_alloc",
    "malloc",
    "calloc",
    "realloc",
    "free",
    "_sbrk",
    "arc4random_buf",
];
/// libgcc ends a helper's name with a machine mode and the number of operands: `__udivdi3`.
const HELPER_ENDINGS: [&str; 10] =
    ["si2", "si3", "si4", "di2", "di3", "di4", "sf2", "sf3", "df2", "df3"];

impl Origin {
    pub const ALL: [Self; 5] =
        [Self::Yours, Self::StandardLibrary, Self::Runtime, Self::Board, Self::Unnamed];

    pub fn title(self) -> &'static str {
        match self {
            Self::Yours => "yours",
            Self::StandardLibrary => "standard library",
            Self::Runtime => "runtime",
            Self::Board => "board",
            Self::Unnamed => "unnamed",
        }
    }

    pub(super) fn of_line(line: &SourceLine, board: Option<&Board>) -> Self {
        if line.path.contains("/libgcc/") {
            Self::Runtime
        } else if line.is_from_toolchain() {
            Self::StandardLibrary
        } else if board.is_some_and(|board| board.files.contains_key(&line.file)) {
            Self::Board
        } else {
            Self::Yours
        }
    }

    fn by_name(symbol: &Symbol) -> Option<Self> {
        let name = symbol.short.as_str();
        if symbol.awaits_demangling() {
            // Only the standard library's names start with an abbreviation and not a length.
            let spelled_out = name[2..].starts_with(|c: char| c.is_ascii_digit());
            return (!spelled_out).then_some(Self::StandardLibrary);
        }
        let is_runtime = || {
            RUNTIME_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
                || RUNTIME_FUNCTIONS.contains(&name)
                || (name.starts_with("__") && HELPER_ENDINGS.iter().any(|end| name.ends_with(end)))
        };
        match symbol.module() {
            Some(module) if RUNTIME_MODULES.contains(&module) => Some(Self::Runtime),
            None | Some("Swift") if is_runtime() => Some(Self::Runtime),
            Some(module) if LIBRARY_MODULES.contains(&module) => Some(Self::StandardLibrary),
            _ => None,
        }
    }
}

/// Tells the origins of one firmware's symbols, judging each source file once.
pub(super) struct Origins<'a> {
    firmware: &'a Firmware,
    board: Option<&'a Board>,
    by_file: BTreeMap<(usize, u64), Origin>,
}

impl<'a> Origins<'a> {
    pub fn new(firmware: &'a Firmware, board: Option<&'a Board>) -> Self {
        Self { firmware, board, by_file: BTreeMap::new() }
    }

    /// Goes by the name where that tells, and otherwise by the file that defines the symbol.
    pub fn of(&mut self, symbol: &Symbol) -> Origin {
        Origin::by_name(symbol).or_else(|| self.by_source(symbol)).unwrap_or(Origin::Yours)
    }

    fn by_source(&mut self, symbol: &Symbol) -> Option<Origin> {
        let file = self.firmware.file_key(symbol);
        if let Some(known) = file.and_then(|file| self.by_file.get(&file)) {
            return Some(*known);
        }
        let origin = Origin::of_line(&self.firmware.declared_at(symbol)?, self.board);
        self.by_file.extend(file.map(|file| (file, origin)));
        Some(origin)
    }
}
