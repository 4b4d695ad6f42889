//! Why a file cannot be read, or cannot become an image.

use crate::text::thousands;

/// Each message is one line, and reads well after the file's name and a colon.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FirmwareError {
    #[error("it is {looks_like}, not an ELF file; give the file that the linker wrote")]
    NotElf { looks_like: &'static str },
    #[error("it is a 64-bit ELF file, and only 32-bit Arm and RISC-V firmware can be read")]
    SixtyFourBit,
    #[error("it is a big-endian ELF file, and only little-endian firmware can be read")]
    BigEndian,
    #[error("it is for another processor (ELF machine {machine}), not 32-bit Arm or RISC-V")]
    OtherMachine { machine: u16 },
    #[error(
        "it is truncated: it has {} bytes and needs at least {}; link or copy it again",
        thousands(*.has), thousands(*.needs)
    )]
    Truncated { has: u64, needs: u64 },
    #[error("it is damaged ({reason}); link or copy it again")]
    Damaged { reason: String },
    #[error("it is stripped of its {lacks}; give the file as the linker wrote it, without -s")]
    Stripped { lacks: &'static str },
    #[error(
        "it keeps no relocations, so references cannot be followed; link with --emit-relocs \
         (-Wl,--emit-relocs through a C compiler, -C link-arg=--emit-relocs through rustc)"
    )]
    NoRelocations,
    #[error("it is an object whose sections have no addresses yet; link it first")]
    NotLinked,
    #[error("it has no bytes to store; check ENTRY and KEEP in the linker script")]
    NothingStored,
    #[error(
        "section {section} is stored at {address:#010x}..{end:#010x}, outside flash \
         ({flash_origin:#010x}..{flash_end:#010x}); {PLACEMENT_ADVICE}"
    )]
    OutsideFlash { section: String, address: u64, end: u64, flash_origin: u64, flash_end: u64 },
    #[error(
        "section {section} is stored at {address:#010x}, far from the rest, so the image would \
         span {} bytes; {PLACEMENT_ADVICE}", thousands(*.span)
    )]
    AbsurdSpan { section: String, address: u64, span: u64 },
    #[error("sections {first} and {second} are both stored at {address:#010x}")]
    Overlap { first: String, second: String, address: u64 },
    #[error("it is not a usable {format} file: {reason}")]
    BadImage { format: &'static str, reason: String },
}

const PLACEMENT_ADVICE: &str = "in the linker script, place it `> FLASH` if it is constant, \
    `> RAM AT> FLASH` if it changes, or mark it `(NOLOAD)` if it needs no initial bytes";

impl From<object::Error> for FirmwareError {
    fn from(error: object::Error) -> Self {
        Self::Damaged { reason: error.to_string() }
    }
}
