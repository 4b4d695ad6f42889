//! Results kept on disk by the content of their inputs. Several processes may share one cache.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::files::{self, Files};

/// The size of the cache, unless `BYTELAB_CACHE_MB` says otherwise.
const DEFAULT_MEGABYTES: u64 = 2048;
/// Entries are spread over this many folders, each held to its share of the size.
const SHARDS: u64 = 256;
/// An entry's time of last use is kept to this precision.
const TOUCH_AFTER: Duration = Duration::from_secs(3600);
/// No tool runs for this long, so a scratch folder of this age was left by a killed process.
const ABANDONED_AFTER: Duration = Duration::from_secs(6 * 3600);

/// The hash of everything that a result depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Key([u8; blake3::OUT_LEN]);

impl Key {
    pub fn of(inputs: &impl Serialize) -> Self {
        let bytes = postcard::to_stdvec(inputs).expect("keys are made of plain data");
        Self(*blake3::hash(&bytes).as_bytes())
    }

    /// The key of some files' names and contents.
    pub fn of_files(files: &Files) -> Self {
        let digests = files.iter().map(|(name, blob)| (name, *blob.digest().as_bytes()));
        Self::of(&digests.collect::<Vec<_>>())
    }

    pub fn to_hex(self) -> String {
        blake3::Hash::from_bytes(self.0).to_string()
    }
}

pub struct Cache {
    folder: PathBuf,
    shard_bytes: u64,
}

impl Cache {
    /// The build cache, of the size that the user chose.
    pub fn new(folder: PathBuf) -> Self {
        let chosen = std::env::var("BYTELAB_CACHE_MB").ok().and_then(|size| size.parse().ok());
        Self::with_megabytes(folder, chosen.unwrap_or(DEFAULT_MEGABYTES))
    }

    pub fn with_megabytes(folder: PathBuf, megabytes: u64) -> Self {
        Self { folder, shard_bytes: megabytes.saturating_mul(1 << 20) / SHARDS }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The stored value. A damaged entry counts as missing.
    pub fn get<T: DeserializeOwned>(&self, key: Key) -> Option<T> {
        let mut file = File::open(self.path(key)).ok()?;
        let mut entry = Vec::new();
        file.read_to_end(&mut entry).ok()?;
        let (stored_seal, value) = entry.split_first_chunk::<{ blake3::OUT_LEN }>()?;
        if seal(key, value) != *stored_seal {
            return None;
        }
        if file.metadata().is_ok_and(|metadata| is_older(&metadata, TOUCH_AFTER)) {
            let _ = file.set_modified(SystemTime::now());
        }
        postcard::from_bytes(value).ok()
    }

    /// Stores a value, and says whether it could. A cache that cannot be written only costs time.
    pub fn put<T: Serialize>(&self, key: Key, value: &T) -> bool {
        let Ok(value) = postcard::to_stdvec(value) else { return false };
        let path = self.path(key);
        let written =
            files::write_whole(&path, &[seal(key, &value).as_bytes(), &value[..]].concat());
        let _ = path.parent().map(|shard| self.trim(shard));
        written.is_ok()
    }

    pub fn remove(&self, key: Key) {
        let _ = fs::remove_file(self.path(key));
    }

    /// The stored value, or else the result of `make`, which is stored unless it is an error.
    pub fn get_or_make<T: Serialize + DeserializeOwned, E>(
        &self,
        key: Key,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.get(key).map_or_else(|| make().inspect(|value| _ = self.put(key, value)), Ok)
    }

    /// An empty folder for one tool to run in, removed when it is dropped.
    pub fn scratch(&self) -> io::Result<TempDir> {
        let parent = self.folder.join("scratch");
        fs::create_dir_all(&parent)?;
        for entry in fs::read_dir(&parent)?.flatten() {
            if entry.metadata().is_ok_and(|metadata| is_older(&metadata, ABANDONED_AFTER)) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        tempfile::Builder::new().prefix("build").tempdir_in(parent.canonicalize()?)
    }

    fn path(&self, key: Key) -> PathBuf {
        let name = key.to_hex();
        self.folder.join("results").join(&name[..2]).join(name)
    }

    /// Removes the entries that were used longest ago, until the shard is within its share.
    fn trim(&self, shard: &Path) -> io::Result<()> {
        let mut entries: Vec<(SystemTime, u64, PathBuf)> = (fs::read_dir(shard)?.flatten())
            .filter_map(|entry| {
                let metadata = entry.metadata().ok()?;
                Some((metadata.modified().ok()?, metadata.len(), entry.path()))
            })
            .collect();
        entries.sort_unstable();
        let mut total: u64 = entries.iter().map(|(_, bytes, _)| bytes).sum();
        for (_, bytes, path) in entries {
            if total <= self.shard_bytes {
                break;
            }
            fs::remove_file(path)?;
            total -= bytes;
        }
        Ok(())
    }
}

/// Covers the key too, so that an entry under the wrong name is noticed.
fn seal(key: Key, value: &[u8]) -> blake3::Hash {
    blake3::keyed_hash(&key.0, value)
}

fn is_older(metadata: &fs::Metadata, age: Duration) -> bool {
    metadata.modified().ok().and_then(|time| time.elapsed().ok()).is_some_and(|since| since > age)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_or_misplaced_entry_is_missing() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().into());
        let (key, other) = (Key::of(&1), Key::of(&2));
        cache.put(key, &"kept".to_owned());
        assert_eq!(cache.get::<String>(key).as_deref(), Some("kept"));

        let mut entry = fs::read(cache.path(key)).unwrap();
        files::write_whole(&cache.path(other), &entry).unwrap();
        assert_eq!(cache.get::<String>(other), None);

        *entry.last_mut().unwrap() ^= 1;
        fs::write(cache.path(key), entry).unwrap();
        assert_eq!(cache.get::<String>(key), None);
    }

    #[test]
    fn it_stays_within_its_size() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into(), shard_bytes: 2500 };
        (0..2000).for_each(|number| assert!(cache.put(Key::of(&number), &vec![7u8; 1000])));
        let kept = (0..2000).filter(|number| cache.get::<Vec<u8>>(Key::of(number)).is_some());
        assert!((256..=512).contains(&kept.count()));
    }
}
