//! The programs and libraries that builds are made with.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::find::LOADER_CACHE;
use super::{Family, ToolError};
use crate::cache::Key;
use crate::files::Stamp;

/// A program that a build can ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Tool {
    Swiftc,
    SwiftFrontend,
    SwiftDemangle,
    Clang,
    Lld,
    Gcc,
    GnuLd,
    Rustc,
}

impl Tool {
    /// The tools whose versions decide what a build gives, under the names that reports use.
    pub const COMPILERS: [(&str, Self); 4] = [
        ("clang", Self::Clang),
        ("gcc", Self::Gcc),
        ("rust", Self::Rustc),
        ("swift", Self::Swiftc),
    ];

    /// The toolchain that it comes with.
    pub fn family(self) -> Family {
        match self {
            Self::Swiftc | Self::SwiftFrontend | Self::SwiftDemangle => Family::Swift,
            Self::Clang | Self::Lld => Family::Llvm,
            Self::Gcc | Self::GnuLd => Family::Gcc,
            Self::Rustc => Family::Rust,
        }
    }
}

/// A library that comes with a toolchain, built for one board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Library {
    Libgcc,
    SwiftUnicodeTables,
    /// The rlibs of `core` and `compiler_builtins`, in link order.
    RustCore,
}

impl Library {
    /// The toolchain that it comes with.
    pub fn family(self) -> Family {
        match self {
            Self::Libgcc => Family::Gcc,
            Self::SwiftUnicodeTables => Family::Swift,
            Self::RustCore => Family::Rust,
        }
    }
}

/// A program, with all that it takes to run it confined and to cache what it makes.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Program {
    /// As a person types it.
    pub name: String,
    pub path: PathBuf,
    /// Numbers only, such as `6.2.3`.
    pub version: String,
    /// A digest of the contents of the program and of all that it loads.
    pub fingerprint: String,
    /// Passed before any other argument.
    pub args: Vec<String>,
    /// The files and folders that confinement must let it read and execute.
    pub reads: Vec<PathBuf>,
    /// Whether it is a wrapper script, which gets a `PATH` and may append to `NAME.log` beside it.
    pub script: bool,
}

/// The files of a [`Library`].
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Archives {
    pub paths: Vec<PathBuf>,
    /// A digest of their contents.
    pub fingerprint: String,
}

impl Program {
    /// The running bytelab. Its fingerprint comes from the file's size and times, which is cheap.
    pub fn this() -> Result<Arc<Program>, ToolError> {
        static THIS: OnceLock<Arc<Program>> = OnceLock::new();
        if let Some(this) = THIS.get() {
            return Ok(this.clone());
        }
        let cannot_run = |error| ToolError::cannot_run(Path::new("bytelab"), &error);
        let path = std::env::current_exe().map_err(cannot_run)?;
        let mut reads = mapped_files().map_err(cannot_run)?;
        reads.extend([path.clone(), LOADER_CACHE.into()]);
        let this = Program {
            name: "bytelab".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            fingerprint: Key::of(&Stamp::of(&path)).to_hex(),
            path,
            args: Vec::new(),
            reads: reads.into_iter().collect(),
            script: false,
        };
        Ok(THIS.get_or_init(|| Arc::new(this)).clone())
    }
}

/// The loader and the shared libraries of this process, which a copy of it needs too.
fn mapped_files() -> io::Result<BTreeSet<PathBuf>> {
    let maps = match fs::read("/proc/self/maps") {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        maps => maps?,
    };
    Ok(String::from_utf8_lossy(&maps)
        .lines()
        .filter(|line| line.contains(" r-xp "))
        .filter_map(|line| line.find('/').map(|start| PathBuf::from(&line[start..])))
        .collect())
}
