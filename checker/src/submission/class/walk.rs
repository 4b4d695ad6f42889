//! Visiting what a folder, a zip or a tarball holds, without extracting it or following a link.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use zip::unstable::read::ZipIterable;

use crate::files::{self, Blob};

/// The kinds of archive that can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Packing {
    Zip,
    Tar,
    TarGz,
}

impl Packing {
    /// By content, because people rename archives and browsers unpack the outer layer of some.
    fn of(reader: &mut (impl Read + Seek)) -> io::Result<Self> {
        let mut start = Vec::new();
        reader.by_ref().take(262).read_to_end(&mut start)?;
        reader.rewind()?;
        match start.as_slice() {
            [b'P', b'K', 3 | 5 | 7, ..] => Ok(Self::Zip),
            [0x1f, 0x8b, ..] => Ok(Self::TarGz),
            _ if start.get(257..) == Some(b"ustar") => Ok(Self::Tar),
            _ => Err(io::Error::other("it is not a zip, a tar or a tar.gz")),
        }
    }
}

/// Something that holds files.
#[derive(Debug, Clone)]
pub enum Source {
    Folder(PathBuf),
    Archive(PathBuf),
    InMemory(Blob),
}

/// One thing in a [`Source`].
pub enum Item<'a> {
    Folder,
    File(Content<'a>),
    /// A link, a device or something unreadable; the text completes "it ...".
    Unusable(String),
}

/// A file's bytes, not yet read.
pub struct Content<'a>(Box<dyn FnOnce() -> io::Result<Opened<'a>> + 'a>);

/// The size that a file is said to have, and its bytes.
type Opened<'a> = (u64, Box<dyn Read + 'a>);

impl Content<'_> {
    /// The bytes, or `None` if there are more than `limit`.
    pub fn read(self, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let (stated, reader) = (self.0)()?;

        match files::read_at_most(reader, stated, limit) {
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(None),
            read => read.map(Some),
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

const LINK: &str = "is a link, and links are never followed";
const SPECIAL: &str = "is not an ordinary file";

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
        self.walk_within(u64::MAX, visit).map(drop)
    }

    /// As [`Self::walk`], and says how many bytes a tarball unpacked to. At `limit` it stops.
    pub fn walk_within(&self, limit: u64, visit: &mut Visitor) -> io::Result<u64> {
        match self {
            Self::Folder(path) => folder(path, &mut Vec::new(), visit).map(|_| 0),
            Self::Archive(path) => archive(|| Ok(BufReader::new(File::open(path)?)), limit, visit),
            Self::InMemory(blob) => archive(|| Ok(Cursor::new(blob.bytes())), limit, visit),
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
                        visit(path, Item::Unusable(format!("cannot be read: {error}")))
                    })
                }
                flow => flow,
            }
        } else if kind.is_file() {
            visit(path, Item::File(Content(Box::new(|| open_plain(&on_disk)))))
        } else {
            visit(path, Item::Unusable(if kind.is_symlink() { LINK } else { SPECIAL }.into()))
        };
        path.pop();
        if flow == Flow::Stop {
            return Ok(flow);
        }
    }
    Ok(Flow::Continue)
}

/// The flags hold even if the file became a link or a pipe after it was listed.
fn open_plain<'a>(path: &Path) -> io::Result<Opened<'a>> {
    let file =
        File::options().read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(path)?;
    Ok((file.metadata()?.len(), Box::new(file)))
}

fn archive<R: Read + Seek>(
    open: impl Fn() -> io::Result<R>,
    limit: u64,
    visit: &mut Visitor,
) -> io::Result<u64> {
    let mut reader = open()?;
    match Packing::of(&mut reader)? {
        Packing::Zip => zip(reader, open()?, visit).map(|()| 0),
        Packing::Tar => tar(reader, limit, visit),
        Packing::TarGz => tar(MultiGzDecoder::new(reader), limit, visit),
    }
}

/// Streams the directory, because an index by name would keep one of two entries with one name.
fn zip<R: Read + Seek>(directory: R, mut bodies: R, visit: &mut Visitor) -> io::Result<()> {
    let mut archive = ZipIterable::try_new(directory, Default::default())?;
    for entry in archive.files()? {
        let entry = entry?;
        let path = split(&entry.name()?);
        let item = if entry.is_dir() {
            Item::Folder
        } else if entry.is_symlink() {
            Item::Unusable(LINK.into())
        } else if entry.encrypted() {
            Item::Unusable("is protected by a password".into())
        } else {
            let bodies = &mut bodies;
            Item::File(Content(Box::new(move || {
                let size = entry.size();
                Ok((size, Box::new(entry.with_reader(bodies, Default::default())?)))
            })))
        };
        if !path.is_empty() && visit(&path, item) == Flow::Stop {
            break;
        }
    }
    Ok(())
}

fn tar(reader: impl Read, limit: u64, visit: &mut Visitor) -> io::Result<u64> {
    let mut archive = tar::Archive::new(reader.take(limit));
    let outcome = tar_entries(&mut archive, visit);
    let unpacked = limit - archive.into_inner().limit();
    if unpacked == limit { Ok(limit) } else { outcome.map(|()| unpacked) }
}

fn tar_entries(archive: &mut tar::Archive<impl Read>, visit: &mut Visitor) -> io::Result<()> {
    for entry in archive.entries()? {
        let entry = entry?;
        let path = split(&lossless(&entry.path_bytes()));
        let item = match entry.header().entry_type() {
            kind if kind.is_pax_global_extensions() => continue,
            kind if kind.is_dir() => Item::Folder,
            kind if kind.is_symlink() || kind.is_hard_link() => Item::Unusable(LINK.into()),
            kind if kind.is_file() => {
                Item::File(Content(Box::new(move || Ok((entry.size(), Box::new(entry))))))
            }
            _ => Item::Unusable(SPECIAL.into()),
        };
        if !path.is_empty() && visit(&path, item) == Flow::Stop {
            break;
        }
    }
    Ok(())
}

/// Windows tools write backslashes. A `..` is kept as a name, for the visitor to refuse.
fn split(path: &str) -> Vec<String> {
    path.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).map(String::from).collect()
}

/// Spells out bytes that are not UTF-8, so that two people's folders never get one name.
fn lossless(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
