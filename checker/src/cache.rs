//! Results kept on disk by the content of their inputs. Several processes may share one cache.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::files::{self, Files};

/// Raise this when what earlier versions stored must not be believed.
const FORMAT: u32 = 2;
/// The size of the cache, unless `BYTELAB_CACHE_MB` says otherwise.
const DEFAULT_MEGABYTES: u64 = 2048;
/// Entries are spread over this many folders, each held to its share of the size.
const SHARDS: u64 = 256;
/// An entry's time of last use is kept to this precision.
const TOUCH_AFTER: Duration = Duration::from_secs(3600);
/// No tool runs for this long, so a scratch folder of this age was left by a killed process.
const ABANDONED_AFTER: Duration = Duration::from_secs(6 * 3600);
const RESULTS: &str = "results";
const SCRATCH: &str = "scratch";
/// A scratch folder's name is this and then so many random letters.
const SCRATCH_NAME: (&str, usize) = ("build", 6);

/// The hash of everything that a result depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Key([u8; blake3::OUT_LEN]);

impl Key {
    pub fn of(inputs: &impl Serialize) -> Self {
        let bytes = postcard::to_vec(inputs).expect("keys are made of plain data");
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

/// How much a cache holds.
#[derive(Debug, Default, PartialEq)]
pub struct Usage {
    pub results: u64,
    pub bytes: u64,
}

/// An empty folder for one tool to run in, removed when it is dropped.
pub struct Scratch {
    folder: TempDir,
    /// The folder, locked to show that it is in use.
    _held: File,
}

impl Scratch {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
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

    /// The most bytes that it keeps.
    pub fn capacity(&self) -> u64 {
        self.shard_bytes * SHARDS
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
        let Ok(value) = postcard::to_vec(value) else { return false };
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

    pub fn scratch(&self) -> io::Result<Scratch> {
        let parent = self.folder.join(SCRATCH);
        fs::create_dir_all(&parent)?;
        for entry in self.scratch_folders()? {
            if entry.metadata().is_ok_and(|metadata| is_older(&metadata, ABANDONED_AFTER)) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let (prefix, letters) = SCRATCH_NAME;
        let mut named = tempfile::Builder::new();
        let folder = named.prefix(prefix).rand_bytes(letters).tempdir_in(parent.canonicalize()?)?;
        let held = File::open(folder.path())?;
        // Where folders cannot be locked, `clean` cannot lock them either.
        let _ = held.try_lock();
        Ok(Scratch { folder, _held: held })
    }

    pub fn usage(&self) -> io::Result<Usage> {
        self.each_result(|_| Ok(()))
    }

    /// Removes every result, and says how much that was. Checks may be running meanwhile.
    /// The user chose the folder, so whatever bytelab did not name stays.
    pub fn clean(&self) -> io::Result<Usage> {
        for folder in self.scratch_folders()?.iter().map(fs::DirEntry::path) {
            if File::open(&folder).is_ok_and(|opened| opened.try_lock().is_ok()) {
                let _ = fs::remove_dir_all(folder);
            }
        }
        self.each_result(|path| match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }

    fn each_result(&self, visit: impl Fn(&Path) -> io::Result<()>) -> io::Result<Usage> {
        let is_result = |name: &str| is_hex(name, 2 * blake3::OUT_LEN) || name.starts_with(".tmp");
        let mut usage = Usage::default();
        for shard in named(&self.folder.join(RESULTS), |name| is_hex(name, 2))? {
            for entry in named(&shard.path(), is_result)? {
                usage.results += 1;
                usage.bytes += entry.metadata().map_or(0, |metadata| metadata.len());
                visit(&entry.path())?;
            }
        }
        Ok(usage)
    }

    fn scratch_folders(&self) -> io::Result<Vec<fs::DirEntry>> {
        let (prefix, letters) = SCRATCH_NAME;
        let is_random =
            |rest: &str| rest.len() == letters && rest.bytes().all(|it| it.is_ascii_alphanumeric());
        let is_ours = |name: &str| name.strip_prefix(prefix).is_some_and(is_random);
        let mut found = named(&self.folder.join(SCRATCH), is_ours)?;
        found.retain(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        Ok(found)
    }

    fn path(&self, key: Key) -> PathBuf {
        let name = Key::of(&(FORMAT, key)).to_hex();
        self.folder.join(RESULTS).join(&name[..2]).join(name)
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

/// The entries of a folder, which need not exist, whose names are `wanted`.
fn named(folder: &Path, wanted: impl Fn(&str) -> bool) -> io::Result<Vec<fs::DirEntry>> {
    let mut entries = match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        entries => entries?.collect::<io::Result<_>>()?,
    };
    entries.retain(|entry| entry.file_name().to_str().is_some_and(&wanted));
    Ok(entries)
}

fn is_hex(name: &str, digits: usize) -> bool {
    name.len() == digits && name.bytes().all(|digit| digit.is_ascii_hexdigit())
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
    fn an_entry_from_before_the_format_was_counted_is_missing() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, key) = (Cache::new(folder.path().into()), Key::of(&1));
        cache.put(key, &7u8);
        let name = key.to_hex();
        let earlier = folder.path().join(RESULTS).join(&name[..2]).join(&name);
        fs::create_dir_all(earlier.parent().unwrap()).unwrap();
        fs::rename(cache.path(key), earlier).unwrap();
        assert_eq!(cache.get::<u8>(key), None);
        assert_eq!(cache.clean().unwrap().results, 1);
    }

    #[test]
    fn cleaning_spares_running_tools_and_what_is_not_the_caches() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().into());
        let others = ["notes", "results/marks.csv", "results/01/marks.csv", "scratch/building/a"];
        for name in others.into_iter().chain(["scratch/buildAbc123/a.o"]) {
            files::write_whole(&folder.path().join(name), b"").unwrap();
        }
        let in_use = cache.scratch().unwrap();
        (0..3).for_each(|number| assert!(cache.put(Key::of(&number), &7u8)));
        assert_eq!(cache.usage().unwrap(), Usage { results: 3, bytes: 99 });
        assert_eq!(cache.clean().unwrap(), Usage { results: 3, bytes: 99 });
        assert_eq!(cache.usage().unwrap(), Usage::default());
        assert!(others.iter().all(|name| folder.path().join(name).exists()));
        assert!(in_use.path().exists() && !folder.path().join("scratch/buildAbc123").exists());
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
