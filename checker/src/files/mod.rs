//! File contents held in memory, and their way from and to the disk.

mod leftovers;
mod read;
mod write;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use leftovers::remove_leftovers;
pub use read::{Stamp, read_at_most, read_file, read_tree};
pub use write::{write_all, write_new, write_whole};

/// Files by their `/`-separated relative names.
pub type Files = BTreeMap<String, Blob>;

/// A file's bytes, cheap to clone and hashed at most once.
#[derive(Debug, Clone)]
pub struct Blob(Arc<(Vec<u8>, OnceLock<blake3::Hash>)>);

impl Blob {
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self(Arc::new((bytes.into(), OnceLock::new())))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.0
    }

    /// The bytes as text, however they were saved.
    pub fn text(&self) -> String {
        crate::text::decode(self.bytes())
    }

    /// The same text as plain UTF-8 with `\n` line ends, which every tool reads alike.
    pub fn as_text(&self) -> Self {
        Self::new(self.text())
    }

    pub fn digest(&self) -> blake3::Hash {
        *self.0.1.get_or_init(|| blake3::hash(self.bytes()))
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.bytes())
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&[u8]>::deserialize(deserializer).map(Self::new)
    }
}

/// The files below `folder`, named from there.
pub fn under(files: &Files, folder: &str) -> Files {
    let prefix = format!("{folder}/");
    let from_prefix = files.range(prefix.clone()..);
    from_prefix
        .map_while(|(path, blob)| Some((path.strip_prefix(&prefix)?.to_owned(), blob.clone())))
        .collect()
}

/// Adds every file of a folder that is embedded in the program, with `prefix` before its name.
pub fn add_embedded(files: &mut Files, prefix: &str, folder: &include_dir::Dir) {
    for file in folder.files() {
        files.insert(format!("{prefix}{}", file.path().display()), Blob::new(file.contents()));
    }
    for inner in folder.dirs() {
        add_embedded(files, prefix, inner);
    }
}

/// A file's name in two parts: `boot.S` gives `boot` and `S`.
pub fn stem_and_extension(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}

/// A path as short as the current folder allows.
pub fn from_here(path: &Path) -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_owned()
}
