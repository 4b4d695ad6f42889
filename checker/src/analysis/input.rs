//! Opening anyone's ELF, and telling which board it is for.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::board::{Board, first_with_room};
use crate::files::{self, Blob};
use crate::firmware::{Firmware, FirmwareError};

/// Larger than any ELF for a microcontroller, with all its debug information.
pub const LARGEST_FILE: u64 = 512 << 20;
/// Enough to tell what else a file is, if not an ELF.
const FIRST_BYTES: u64 = 512;

/// Why a file could not be opened as firmware.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("cannot read {}: {reason}", path.display())]
    Unreadable { path: PathBuf, reason: io::Error },

    #[error("{}: {reason}", path.display())]
    Unusable { path: PathBuf, reason: FirmwareError },
}

/// Reads the ELF at `path`. Its Swift names are still mangled.
pub fn open(path: &Path) -> Result<Firmware, InputError> {
    let bytes =
        read(path).map_err(|reason| InputError::Unreadable { path: path.into(), reason })?;
    Firmware::parse(Blob::new(bytes))
        .map_err(|reason| InputError::Unusable { path: path.into(), reason })
}

/// All of an ELF, and only the start of any other file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut start) = (File::open(path)?, Vec::new());
    (&file).take(FIRST_BYTES).read_to_end(&mut start)?;
    if !start.starts_with(&object::elf::ELFMAG) {
        return Ok(start);
    }
    files::read_at_most(start.chain(&file), file.metadata()?.len(), LARGEST_FILE)
}

/// The board whose processor runs the firmware and whose flash and RAM it is placed in.
pub fn board_of<'a>(firmware: &Firmware, boards: &'a [Board]) -> Option<&'a Board> {
    let sections = || firmware.sections.iter().filter(|section| section.size > 0);
    let fitting = boards.iter().filter(|board| {
        let mut in_ram = sections().filter(|section| section.in_ram).peekable();
        firmware.architecture.runs_on(board.chip).is_ok()
            && sections().any(|s| s.stored && board.memory.flash.contains(s.load_address))
            && (in_ram.peek().is_none() || in_ram.any(|s| board.memory.ram.contains(s.address)))
    });
    first_with_room(fitting, firmware.flash_bytes())
}
