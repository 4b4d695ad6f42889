//! `.bytelab/workspace.json`, which marks a workspace and says what it is used with.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{LARGEST_FILE, RECORD};
use crate::{files, text};

const FORMAT: u64 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    format: u64,
    /// The versions of the compilers that its owner measures with, by name.
    pub toolchains: BTreeMap<String, String>,
    /// The folder of the course that it was made from, unless that is the built-in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub course: Option<PathBuf>,
    /// What another version of bytelab added.
    #[serde(flatten)]
    other: Map<String, Value>,
}

impl Default for Record {
    fn default() -> Self {
        Self { format: FORMAT, toolchains: BTreeMap::new(), course: None, other: Map::new() }
    }
}

impl Record {
    /// One that is damaged or of a later format says nothing.
    pub fn parse(bytes: &[u8]) -> Self {
        let stored: Value = serde_json::from_str(&text::decode(bytes)).unwrap_or_default();
        match stored["format"].as_u64() {
            Some(format) if format > FORMAT => Self { format, ..Self::default() },
            _ => serde_json::from_value(stored).unwrap_or_default(),
        }
    }

    /// The record of the workspace in `root`, if that is marked as one.
    pub fn read(root: &Path) -> Option<Self> {
        let path = root.join(RECORD);
        // Opening a FIFO would wait for ever.
        let bytes = path.is_file().then(|| files::read_file(&path, LARGEST_FILE))?;
        bytes.ok().map(|bytes| Self::parse(&bytes))
    }

    /// Marks `root` as a workspace, unless it is one. One from a later version is refused.
    pub fn create(root: &Path) -> io::Result<()> {
        Self::read(root).unwrap_or_default().expect_known()?;
        files::write_new(&root.join(RECORD), &serde_json::to_vec_pretty(&Self::default())?)
            .map(drop)
    }

    /// Changes the record in `root`, if there is one.
    pub fn update(root: &Path, change: impl FnOnce(&mut Self)) -> io::Result<()> {
        let Some(before) = Self::read(root) else { return Ok(()) };
        before.expect_known()?;
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        files::write_whole(&root.join(RECORD), &serde_json::to_vec_pretty(&after)?)
    }

    fn expect_known(&self) -> io::Result<()> {
        let later = "a later version of bytelab made this workspace. Upgrade bytelab to add to it";
        if self.format > FORMAT { Err(io::Error::other(later)) } else { Ok(()) }
    }
}
