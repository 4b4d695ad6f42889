//! How much one submission may hold. Past a limit that submission is refused and the rest go on.

use std::cell::Cell;
use std::io;

/// Files and folders, those inside its archives included.
pub const ENTRIES: usize = 50_000;
/// Those in its archives' ignored folders, which have to be listed to get past them.
pub const IGNORED_ENTRIES: usize = 1_000_000;
/// Archives inside one another, not counting the download itself.
pub const ARCHIVE_DEPTH: usize = 4;
/// Folders inside one another.
pub const FOLDER_DEPTH: usize = 40;
/// One path, in bytes.
pub const PATH_BYTES: usize = 1024;
/// The zips inside its archives and the contents of its tarballs, together.
pub const ARCHIVE_BYTES: u64 = 256 << 20;
/// The contents of its tarballs' ignored folders.
pub const IGNORED_BYTES: u64 = 2 << 30;
/// One graded file. A larger one fails its own exercise only.
pub const FILE_BYTES: u64 = crate::submission::workspace::LARGEST_FILE;
/// Every file that could be graded, together.
pub const KEPT_BYTES: u64 = 8 << 20;
/// The least that each of those counts for, as even a tiny file can be slow to unpack.
pub const LEAST_FILE_BYTES: u64 = 2 << 10;

/// How much more may be unpacked.
pub struct Budget {
    pub wanted: Allowance,
    pub ignored: Allowance,
}

/// Bytes that are left, or `None` once more were asked for.
pub struct Allowance(Cell<Option<u64>>);

impl Default for Budget {
    fn default() -> Self {
        let allowance = |bytes| Allowance(Cell::new(Some(bytes)));
        Self { wanted: allowance(ARCHIVE_BYTES), ignored: allowance(IGNORED_BYTES) }
    }
}

impl Budget {
    /// For a whole download of this size. With one person in it, it can be a bomb too.
    pub fn of_download(size: u64) -> Self {
        let budget = Self::default();
        budget.wanted.add(IGNORED_BYTES.saturating_add(size.saturating_mul(100)));
        budget.ignored.add(size.saturating_mul(100));
        budget
    }

    /// Makes room for an archive that took `stored` bytes to hand in. Honest work unpacks to a few
    /// times its size, and a bomb to a thousand times.
    pub fn grow(&self, stored: u64) {
        let stored = stored.min(IGNORED_BYTES);
        self.wanted.add(8 * stored);
        self.ignored.add(20 * stored);
    }
}

impl Allowance {
    fn add(&self, bytes: u64) {
        self.0.set(self.0.get().map(|left| left.saturating_add(bytes)));
    }

    pub fn spend(&self, bytes: u64) -> io::Result<()> {
        self.0.set(self.0.get().and_then(|left| left.checked_sub(bytes)));
        if self.is_spent() { Err(io::Error::other("it unpacks to too much")) } else { Ok(()) }
    }

    pub fn is_spent(&self) -> bool {
        self.0.get().is_none()
    }
}
