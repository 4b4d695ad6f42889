//! The folder of results. A file in it is replaced whole, and only if it is still as we wrote it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use crate::files::{Files, stem_and_extension, write_whole};

/// The hashes of what earlier runs wrote, by file name.
const LEDGER: &str = ".bytelab-written.json";
type Ledger = BTreeMap<String, BTreeSet<String>>;

/// Why results could not be saved.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot write {}: {error}. Put that right, or choose another folder with --out, and run the \
     same command again: what has been built is cached",
    path.display()
)]
pub struct SaveError {
    path: PathBuf,
    error: io::Error,
}

/// A folder that results can be written to.
pub struct OutFolder(PathBuf);

impl OutFolder {
    /// Makes the folder and tries it, so that a bad one is known before any grading.
    pub fn create(path: &Path) -> Result<Self, SaveError> {
        let tried = fs::create_dir_all(path).and_then(|()| tempfile::tempfile_in(path));
        tried.map(|_| Self(path.into())).map_err(failed(path))
    }

    /// Writes the files, and removes unedited ones that only an earlier run wrote. Returns, for
    /// each file that someone has edited, the name under which the new one was written instead.
    pub fn save(&self, files: &Files) -> Result<BTreeMap<String, String>, SaveError> {
        let lock = File::open(&self.0).map_err(failed(&self.0))?;
        // Some network file systems have no locks. Each file is still whole there.
        let _ = lock.lock();
        let ledger = fs::read(self.0.join(LEDGER)).ok();
        let old: Ledger =
            ledger.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        let (mut new, mut targets, mut changed) = (Ledger::new(), BTreeMap::new(), Vec::new());
        for (name, content) in files {
            let hash = content.digest().to_string();
            let free = |name: String| {
                let found = self.hash_of(&name);
                let is_free = match &found {
                    Ok(found) => {
                        *found == hash || old.get(&name).is_some_and(|ours| ours.contains(found))
                    }
                    Err(error) => {
                        matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
                    }
                };
                is_free.then_some((name, found.ok()))
            };
            let Some((target, found)) = names_for(name).find_map(free) else {
                return Err(failed(&self.0.join(name))(ErrorKind::AlreadyExists.into()));
            };
            // A file that stays the same keeps its date, which shows whose feedback to send again.
            if found.as_ref() != Some(&hash) {
                changed.push((target.clone(), content));
            }
            new.insert(target.clone(), [hash].into());
            targets.insert(name.clone(), target);
        }
        // Recorded first, so that after a crash both the old and the new contents count as ours.
        let mut both = old.clone();
        new.iter().for_each(|(name, hashes)| {
            both.entry(name.clone()).or_default().extend(hashes.clone())
        });
        self.write_ledger(&both)?;
        for (target, content) in changed {
            self.write(&target, content.bytes())?;
        }
        for (name, hashes) in
            old.iter().filter(|(name, _)| !new.contains_key(*name) && is_inside(name))
        {
            if self.hash_of(name).is_ok_and(|found| hashes.contains(&found)) {
                let path = self.0.join(name);
                fs::remove_file(&path).map_err(failed(&path))?;
            }
        }
        self.write_ledger(&new)?;
        targets.retain(|name, target| name != target);
        Ok(targets)
    }

    fn hash_of(&self, name: &str) -> io::Result<String> {
        let path = self.0.join(name);
        if !path.symlink_metadata()?.is_file() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        Ok(blake3::Hasher::new().update_reader(File::open(path)?)?.finalize().to_string())
    }

    fn write_ledger(&self, ledger: &Ledger) -> Result<(), SaveError> {
        self.write(LEDGER, serde_json::json!(ledger).to_string().as_bytes())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError> {
        let path = self.0.join(name);
        write_whole(&path, bytes).map_err(failed(&path))
    }
}

/// `grades.csv`, `grades.new.csv`, `grades.new-2.csv` and so on.
fn names_for(name: &str) -> impl Iterator<Item = String> {
    let (stem, ending) = stem_and_extension(name);
    let numbered = (2..100).map(move |number| format!("{stem}.new-{number}.{ending}"));
    [name.to_owned(), format!("{stem}.new.{ending}")].into_iter().chain(numbered)
}

fn is_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

fn failed(path: &Path) -> impl FnOnce(io::Error) -> SaveError {
    move |error| SaveError { path: path.into(), error }
}
