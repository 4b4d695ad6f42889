//! What the system opens in order to start a program.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use object::read::elf::{FileHeader, ProgramHeader};
use object::{Endianness, ReadCache, elf};

use crate::toolchain::trusted;

/// Without it the loader finds no library outside its built-in folders.
pub const LOADER_CACHE: &str = "/etc/ld.so.cache";

/// The interpreter on a script's `#!` line, or `None` if the file is no script.
pub fn interpreter(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut start = Vec::new();
    File::open(path)?.take(256).read_to_end(&mut start)?;
    let line = String::from_utf8_lossy(start.strip_prefix(b"#!").unwrap_or_default());
    Ok(line.split_whitespace().next().map(PathBuf::from))
}

/// The dynamic loader that an ELF program names.
pub fn loader(program: &Path) -> Option<PathBuf> {
    loader_in(File::open(program).ok()?)
}

fn loader_in(program: File) -> Option<PathBuf> {
    fn named<Header: FileHeader<Endian = Endianness>>(data: &ReadCache<File>) -> Option<PathBuf> {
        let header = Header::parse(data).ok()?;
        let endian = header.endian().ok()?;
        let segments = header.program_headers(endian, data).ok()?;
        let name = segments.iter().find_map(|segment| segment.interpreter(endian, data).ok()?)?;
        Some(String::from_utf8_lossy(name).into_owned().into())
    }
    let data = ReadCache::new(program);
    named::<elf::FileHeader64<_>>(&data).or_else(|| named::<elf::FileHeader32<_>>(&data))
}

/// The loader and shared libraries of a program, as its loader finds them in a clean environment.
pub fn libraries(program: &Path) -> io::Result<Vec<PathBuf>> {
    let Some(loader) = loader_in(File::open(program)?) else { return Ok(Vec::new()) };
    let listing = trusted(&loader).arg("--list").arg(program).env_clear().output()?;
    if !listing.status.success() {
        let said = String::from_utf8_lossy(&listing.stderr);
        return Err(io::Error::other(format!("its loader ended with {}. {said}", listing.status)));
    }
    Ok(String::from_utf8_lossy(&listing.stdout)
        .lines()
        .filter_map(|line| line.split_once(" => ")?.1.rsplit_once(" (0x"))
        .map(|(path, _)| PathBuf::from(path))
        .chain([loader])
        .collect())
}
