//! Visiting what a folder, a zip or a tarball holds, without extracting it or following a link.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use super::archive;
use super::limits::Budget;
use crate::files::{self, Blob};

/// Something that holds files.
#[derive(Debug, Clone)]
pub enum Source {
    Folder(PathBuf),
    Archive(PathBuf),
    InMemory(Blob),
    /// One file that is no archive.
    File(PathBuf),
}

/// One thing in a [`Source`].
pub enum Item<'a> {
    Folder,
    File(Content<'a>),
    /// A link or a device. This text and the next complete "it ...".
    Special(&'static str),
    Unreadable(String),
}

impl Item<'_> {
    /// Why it cannot be used.
    pub fn flaw(&self) -> Option<&str> {
        match self {
            Self::Special(why) => Some(why),
            Self::Unreadable(why) => Some(why),
            Self::Folder | Self::File(_) => None,
        }
    }
}

/// A file's bytes, not yet read.
pub enum Content<'a> {
    OnDisk(&'a Path),
    /// It is said to have `size` bytes, which take `stored` bytes in its archive.
    Packed {
        size: u64,
        stored: u64,
        open: Opener<'a>,
    },
}

pub type Opener<'a> = Box<dyn FnOnce() -> io::Result<Box<dyn Read + 'a>> + 'a>;

impl Content<'_> {
    pub fn size(&self) -> u64 {
        match self {
            Self::OnDisk(path) => path.symlink_metadata().map_or(0, |it| it.len()),
            Self::Packed { size, .. } => *size,
        }
    }

    /// The room that it takes where it is.
    pub fn stored(&self) -> u64 {
        if let Self::Packed { stored, .. } = self { *stored } else { self.size() }
    }

    /// The bytes, or `None` if there are more than `limit`.
    pub fn read(self, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let size = self.size();
        if size > limit {
            return Ok(None);
        }
        let bytes = match self {
            Self::OnDisk(path) => files::read_at_most(open_plain(path)?, size, size),
            Self::Packed { open, .. } => files::read_at_most(open()?, size, size),
        };
        match bytes {
            Ok(bytes) if bytes.len() as u64 == size => Ok(Some(bytes)),
            Err(error) if error.kind() != io::ErrorKind::FileTooLarge => Err(error),
            _ => Err(io::Error::other("it does not have the size that it is said to have")),
        }
    }

    /// Visits every item of the archive that this is.
    pub fn walk(self, budget: &Budget, visit: &mut Visitor) -> io::Result<()> {
        match self {
            Self::OnDisk(path) => {
                archive::walk(&mut BufReader::new(open_plain(path)?), budget, visit)
            }
            Self::Packed { size, open, .. } => {
                archive::walk_inner(&mut open()?, size, budget, visit)
            }
        }
    }
}

/// What a visitor wants next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// Nothing in this folder is wanted. An archive lists its contents all the same.
    SkipFolder,
    Stop,
}

/// Is given each item with its path, split into names.
pub type Visitor<'v> = dyn FnMut(&[String], Item) -> Flow + 'v;

pub const LINK: &str = "is a link, and links are never followed";
pub const SPECIAL: &str = "is not an ordinary file";

impl Source {
    /// The folder or the archive at `path`.
    pub fn at(path: &Path) -> io::Result<Self> {
        match path.metadata()?.file_type() {
            kind if kind.is_dir() => Ok(Self::Folder(path.into())),
            kind if kind.is_file() => Ok(Self::Archive(path.into())),
            _ => Err(io::Error::other("it is neither a folder nor a file")),
        }
    }

    /// Visits every item, in no fixed order.
    pub fn walk(&self, visit: &mut Visitor) -> io::Result<()> {
        match self {
            Self::Folder(path) => folder(path, &mut Vec::new(), visit).map(drop),
            Self::Archive(path) => {
                let file = File::open(path)?;
                let budget = Budget::of_download(file.metadata()?.len());
                archive::walk(&mut BufReader::new(file), &budget, visit)
            }
            Self::InMemory(blob) => {
                let budget = Budget::of_download(blob.bytes().len() as u64);
                archive::walk(&mut Cursor::new(blob.bytes()), &budget, visit)
            }
            Self::File(path) => {
                let name = lossless(path.file_name().unwrap_or_default().as_bytes());
                visit(&[name], Item::File(Content::OnDisk(&path.canonicalize()?)));
                Ok(())
            }
        }
    }
}

fn folder(on_disk: &Path, path: &mut Vec<String>, visit: &mut Visitor) -> io::Result<Flow> {
    for entry in fs::read_dir(on_disk)? {
        let entry = entry?;
        let (kind, on_disk) = (entry.file_type()?, entry.path());
        path.push(lossless(entry.file_name().as_bytes()));
        let flow = if kind.is_dir() {
            match visit(path, Item::Folder) {
                Flow::Continue => {
                    let depth = path.len();
                    folder(&on_disk, path, visit).unwrap_or_else(|error| {
                        path.truncate(depth);
                        visit(path, Item::Unreadable(format!("cannot be read: {error}")))
                    })
                }
                flow => flow,
            }
        } else if kind.is_file() {
            visit(path, Item::File(Content::OnDisk(&on_disk)))
        } else {
            visit(path, Item::Special(if kind.is_symlink() { LINK } else { SPECIAL }))
        };
        path.pop();
        if flow == Flow::Stop {
            return Ok(flow);
        }
    }
    Ok(Flow::Continue)
}

/// The flags hold even if the file became a link or a pipe after it was listed.
fn open_plain(path: &Path) -> io::Result<File> {
    File::options().read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(path)
}

/// Spells out bytes that are not UTF-8, so that two people's folders never get one name.
pub fn lossless(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
