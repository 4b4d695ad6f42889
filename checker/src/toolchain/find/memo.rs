//! Remembering, between processes, what probes found and what large files hash to.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Family, Kit};
use crate::board::Board;
use crate::cache::{Cache, Key};
use crate::files::Stamp;
use crate::toolchain::{cache_folder, data_folder};

/// Raise this when a probe would describe the same toolchain differently.
const FORMAT: u32 = 2;
/// Room for some thousand memos.
const MEGABYTES: u64 = 64;
/// Smaller files are quicker to hash than to look up.
const WORTH_REMEMBERING: u64 = 1 << 20;
/// Variables that change which toolchain a proxy such as rustup or swiftly runs.
const SELECTORS: &[&str] =
    &["RUSTUP_TOOLCHAIN", "RUSTUP_HOME", "SWIFTLY_HOME_DIR", "TOOLCHAINS", "DEVELOPER_DIR"];

/// The remembered answer to one question.
pub struct Memo(Key);

impl Memo {
    /// A new, removed, reordered or replaced candidate makes a search another question.
    pub fn of_search(family: Family, board: &Board, candidates: &[PathBuf]) -> Self {
        let targets = (&board.triple, &board.rust_target, &board.cpu_flags, &board.gnu_ld_flags);
        let candidates: Vec<_> = candidates.iter().map(|path| (path, Stamp::of(path))).collect();
        let selectors: Vec<_> = SELECTORS.iter().map(std::env::var_os).collect();
        let asker = (FORMAT, env!("CARGO_PKG_VERSION"), data_folder());
        Self::of(&(asker, family, family.chosen_folder(), targets, candidates, selectors))
    }

    /// A path need not be UTF-8, which serde requires and `Debug` does not.
    fn of(question: &impl Debug) -> Self {
        Self(Key::of(&format!("{question:?}")))
    }

    pub fn current_kit(&self) -> Option<Kit> {
        self.answers().find(Kit::is_current)
    }

    pub fn keep(&self, answer: &impl Serialize) {
        let _ = stores().any(|store| store.put(self.0, answer));
    }

    pub fn forget(&self) {
        stores().for_each(|store| store.remove(self.0));
    }

    fn answers<T: DeserializeOwned>(&self) -> impl Iterator<Item = T> {
        stores().filter_map(|store| store.get(self.0))
    }
}

/// The digest of a file's contents.
pub fn digest(path: &Path) -> io::Result<[u8; blake3::OUT_LEN]> {
    let hash = || Ok(blake3::Hasher::new().update_reader(File::open(path)?)?.finalize().into());
    if fs::metadata(path)?.len() < WORTH_REMEMBERING {
        return hash();
    }
    let stamp = Stamp::of(path);
    let memo = Memo::of(&(path, &stamp));
    if let Some(digest) = memo.answers().next() {
        return Ok(digest);
    }
    let digest = hash()?;
    if Stamp::of(path) == stamp {
        memo.keep(&digest);
    }
    Ok(digest)
}

/// First beside the toolchains, so that an empty build cache costs no probes. In a container, that
/// folder may be read-only.
fn stores() -> impl Iterator<Item = Cache> {
    let folders = [data_folder, cache_folder].into_iter();
    folders.map(|folder: fn() -> PathBuf| Cache::with_megabytes(folder().join("probes"), MEGABYTES))
}
