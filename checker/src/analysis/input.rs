//! Opening anyone's ELF, and telling which board it is for.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::course::Board;
use crate::files::Blob;
use crate::firmware::{Firmware, FirmwareError};

const LARGEST_FILE_MIB: u64 = 512;
/// Enough to tell what kind of file it is.
const FIRST_BYTES: u64 = 512;

/// Why a file could not be opened as firmware.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("cannot read {}: {reason}", path.display())]
    Unreadable { path: PathBuf, reason: io::Error },
    #[error("{}: it is larger than {LARGEST_FILE_MIB} MiB, the most that is read", path.display())]
    TooLarge { path: PathBuf },
    #[error("{}: {reason}", path.display())]
    Unusable { path: PathBuf, reason: FirmwareError },
}

/// Reads the ELF at `path`. Its Swift names are still mangled.
pub fn open(path: &Path) -> Result<Firmware, InputError> {
    let bytes =
        read(path).map_err(|reason| InputError::Unreadable { path: path.into(), reason })?;
    let bytes = bytes.ok_or_else(|| InputError::TooLarge { path: path.into() })?;
    Firmware::parse(Blob::new(bytes))
        .map_err(|reason| InputError::Unusable { path: path.into(), reason })
}

/// All of an ELF, only the start of any other file, and none of an ELF that is too large.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let limit = LARGEST_FILE_MIB << 20;
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(FIRST_BYTES).read_to_end(&mut bytes)?;
    if bytes.starts_with(&object::elf::ELFMAG) {
        let length = file.metadata()?.len();
        if length > limit {
            return Ok(None);
        }
        bytes.reserve(length as usize);
        file.take(limit).read_to_end(&mut bytes)?;
    }
    Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= limit))
}

/// The board whose processor runs the firmware and whose flash and RAM it is placed in.
pub fn board_of<'a>(firmware: &Firmware, boards: &'a [Board]) -> Option<&'a Board> {
    let sections = || firmware.sections.iter().filter(|section| section.size > 0);
    boards.iter().find(|board| {
        let mut in_ram = sections().filter(|section| section.in_ram).peekable();
        firmware.architecture.runs_on(board.chip).is_ok()
            && sections().any(|s| s.stored && board.memory.flash.contains(s.load_address))
            && (in_ram.peek().is_none() || in_ram.any(|s| board.memory.ram.contains(s.address)))
    })
}
