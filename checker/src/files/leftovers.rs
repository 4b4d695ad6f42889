//! Removing the temporary files of writes that were interrupted.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use parking_lot::Mutex;
use regex::Regex;

/// Starts the name of a temporary file. Its writer holds a lock on it.
pub const TEMPORARY: &str = ".tmp-bytelab-";
/// Where there are no locks, a temporary file of this age has no writer.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// Removes what interrupted writes left in a folder that only bytelab writes to.
pub fn remove_leftovers(folder: &Path) {
    sweep(folder).retain(|path| !remove_unmarked(path, true, None));
}

/// Removes what an earlier try at writing `bytes` to `path` may have left. A process lists each
/// folder once.
pub fn before_writing(path: &Path, bytes: &[u8]) {
    static UNMARKED: LazyLock<Mutex<HashMap<PathBuf, Vec<PathBuf>>>> =
        LazyLock::new(Mutex::default);
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    let is_cache_entry = blake3::Hash::from_hex(name.as_encoded_bytes()).is_ok();
    let is_own_folder = is_cache_entry || folder.ends_with(".bytelab");
    let mut unmarked = UNMARKED.lock();
    let unmarked = unmarked.entry(folder.into()).or_insert_with(|| sweep(folder));
    unmarked.retain(|path| !remove_unmarked(path, is_own_folder, Some(bytes)));
}

/// Removes the temporary files that have no writer, and gives the files named `.tmpXXXXXX`.
fn sweep(folder: &Path) -> Vec<PathBuf> {
    let mut unmarked = Vec::new();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file())) {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_six_letters =
            |rest: &str| rest.len() == 6 && rest.bytes().all(|it| it.is_ascii_alphanumeric());
        if name.strip_prefix(TEMPORARY).is_some_and(is_six_letters) {
            remove_if_abandoned(&entry.path());
        } else if name.strip_prefix(".tmp").is_some_and(is_six_letters) {
            unmarked.push(entry.path());
        }
    }
    unmarked
}

fn remove_if_abandoned(path: &Path) {
    let Ok(file) = File::options().write(true).open(path) else { return };
    let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
    let is_abandoned = match file.try_lock() {
        Ok(()) => true,
        Err(fs::TryLockError::WouldBlock) => false,
        Err(fs::TryLockError::Error(_)) => age().is_some_and(|age| age > ABANDONED_AFTER),
    };
    if is_abandoned {
        let _ = fs::remove_file(path);
    }
}

/// Version 0.1 left files named `.tmpXXXXXX`, as a person or another program may too. So it takes
/// two of three signs: a folder of ours, a name that nobody would type, and content that is the
/// start of what is being written.
fn remove_unmarked(path: &Path, is_own_folder: bool, writing: Option<&[u8]>) -> bool {
    static TYPED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\.tmp(?:[A-Z]?[a-z]{4,}[0-9]*|[A-Z]+|[0-9]+)$").expect("a valid pattern")
    });
    let is_random = !TYPED.is_match(&path.to_string_lossy());
    let is_start = writing.is_some_and(|bytes| {
        super::read_file(path, bytes.len() as u64).is_ok_and(|found| bytes.starts_with(&found))
    });
    let signs = [is_own_folder, is_random, is_start].into_iter().filter(|sign| *sign).count();
    signs >= 2 && fs::remove_file(path).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{read_tree, write_new, write_whole};

    fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(".bytelab")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        folder
    }

    fn names(folder: &Path) -> Vec<String> {
        read_tree(folder, |_| false).unwrap().into_keys().collect()
    }

    #[test]
    fn a_temporary_file_goes_unless_it_is_being_written() {
        let folder = folder_with(&[(".tmp-bytelab-killed", "ha"), (".tmp-bytelab-active", "ha")]);
        let active = File::open(folder.path().join(".tmp-bytelab-active")).unwrap();
        active.lock().unwrap();
        write_whole(&folder.path().join("main.c"), b"other").unwrap();
        assert_eq!(names(folder.path()), [".tmp-bytelab-active", "main.c"]);
    }

    #[test]
    fn what_the_first_release_left_goes_and_a_users_files_stay() {
        let folder = folder_with(&[
            (".bytelab/.tmpq8Zr2K", "{\"hin"),
            (".bytelab/.tmpbackup", "mine"),
            (".tmpX7a0Qp", "int ma"),
            (".tmpB4n9Lw", "another program's"),
            (".tmpbefore", "int main;"),
            ("main.c", "edited"),
        ]);
        write_whole(&folder.path().join(".bytelab/workspace.json"), b"{}").unwrap();
        assert!(!write_new(&folder.path().join("main.c"), b"int main;").unwrap());
        let kept = [".bytelab/.tmpbackup", ".bytelab/workspace.json", ".tmpB4n9Lw", ".tmpbefore"];
        assert_eq!(names(folder.path()), [&kept[..], &["main.c"]].concat());
    }
}
