//! UF2, the format that a Pico's boot ROM takes over USB.

use super::elf::word;
use super::{FirmwareError, Image};
use crate::chip::Chip;

const BLOCK: usize = 512;
const HEADER: usize = 32;
/// The only payload size that the RP2040's ROM accepts.
const PAGE: usize = 256;
/// That ROM erases a sector for every 16 blocks, so an image has to start on one (erratum E14).
const SECTOR: u64 = 4096;
const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
const NOT_FOR_FLASH: u32 = 1;
const FAMILY_PRESENT: u32 = 0x2000;

/// The number by which a UF2 file says that it is for `chip`.
pub fn uf2_family(chip: Chip) -> u32 {
    match chip {
        Chip::Rp2040 => 0xe48b_ff56,
        Chip::Esp32c6 => 0x540d_df62,
    }
}

impl Image {
    /// The image as a UF2 file for `chip`.
    pub fn to_uf2(&self, chip: Chip) -> Vec<u8> {
        self.clone().starting_at(self.origin / SECTOR * SECTOR, 0).to_uf2_family(uf2_family(chip))
    }

    /// The image as a UF2 file for a chip of any family.
    pub fn to_uf2_family(&self, family: u32) -> Vec<u8> {
        let image = self.clone().starting_at(self.origin / PAGE as u64 * PAGE as u64, 0);
        let total = image.bytes.len().div_ceil(PAGE);
        let mut file = Vec::with_capacity(total * BLOCK);
        for (number, page) in image.bytes.chunks(PAGE).enumerate() {
            let address = (image.origin + (number * PAGE) as u64) as u32;
            let fields =
                [FAMILY_PRESENT, address, PAGE as u32, number as u32, total as u32, family];
            file.extend(MAGIC_START.iter().chain(&fields).flat_map(|field| field.to_le_bytes()));
            file.extend(page);
            file.resize((number + 1) * BLOCK - size_of::<u32>(), 0);
            file.extend(MAGIC_END.to_le_bytes());
        }
        file
    }

    /// Reads a UF2 file.
    pub fn from_uf2(file: &[u8]) -> Result<Self, FirmwareError> {
        let bad = |reason| FirmwareError::BadImage { format: "UF2", reason };
        let mut chunks = Vec::new();
        for (number, block) in file.chunks(BLOCK).enumerate() {
            let field = |index: usize| word(block, index * 4).unwrap_or(0);
            if [field(0), field(1)] != MAGIC_START || word(block, BLOCK - 4) != Some(MAGIC_END) {
                return Err(bad(format!("block {number} is damaged or cut short")));
            }
            let (flags, address, length, total) = (field(2), field(3), field(4), field(6));
            if total as usize > file.len() / BLOCK {
                return Err(bad(format!("it has {} of its {total} blocks", file.len() / BLOCK)));
            }
            let payload = block[HEADER..BLOCK - 4].get(..length as usize);
            let payload =
                payload.ok_or_else(|| bad(format!("block {number} claims too many bytes")))?;
            if flags & NOT_FOR_FLASH == 0 {
                chunks.push((address.into(), payload));
            }
        }
        Self::gather("UF2", chunks)
    }

    /// The family that a UF2 file says it is for, to compare with [`uf2_family`].
    pub fn family_of_uf2(file: &[u8]) -> Option<u32> {
        word(file, 28).filter(|_| word(file, 8).is_some_and(|flags| flags & FAMILY_PRESENT != 0))
    }
}
