//! Writing files so that a crash leaves none half-written.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::{Files, leftovers};

/// Writes each file whole, below `folder`.
pub fn write_all(folder: &Path, files: &Files) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    files.iter().try_for_each(|(name, blob)| write_whole(&folder.join(name), blob.bytes()))
}

/// Replaces `path` whole or not at all, making its folder first.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    staged(path, bytes)?.persist(path)?;
    Ok(())
}

/// Writes `path` unless something is there already, and says whether it did.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    if path.symlink_metadata().is_ok() {
        leftovers::before_writing(&std::path::absolute(path)?, bytes);
        return Ok(false);
    }
    match staged(path, bytes)?.persist_noclobber(path) {
        // Another process was quicker.
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        persisted => Ok(persisted.map(|_| true)?),
    }
}

fn staged(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    leftovers::before_writing(&path, bytes);
    let mut temporary = tempfile::Builder::new();
    // The umask trims this, as it does for any other new file.
    temporary.prefix(leftovers::TEMPORARY).permissions(fs::Permissions::from_mode(0o666));
    loop {
        let mut file = temporary.tempfile_in(folder)?;
        // Until it is locked, another process may take it for a leftover.
        let _ = file.as_file().lock();
        if file.path().try_exists()? {
            file.write_all(bytes)?;
            return Ok(file);
        }
    }
}
