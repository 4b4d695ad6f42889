//! `earlier/` in the folder of results: a numbered folder for each run that another replaced.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::submission::out_folder::EARLIER;

/// Files by their names in the folder of results.
pub type Hashes = BTreeMap<String, blake3::Hash>;

const TITLE_CHARACTERS: usize = 50;

/// The folder that has all of these `files` of `out`, made whole in `staging` unless there is one
/// already. The `outgoing` ones are about to be removed.
pub fn keep(
    out: &Path,
    files: &Hashes,
    outgoing: &BTreeSet<&String>,
    title: &str,
    staging: &Path,
) -> io::Result<PathBuf> {
    let earlier = out.join(EARLIER);
    let runs = names_in(&earlier);
    let has_all = |run: &PathBuf| {
        files.iter().rev().all(|(name, hash)| hash_of(&run.join(name)) == Some(*hash))
    };
    if let Some(run) = runs.iter().map(|run| earlier.join(run)).find(has_all) {
        return Ok(run);
    }
    let copy = staging.join(EARLIER);
    for name in files.keys() {
        let (from, to) = (out.join(name), copy.join(name));
        fs::create_dir_all(to.parent().unwrap_or(&copy))?;
        // A link takes no room. A file that stays may yet be edited, so it needs a copy.
        if !outgoing.contains(name) || fs::hard_link(&from, &to).is_err() {
            fs::copy(&from, &to)?;
            let _ =
                File::open(&to).and_then(|file| file.set_modified(from.metadata()?.modified()?));
        }
    }
    let numbers = runs.iter().filter_map(|run| run.split('-').next()?.parse::<u32>().ok());
    let number = format!("{:03}", numbers.max().unwrap_or(0).saturating_add(1));
    let title = title.to_lowercase().chars().take(TITLE_CHARACTERS).collect::<String>();
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let run = earlier.join(words.fold(number, |name, word| name + "-" + word));
    fs::create_dir_all(&earlier)?;
    fs::rename(&copy, &run)?;
    Ok(run)
}

/// `None` unless it is an ordinary file that can be read.
pub fn hash_of(path: &Path) -> Option<blake3::Hash> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    Some(blake3::Hasher::new().update_reader(File::open(path).ok()?).ok()?.finalize())
}

/// None if there is no such folder.
pub fn names_in(folder: &Path) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
