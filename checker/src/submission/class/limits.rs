//! How much one submission may hold. Past a limit that submission is refused and the rest go on.

/// Files and folders, those inside its archives included.
pub const ENTRIES: usize = 50_000;
/// Archives inside one another, not counting the download itself.
pub const ARCHIVE_DEPTH: usize = 4;
/// Folders inside one another.
pub const FOLDER_DEPTH: usize = 40;
/// One path, in bytes.
pub const PATH_BYTES: usize = 1024;
/// Its archives and the contents of its tarballs, together.
pub const ARCHIVE_BYTES: u64 = 256 << 20;
/// One graded file. A larger one fails its own exercise only.
pub const FILE_BYTES: u64 = crate::submission::workspace::LARGEST_FILE;
/// Every file that could be graded, together.
pub const KEPT_BYTES: u64 = 8 << 20;
