//! Source lines, from debug information that is read only when a line is first asked for.

use std::fmt;

use parking_lot::{Mutex, MutexGuard};

use super::dwarf::DebugInfo;
use super::{Firmware, Symbol, SymbolKind};

/// A line of a source file. It is shown as `Trace.swift:7`.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct SourceLine {
    /// The file's name without its folder.
    pub file: String,
    /// The file as the compiler recorded it.
    pub path: String,
    pub line: u32,
}

impl SourceLine {
    pub(super) fn new(path: &str, line: u32) -> Option<Self> {
        let file = path.rsplit(['/', '\\']).next()?;
        // Swift attributes code to `<compiler-generated>`, and LLVM to line 0.
        (line > 0 && !file.starts_with('<')).then(|| Self {
            file: file.into(),
            path: path.into(),
            line,
        })
    }

    /// Whether the file came with a compiler or a package, and so is not the user's own.
    pub fn is_library(&self) -> bool {
        self.is_from_toolchain() || self.path.contains("/.cargo/")
    }

    /// Whether the file is part of a compiler's own libraries.
    pub fn is_from_toolchain(&self) -> bool {
        let folders = [
            "/rustc/",
            // With no slash in front: rustup's libraries record these as relative paths.
            "library/core/src/",
            "library/alloc/src/",
            "/compiler-builtins/",
            "/libgcc/",
            "/newlib/",
            "/picolibc",
            "/stdlib/public/",
            "/lib/swift/",
            "/lib/clang/",
            "/lib/gcc/",
            "/usr/include/",
        ];
        self.file.ends_with(".swiftinterface") || folders.iter().any(|f| self.path.contains(f))
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Firmware {
    /// The line of the code at `address`. Of inlined frames, the innermost in the user's own files.
    pub fn source_at(&self, address: u64) -> Option<SourceLine> {
        let frames = self.frames_at(address);
        frames.iter().find(|line| !line.is_library()).or(frames.first()).cloned()
    }

    /// The line of the code at `address`, then the lines that it was inlined into.
    pub fn frames_at(&self, address: u64) -> Vec<SourceLine> {
        self.debug_info().map(|mut debug| debug.frames(address)).unwrap_or_default()
    }

    /// Why Swift traps at `address`, such as `arithmetic overflow`.
    /// Only the debug information says.
    pub fn trap_reason(&self, address: u64) -> Option<String> {
        let name = self.debug_info()?.innermost_name(address)?;
        name.strip_prefix("Swift runtime failure: ").map(String::from)
    }

    /// Where a function or variable is defined.
    pub fn declared_at(&self, symbol: &Symbol) -> Option<SourceLine> {
        let position = self.position(symbol)?;
        let mut debug = self.debug_info()?;
        let declared =
            (symbol.kind != SymbolKind::Label).then(|| debug.declaration(position, symbol));
        // Assembly has lines but no declarations.
        let is_code = symbol.kind != SymbolKind::Data && self.layout.owner(position).is_some();
        declared.flatten().or_else(|| is_code.then(|| debug.frames(position).pop())?)
    }

    /// A key that two symbols share only if one file defines both. It is much cheaper than
    /// [`Self::declared_at`], and none says nothing.
    pub fn file_key(&self, symbol: &Symbol) -> Option<(usize, u64)> {
        let position = self.position(symbol)?;
        self.debug_info()?.file_key(position, symbol)
    }

    fn debug_info(&self) -> Option<MutexGuard<'_, DebugInfo>> {
        self.debug.get_or_init(|| DebugInfo::load(self).map(Mutex::new)).as_ref().map(Mutex::lock)
    }
}
