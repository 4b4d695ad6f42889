//! Reading files, with a bound on those that could be of any size.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::{Blob, Files};
use crate::text::size;

/// All that `source` has. More than `limit` bytes is an error of the kind `FileTooLarge`. The
/// `stated` size is not trusted, but a source that admits to being too large is not read at all.
pub fn read_at_most(source: impl Read, stated: u64, limit: u64) -> io::Result<Vec<u8>> {
    within(stated, limit)?;
    let mut bytes = Vec::with_capacity(stated as usize);
    source.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    within(bytes.len() as u64, limit).map(|()| bytes)
}

/// [`read_at_most`] of a file.
pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    read_at_most(&file, file.metadata()?.len(), limit)
}

fn within(length: u64, limit: u64) -> io::Result<()> {
    if length <= limit {
        return Ok(());
    }
    Err(io::Error::new(ErrorKind::FileTooLarge, format!("it is larger than {}", size(limit))))
}

/// The files below `folder`, without any file or folder whose name `is_litter`.
pub fn read_tree(folder: &Path, is_litter: impl Fn(&str) -> bool) -> io::Result<Files> {
    let mut files = Files::new();
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).max_open(2).into_iter();
    let is_litter =
        |path: &Path| is_litter(&path.file_name().unwrap_or_default().to_string_lossy());
    for entry in walk.filter_entry(|entry| !is_litter(entry.path())) {
        let entry = match entry {
            // An editor's lock file can be a link to nothing, which fails before it is filtered.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_litter) => continue,
            // walkdir's own words leave the cause out.
            Err(error) => {
                let cause = error.io_error().map(|cause| format!(": {cause}")).unwrap_or_default();
                let kind = error.io_error().map_or(ErrorKind::Other, io::Error::kind);
                return Err(io::Error::new(kind, format!("{error}{cause}")));
            }
            Ok(entry) => entry,
        };
        if let (true, Ok(name)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
            let name = name.to_string_lossy().into_owned();
            let named = |error: io::Error| io::Error::new(error.kind(), format!("{name}: {error}"));
            let bytes = fs::read(entry.path()).map_err(named)?;
            files.insert(name, Blob::new(bytes));
        }
    }
    Ok(files)
}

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
}
