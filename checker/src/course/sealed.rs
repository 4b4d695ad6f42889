//! Solutions packed into one compressed file, which no submission can make a compiler include.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::files::{Blob, Files};

/// Its name, beside `course.yaml`.
pub const FILE: &str = "solutions.tar.gz";

pub fn pack(files: &Files) -> io::Result<Blob> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, blob) in files {
        let mut header = tar::Header::new_gnu();
        header.set_mode(0o644);
        header.set_size(blob.bytes().len() as u64);
        archive.append_data(&mut header, path, blob.bytes())?;
    }
    archive.into_inner()?.finish().map(Blob::new)
}

pub(super) fn unpack(packed: impl Read) -> io::Result<Files> {
    let mut archive = tar::Archive::new(GzDecoder::new(packed));
    let file = |entry: io::Result<tar::Entry<_>>| {
        let (mut entry, mut bytes) = (entry?, Vec::new());
        entry.read_to_end(&mut bytes)?;
        Ok((entry.path()?.to_string_lossy().into_owned(), Blob::new(bytes)))
    };
    archive.entries()?.map(file).collect()
}
