//! The little that is remembered between commands. Losing it costs no progress.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::CoachError;
use crate::submission::workspace::LARGEST_FILE;
use crate::{files, text};

const FILE: &str = "notebook.json";
const FORMAT: u64 = 1;

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    format: u64,
    /// The exercise that `watch` showed last.
    pub watched: Option<String>,
    /// By exercise.
    pub hints: BTreeMap<String, HintsSeen>,
}

/// How many hints of each list have been shown.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HintsSeen {
    pub checks: BTreeMap<String, usize>,
    pub exercise: usize,
}

impl Notebook {
    /// The notebook in `folder`. One that is missing, damaged or of a later format is empty.
    pub fn read(folder: &Path) -> Self {
        let stored = stored(&folder.join(FILE)).unwrap_or_default();
        match stored["format"].as_u64() {
            Some(later) if later > FORMAT => Self { format: later, ..Self::default() },
            _ => Self { format: FORMAT, ..serde_json::from_value(stored).unwrap_or_default() },
        }
    }

    /// Reads, changes and writes in one go, since `watch` and `hint` often run side by side.
    pub fn update(folder: &Path, change: impl FnOnce(&mut Self)) -> Result<(), CoachError> {
        let before = Self::read(folder);
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        let path = folder.join(FILE);
        let write = || {
            if before.format > FORMAT {
                return Err(std::io::Error::other("a later version of bytelab made it"));
            }
            files::write_whole(&path, &serde_json::to_vec_pretty(&after)?)
        };
        write().map_err(|cause| CoachError::Write { path: path.clone(), cause })
    }
}

fn stored(path: &Path) -> Option<serde_json::Value> {
    // Opening a FIFO would wait for ever.
    let bytes = path.is_file().then(|| files::read_file(path, LARGEST_FILE))?.ok()?;
    serde_json::from_str(&text::decode(&bytes)).ok()
}
