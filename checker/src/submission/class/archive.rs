//! Visiting what a zip or a tarball holds, within a budget.

use std::cell::Cell;
use std::io::{self, Cursor, ErrorKind, Read, Seek};

use flate2::CrcReader;
use zip::read::ZipFileEntry;
use zip::unstable::read::ZipIterable;
use zip::{CompressionMethod, HasZipMetadata};

use super::limits::{self, Budget};
use super::packing::{self, Checked, Packing};
use super::walk::{Content, Flow, Item, LINK, Opener, SPECIAL, Visitor, lossless};

/// A larger zip inside another archive waits in a file that has no name.
const IN_MEMORY_BYTES: usize = 64 << 20;
/// What may stand before one entry of a tarball, or after the last.
const HEADER_BYTES: u64 = 1 << 20;

pub trait Seekable: Read + Seek {}
impl<R: Read + Seek> Seekable for R {}

/// An archive that is a file of its own.
pub fn walk(reader: &mut dyn Seekable, budget: &Budget, visit: &mut Visitor) -> io::Result<()> {
    let (packing, _) = Packing::of(reader)?;
    reader.rewind()?;
    match packing {
        Packing::Zip => zip(reader, visit),
        _ => tar(packing.decoder(reader)?, budget, visit),
    }
}

/// An archive of `size` bytes inside another.
pub fn walk_inner(
    reader: &mut dyn Read,
    size: u64,
    budget: &Budget,
    visit: &mut Visitor,
) -> io::Result<()> {
    let (packing, start) = Packing::of(reader)?;
    // One byte more, so that the outer archive sees the end and tests its checksum.
    let mut whole = Cursor::new(start).chain(reader).take(size.saturating_add(1));
    if packing != Packing::Zip {
        budget.ignored.spend(size)?;
        return tar(packing.decoder(whole)?, budget, visit);
    }
    budget.wanted.spend(size)?;
    let mut copy = tempfile::spooled_tempfile(IN_MEMORY_BYTES);
    io::copy(&mut whole, &mut copy)?;
    zip(&mut copy, visit)
}

/// Streams the directory, because an index by name would keep one of two entries with one name.
fn zip(reader: &mut dyn Seekable, visit: &mut Visitor) -> io::Result<()> {
    let mut archive = ZipIterable::try_new(reader, Default::default())?;
    let entries = archive.files()?;
    while let Some(entry) = entries.next() {
        let entry = entry?;
        let path = split(&entry.name()?);
        let item = if entry.is_dir() {
            Item::Folder
        } else if entry.is_symlink() {
            Item::Special(LINK)
        } else if entry.encrypted() {
            Item::Unreadable("is protected by a password".into())
        } else {
            let (size, stored) = (entry.size(), entry.compressed_size());
            let reader = entries.reader_mut();
            Item::File(Content::Packed { size, stored, open: Box::new(|| unzip(entry, reader)) })
        };
        if !path.is_empty() && visit(&path, item) == Flow::Stop {
            break;
        }
    }
    Ok(())
}

fn unzip<'a>(
    entry: ZipFileEntry<'a>,
    reader: &'a mut impl Seekable,
) -> io::Result<Box<dyn Read + 'a>> {
    let packing = match entry.compression() {
        CompressionMethod::XZ => Some(Packing::Xz),
        CompressionMethod::ZSTD => Some(Packing::Zstd),
        CompressionMethod::LZMA if entry.size() <= limits::ARCHIVE_BYTES => None,
        _ => return Ok(Box::new(entry.with_reader(reader, Default::default())?)),
    };
    let start = entry.get_metadata().data_start(reader)?;
    reader.seek(io::SeekFrom::Start(start))?;
    let packed = reader.take(entry.compressed_size());
    let unpacked = match packing {
        Some(packing) => packing.decoder(packed)?,
        None => Box::new(packing::lzma(packed, entry.size())?),
    };
    Ok(Box::new(Checked { reader: CrcReader::new(unpacked), expected: entry.crc32() }))
}

/// Gives as many bytes as `allowed`, which counts down, and then an error.
struct Metered<'a> {
    reader: Box<dyn Read + 'a>,
    allowed: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        let left = self.allowed.get().checked_sub(length as u64);
        self.allowed.set(left.ok_or_else(|| io::Error::other("a part of it is too large"))?);
        Ok(length)
    }
}

/// Even what is ignored has to be unpacked to get past it, so it is paid for before that.
fn tar(reader: Box<dyn Read + '_>, budget: &Budget, visit: &mut Visitor) -> io::Result<()> {
    let allowed = Cell::new(HEADER_BYTES);
    let mut archive = tar::Archive::new(Metered { reader, allowed: &allowed });
    for entry in archive.entries()? {
        let mut entry = entry?;
        let (path, size) = (split(&lossless(&entry.path_bytes())), entry.size());
        let cost = size.saturating_add(HEADER_BYTES - allowed.replace(size));
        let item = match entry.header().entry_type() {
            kind if kind.is_pax_global_extensions() => None,
            kind if kind.is_dir() => Some(Item::Folder),
            kind if kind.is_symlink() || kind.is_hard_link() => Some(Item::Special(LINK)),
            kind if kind.is_file() => {
                let open: Opener = Box::new(|| Ok(Box::new(&mut entry) as Box<dyn Read>));
                Some(Item::File(Content::Packed { size, stored: size, open }))
            }
            _ => Some(Item::Special(SPECIAL)),
        };
        match item.filter(|_| !path.is_empty()).map(|item| visit(&path, item)) {
            Some(Flow::Stop) => return Ok(()),
            Some(Flow::SkipFolder) => budget.ignored.spend(cost)?,
            _ => budget.wanted.spend(cost)?,
        }
        io::copy(&mut entry, &mut io::sink())?;
        allowed.set(HEADER_BYTES);
    }
    // The checksum comes after the last entry.
    match io::copy(&mut archive.into_inner().reader.take(HEADER_BYTES), &mut io::sink()) {
        Err(error) if !is_padding(&error) => Err(error),
        _ => Ok(()),
    }
}

/// BSD tar pads a compressed stream with zeros, which a decoder takes for the start of another.
fn is_padding(error: &io::Error) -> bool {
    error.kind() == ErrorKind::InvalidInput && error.to_string().contains("header")
}

/// Windows tools write backslashes. A `..` is kept as a name, for the visitor to refuse.
fn split(path: &str) -> Vec<String> {
    path.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).map(String::from).collect()
}
