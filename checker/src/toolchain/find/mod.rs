//! Finding toolchains that work: each candidate has to compile a probe for the board.

mod demangle;
mod family;
mod gnu;
mod kit;
mod llvm;
mod loader;
mod memo;
mod probe;
mod rust;
mod swift;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indexmap::IndexSet;
use parking_lot::Mutex;

pub use family::Family;
pub(super) use loader::{LOADER_CACHE, loader};
pub(super) use rust::{Rustc, target_libraries};

use super::{Archives, Library, Program, Tool, ToolError};
use crate::board::Board;
use crate::files::Stamp;
use kit::Kit;

/// How long a search that keeps failing answers for, so that a class's builds do not each repeat it.
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// Until a quick search has failed so often, it answers for nobody but the one who asked.
const TRIES: u32 = 8;

/// Compilers' versions, by name.
pub type Versions = BTreeMap<String, String>;

type Found = Result<Arc<Kit>, ToolError>;
type Slot = Arc<Mutex<Option<Search>>>;

/// The latest search for one family's tools for one board.
struct Search {
    found: Found,
    ended: Instant,
    tries_left: u32,
}

/// The machine's toolchains, each looked for when it is first needed.
///
/// A success is remembered on disk for as long as no file behind it changes, so a later process
/// finds it again without starting any program.
pub struct Toolchains {
    boards: Vec<Board>,
    slots: Mutex<HashMap<(Family, String), Slot>>,
    trust_memos: bool,
}

impl Toolchains {
    pub fn new(boards: &[Board]) -> Self {
        Self { boards: boards.to_vec(), slots: Mutex::default(), trust_memos: true }
    }

    /// Toolchains that run every probe again, whatever is remembered.
    pub fn probing_afresh(boards: &[Board]) -> Self {
        Self { trust_memos: false, ..Self::new(boards) }
    }

    /// A tool that has been seen to work for this board.
    pub fn program(&self, tool: Tool, board: &Board) -> Result<Arc<Program>, ToolError> {
        let found = self.kit(tool.family(), board)?.programs.get(&tool).cloned();
        found.ok_or_else(|| missing(tool.family(), board, format!("it has no {tool:?}")))
    }

    /// A toolchain's library, as built for this board.
    pub fn library(&self, library: Library, board: &Board) -> Result<Arc<Archives>, ToolError> {
        let found = self.kit(library.family(), board)?.libraries.get(&library).cloned();
        found.ok_or_else(|| missing(library.family(), board, format!("it has no {library:?}")))
    }

    /// Every program of one family.
    pub fn programs(&self, family: Family, board: &Board) -> Result<Vec<Arc<Program>>, ToolError> {
        Ok(self.kit(family, board)?.programs.values().cloned().collect())
    }

    /// The version of each compiler that is found.
    pub fn versions(&self) -> Versions {
        let compilers = Tool::COMPILERS.map(|(_, tool)| tool);
        self.boards.iter().flat_map(|board| self.versions_of(&compilers, board)).collect()
    }

    /// The same, for the compilers among one board's `tools`.
    pub fn versions_of(&self, tools: &[Tool], board: &Board) -> Versions {
        let version = |(name, tool): (&str, Tool)| {
            // Each processor has a GCC of its own, with its own version.
            let name = match tool {
                Tool::Gcc => format!("{}-{name}", board.gnu_prefix),
                _ => name.to_owned(),
            };
            Some((name, self.program(tool, board).ok()?.version.clone()))
        };
        let used = Tool::COMPILERS.into_iter().filter(|(_, tool)| tools.contains(tool));
        used.filter_map(version).collect()
    }

    /// The folders that give a person the same tools, for the front of `PATH`.
    pub fn bin_folders(&self) -> Vec<PathBuf> {
        let mut folders = IndexSet::new();
        for family in Family::ALL {
            for kit in self.boards.iter().filter_map(|board| self.kit(family, board).ok()) {
                folders.extend(kit.bin_folders.iter().cloned());
            }
        }
        folders.insert(super::layout::llvm_tools().join("bin"));
        folders.retain(|folder| folder.is_dir());
        // A system folder holds other toolchains too, which must not hide the ones that were
        // chosen.
        let mut folders = Vec::from_iter(folders);
        folders.sort_by_key(|folder| folder.starts_with("/usr") || folder.starts_with("/bin"));
        folders
    }

    /// The full demangled form of each name, from one call. Any other name comes back unchanged.
    pub fn demangle_swift(&self, names: &[&str]) -> Result<Vec<String>, ToolError> {
        let mut failure = ToolError::Failed {
            name: "swift-demangle".into(),
            reason: "cannot be found without a board to probe for".into(),
        };
        for board in &self.boards {
            match self.program(Tool::SwiftDemangle, board) {
                Ok(program) => return demangle::with(&program, names),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    fn kit(&self, family: Family, board: &Board) -> Found {
        let slot = self.slots.lock().entry((family, board.id.clone())).or_default().clone();
        let mut slot = slot.lock();
        let tries = match &*slot {
            Some(Search { found: Ok(kit), .. }) => return Ok(kit.clone()),
            Some(Search { found, ended, tries_left: 0 }) if ended.elapsed() < RETRY_AFTER => {
                return found.clone();
            }
            Some(search) => search.tries_left,
            None => TRIES,
        };
        let start = Instant::now();
        let found = self.search(family, board);
        let tries_left = if start.elapsed() < RETRY_AFTER { tries.saturating_sub(1) } else { 0 };
        slot.insert(Search { found, ended: Instant::now(), tries_left }).found.clone()
    }

    fn search(&self, family: Family, board: &Board) -> Found {
        let (name, examine): (String, probe::Examine) = match family {
            Family::Swift => ("swiftc".into(), swift::examine),
            Family::Llvm => ("clang".into(), llvm::examine),
            Family::Gcc => (format!("{}-gcc", board.gnu_prefix), gnu::examine),
            Family::Rust => ("rustc".into(), rust::examine),
        };
        let candidates = self.candidates(family, &name, board);
        let memo = memo::Memo::of_search(family, board, &candidates);
        if let Some(kit) = self.trust_memos.then(|| memo.current_kit()).flatten() {
            return Ok(Arc::new(kit));
        }
        let examine = |candidate| examine(candidate, family.chosen_folder().is_some(), board);
        let (mut reasons, mut in_doubt) = (Vec::new(), Vec::new());
        for candidate in &candidates {
            match examine(candidate) {
                Ok(kit) => {
                    // The machine is well now, which it may not have been for a better candidate.
                    let better = in_doubt.into_iter().find_map(|earlier| examine(earlier).ok());
                    let kit = better.unwrap_or(kit);
                    memo.keep(&kit);
                    return Ok(Arc::new(kit));
                }
                Err(reason) => {
                    in_doubt.extend((!reason.is_lasting()).then_some(candidate.as_path()));
                    reasons.push(format!("{}: {reason}", candidate.display()));
                }
            }
        }
        memo.forget();
        if reasons.is_empty() {
            reasons.push(match family.chosen_folder() {
                Some(folder) => {
                    format!("{} names {}, which has no {name}", family.variable(), folder.display())
                }
                None => format!("{name} is neither on PATH nor in bytelab's data folder"),
            });
        }
        Err(missing(family, board, reasons.join("\n")))
    }

    /// The programs of this name that are worth probing, best first.
    fn candidates(&self, family: Family, name: &str, board: &Board) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        if let Some(chosen) = family.chosen_folder() {
            folders.push(chosen);
        } else {
            if family == Family::Llvm
                && let Ok(swift) = self.kit(Family::Swift, board)
            {
                folders.extend(swift.home.clone());
            }
            // A relative entry would make the tools depend on the folder being checked.
            let path = std::env::var_os("PATH").unwrap_or_default();
            folders.extend(std::env::split_paths(&path).filter(|folder| folder.is_absolute()));
            folders.push(super::layout::installed_bin(family, board));
        }
        let programs = folders.iter().map(|folder| folder.join(name)).filter(|path| path.is_file());
        let mut seen = Vec::new();
        programs
            .filter(|path| {
                let stamp = Stamp::of(path);
                let new = !seen.contains(&stamp);
                seen.push(stamp);
                new
            })
            .collect()
    }
}

fn missing(family: Family, board: &Board, reason: String) -> ToolError {
    ToolError::Missing { family, board: board.id.clone(), reason }
}
