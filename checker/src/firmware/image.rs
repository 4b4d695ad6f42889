//! The bytes that go into flash, flat or as Intel HEX.

use ihex::Record;

use super::{Firmware, FirmwareError, Section};
use crate::chip::{ERASED, Region};

/// A wider hole than this is the distance between two memories, not padding.
const WIDEST_HOLE: u64 = 16 << 20;
/// More than the flash of any microcontroller.
const LARGEST_IMAGE: u64 = 128 << 20;
const HEX_RECORD_BYTES: u64 = 16;

/// Consecutive bytes and the address of the first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Image {
    pub origin: u64,
    pub bytes: Vec<u8>,
}

impl Firmware {
    /// The contents of `flash` from its very start, which every stored section must lie in.
    pub fn flash_image(&self, flash: Region) -> Result<Image, FirmwareError> {
        self.check_stored_in(flash)?;
        Ok(Image::join(&self.chunks()?).starting_at(flash.origin, ERASED))
    }

    /// Fails, naming the section, unless all that is stored lies in `flash`.
    pub fn check_stored_in(&self, flash: Region) -> Result<(), FirmwareError> {
        match self.stored()?.iter().find(|section| !flash.holds(section.load_address, section.size))
        {
            None => Ok(()),
            Some(section) => Err(FirmwareError::OutsideFlash {
                section: section.name.clone(),
                address: section.load_address,
                end: section.load_address + section.size,
                flash_origin: flash.origin,
                flash_end: flash.end(),
            }),
        }
    }

    /// What `objcopy -O binary` writes: from the lowest load address, with zeros between sections.
    pub fn image(&self) -> Result<Image, FirmwareError> {
        let chunks = self.chunks()?;
        match outlier(&chunks) {
            None => Ok(Image::join(&chunks)),
            Some(at) => Err(FirmwareError::AbsurdSpan {
                section: self.stored()?[at].name.clone(),
                address: chunks[at].0,
                span: span(&chunks),
            }),
        }
    }

    /// Intel HEX of the stored sections, however far apart, with the entry point.
    pub fn to_hex(&self) -> Result<String, FirmwareError> {
        let header = super::elf::Tables::parse(self.elf.bytes())?.header;
        let entry = header.e_entry.get(object::LittleEndian);
        Ok(hex(&self.chunks()?, Some(entry).filter(|&entry| entry != 0)))
    }

    /// Sections and not segments, since a segment may also hold the ELF's own headers.
    fn stored(&self) -> Result<Vec<&Section>, FirmwareError> {
        if self.relocatable {
            return Err(FirmwareError::NotLinked);
        }
        let mut stored: Vec<_> = self.sections.iter().filter(|s| s.stored && s.size > 0).collect();
        stored.sort_by_key(|section| section.load_address);
        if stored.is_empty() { Err(FirmwareError::NothingStored) } else { Ok(stored) }
    }

    fn chunks(&self) -> Result<Vec<Chunk<'_>>, FirmwareError> {
        let stored = self.stored()?;
        if let Some(pair) =
            stored.windows(2).find(|p| p[0].load_address + p[0].size > p[1].load_address)
        {
            let (first, second) = (pair[0].name.clone(), pair[1].name.clone());
            return Err(FirmwareError::Overlap { first, second, address: pair[1].load_address });
        }
        Ok(stored.iter().map(|section| (section.load_address, self.contents(section))).collect())
    }
}

/// Bytes at an address.
pub(super) type Chunk<'a> = (u64, &'a [u8]);

impl Image {
    /// The image as Intel HEX.
    pub fn to_hex(&self) -> String {
        hex(&[(self.origin, &self.bytes)], None)
    }

    /// Reads an Intel HEX file.
    pub fn from_hex(file: &[u8]) -> Result<Self, FirmwareError> {
        const FORMAT: &str = "Intel HEX";
        let bad = |reason| FirmwareError::BadImage { format: FORMAT, reason };
        let mut base = 0;
        let mut records = Vec::new();
        for (index, line) in
            crate::text::decode(file).split(['\n', '\r']).map(str::trim).enumerate()
        {
            if line.is_empty() {
                continue;
            }
            let record = Record::from_record_string(line);
            match record.map_err(|error| bad(format!("line {}: {error}", index + 1)))? {
                Record::Data { offset, value } => records.push((base + u64::from(offset), value)),
                Record::ExtendedLinearAddress(upper) => base = u64::from(upper) << 16,
                Record::ExtendedSegmentAddress(segment) => base = u64::from(segment) << 4,
                Record::EndOfFile => {
                    return Self::gather(
                        FORMAT,
                        records.iter().map(|(at, v)| (*at, &v[..])).collect(),
                    );
                }
                _ => {}
            }
        }
        Err(bad("it is cut short, with no end-of-file record".into()))
    }

    /// The image of the chunks that a file in `format` holds.
    pub(super) fn gather(
        format: &'static str,
        mut chunks: Vec<Chunk>,
    ) -> Result<Self, FirmwareError> {
        chunks.retain(|chunk| !chunk.1.is_empty());
        chunks.sort_by_key(|chunk| chunk.0);
        let reason = match outlier(&chunks) {
            Some(at) => format!("its bytes at {:#010x} are far from the rest", chunks[at].0),
            None if chunks.is_empty() => "it holds no bytes".into(),
            None => return Ok(Self::join(&chunks)),
        };
        Err(FirmwareError::BadImage { format, reason })
    }

    /// `chunks` are in order, and there is at least one.
    fn join(chunks: &[Chunk]) -> Self {
        let origin = chunks[0].0;
        let mut bytes = vec![0; span(chunks) as usize];
        for (address, data) in chunks {
            bytes[(address - origin) as usize..][..data.len()].copy_from_slice(data);
        }
        Self { origin, bytes }
    }

    /// The same image, padded in front so that it starts at `origin`.
    pub(super) fn starting_at(mut self, origin: u64, padding: u8) -> Self {
        self.bytes.splice(..0, std::iter::repeat_n(padding, (self.origin - origin) as usize));
        Self { origin, bytes: self.bytes }
    }
}

fn end(chunk: &Chunk) -> u64 {
    chunk.0 + chunk.1.len() as u64
}

fn span(chunks: &[Chunk]) -> u64 {
    chunks.iter().map(end).max().unwrap_or(0) - chunks.first().map_or(0, |chunk| chunk.0)
}

/// If the chunks span an absurd range, the one beside the widest hole on its lighter side.
fn outlier(chunks: &[Chunk]) -> Option<usize> {
    let holes = (1..chunks.len()).map(|at| (chunks[at].0.saturating_sub(end(&chunks[at - 1])), at));
    let (_, after) =
        holes.max().filter(|hole| hole.0 > WIDEST_HOLE || span(chunks) > LARGEST_IMAGE)?;
    // The side with more sections is the program; a lone section may well outweigh it.
    Some(if after * 2 < chunks.len() && is_lighter(&chunks[..after], &chunks[after..]) {
        after - 1
    } else {
        after
    })
}

fn is_lighter(these: &[Chunk], those: &[Chunk]) -> bool {
    let weight = |chunks: &[Chunk]| chunks.iter().map(|chunk| chunk.1.len()).sum::<usize>();
    weight(these) < weight(those)
}

fn hex(chunks: &[Chunk], entry: Option<u32>) -> String {
    let mut records = Vec::new();
    let mut upper = 0;
    for &(mut address, mut data) in chunks {
        while !data.is_empty() {
            if address >> 16 != upper {
                upper = address >> 16;
                records.push(Record::ExtendedLinearAddress(upper as u16));
            }
            let room = HEX_RECORD_BYTES.min(0x1_0000 - (address & 0xffff));
            let (value, rest) = data.split_at(data.len().min(room as usize));
            records.push(Record::Data { offset: address as u16, value: value.to_vec() });
            (address, data) = (address + room, rest);
        }
    }
    records.extend(entry.map(Record::StartLinearAddress));
    records.push(Record::EndOfFile);
    // Only a record of more than 255 bytes has no text.
    records.iter().flat_map(Record::to_record_string).map(|line| line + "\r\n").collect()
}
