//! What the system opens in order to start a program.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use object::read::elf::{FileHeader, ProgramHeader};
use object::{Endianness, ReadCache, elf};

use crate::toolchain::trusted;

/// Without it the loader finds no library outside its built-in folders.
pub const LOADER_CACHE: &str = "/etc/ld.so.cache";

/// The interpreter on a script's `#!` line, or `None` if the file is no script.
pub fn interpreter(path: &Path) -> Option<PathBuf> {
    let mut start = Vec::new();
    File::open(path).ok()?.take(256).read_to_end(&mut start).ok()?;
    let line = String::from_utf8_lossy(start.strip_prefix(b"#!")?).into_owned();
    line.split_whitespace().next().map(PathBuf::from)
}

/// The dynamic loader that an ELF program names.
pub fn loader(program: &Path) -> Option<PathBuf> {
    fn named<Header: FileHeader<Endian = Endianness>>(data: &ReadCache<File>) -> Option<PathBuf> {
        let header = Header::parse(data).ok()?;
        let endian = header.endian().ok()?;
        let segments = header.program_headers(endian, data).ok()?;
        let name = segments.iter().find_map(|segment| segment.interpreter(endian, data).ok()?)?;
        Some(String::from_utf8_lossy(name).into_owned().into())
    }
    let data = ReadCache::new(File::open(program).ok()?);
    named::<elf::FileHeader64<_>>(&data).or_else(|| named::<elf::FileHeader32<_>>(&data))
}

/// The loader and shared libraries of a program, as its loader finds them in a clean environment.
pub fn libraries(program: &Path) -> Vec<PathBuf> {
    let Some(loader) = loader(program) else { return Vec::new() };
    let listing = trusted(&loader).arg("--list").arg(program).env_clear().output();
    let listing = listing.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&listing)
        .lines()
        .filter_map(|line| line.split_once(" => ")?.1.rsplit_once(" (0x"))
        .map(|(path, _)| PathBuf::from(path))
        .chain([loader])
        .collect()
}
