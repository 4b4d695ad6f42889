//! Remembering, between processes, what probes found and what large files hash to.
//!
//! Every memo is written whole under a name made from its question, so processes cannot disturb
//! one another. A memo that cannot be read or written only costs time.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Family, Kit};
use crate::board::Board;
use crate::files::write_whole;
use crate::toolchain::{cache_folder, data_folder};

/// Raise this when a probe would describe the same toolchain differently.
const FORMAT: u32 = 2;
/// Smaller files are quicker to hash than to look up.
const WORTH_REMEMBERING: u64 = 1 << 20;
/// Variables that change which toolchain a proxy such as rustup or swiftly runs.
const SELECTORS: &[&str] =
    &["RUSTUP_TOOLCHAIN", "RUSTUP_HOME", "SWIFTLY_HOME_DIR", "TOOLCHAINS", "DEVELOPER_DIR"];

/// What `stat` says of a file, or that there is none. Any write or replacement changes it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(Option<(u64, u64, [i64; 4])>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        Self(fs::metadata(path).ok().map(|file| {
            let times = [file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec()];
            (file.ino(), file.size(), times)
        }))
    }

    pub fn digest(&self) -> String {
        name_for(self)
    }
}

/// The remembered answer to one search.
pub struct Memo {
    name: String,
}

impl Memo {
    /// A new, removed, reordered or replaced candidate makes it another question.
    pub fn new(family: Family, board: &Board, candidates: &[PathBuf]) -> Self {
        let targets = (&board.triple, &board.rust_target, &board.cpu_flags, &board.gnu_ld_flags);
        let candidates: Vec<_> = candidates.iter().map(|path| (path, Stamp::of(path))).collect();
        let selectors: Vec<_> = SELECTORS.iter().map(std::env::var_os).collect();
        let asker = (FORMAT, env!("CARGO_PKG_VERSION"), data_folder());
        let question = (asker, family, family.chosen_folder(), targets, candidates, selectors);
        Self { name: name_for(&question) }
    }

    pub fn recall(&self) -> Option<Kit> {
        read(&self.name).filter_map(|bytes| postcard::from_bytes(&bytes).ok()).find(Kit::is_current)
    }

    pub fn keep(&self, kit: &Kit) {
        if let Ok(bytes) = postcard::to_stdvec(kit) {
            write(&self.name, &bytes);
        }
    }

    pub fn forget(&self) {
        for place in places(&self.name) {
            let _ = fs::remove_file(place);
        }
    }
}

/// The digest of a file's contents.
pub fn digest(path: &Path) -> io::Result<blake3::Hash> {
    let hash = || Ok(blake3::Hasher::new().update_reader(File::open(path)?)?.finalize());
    if fs::metadata(path)?.len() < WORTH_REMEMBERING {
        return hash();
    }
    let stamp = Stamp::of(path);
    let name = name_for(&(path, &stamp));
    if let Some(digest) = read(&name).find_map(|bytes| blake3::Hash::from_slice(&bytes).ok()) {
        return Ok(digest);
    }
    let digest = hash()?;
    if Stamp::of(path) == stamp {
        write(&name, digest.as_bytes());
    }
    Ok(digest)
}

fn name_for(question: &impl std::fmt::Debug) -> String {
    blake3::hash(format!("{question:?}").as_bytes()).to_hex()[..32].to_owned()
}

/// Beside the toolchains, so that an empty build cache costs no probes; in a container that folder
/// may be read-only.
fn places(name: &str) -> [PathBuf; 2] {
    [data_folder(), cache_folder()].map(|folder| folder.join("probes").join(name))
}

/// Each memo starts with the digest of the rest, so a damaged one is not believed.
fn read(name: &str) -> impl Iterator<Item = Vec<u8>> {
    places(name).into_iter().filter_map(|place| {
        let bytes = fs::read(place).ok()?;
        let (digest, body) = bytes.split_at_checked(blake3::OUT_LEN)?;
        (blake3::hash(body) == *digest).then(|| body.to_vec())
    })
}

fn write(name: &str, body: &[u8]) {
    let bytes = [blake3::hash(body).as_bytes(), body].concat();
    let _ = places(name).iter().any(|place| write_whole(place, &bytes).is_ok());
}
