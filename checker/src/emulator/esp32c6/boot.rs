//! What the boot ROM does with the start of flash.

use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::isa::{Isa, RiscV};
use crate::emulator::memory::AddressSpace;
use crate::emulator::register::word_at;
use crate::emulator::{Fault, FaultKind};

const DIRECT_BOOT_MAGIC: u32 = 0xaedb_041d;
const IMAGE_MAGIC: u8 = 0xe9;
const CHIP_ID: u32 = 13;
const HEADER_BYTES: usize = 24;
const MOST_SEGMENTS: u8 = 16;
const CHECKSUM_SEED: u8 = 0xef;
/// From here up, RAM holds the ROM's own stack and variables.
const ROM_RAM: u32 = 0x4087_c610;
const ROM_STACK_POINTER: u32 = 0x4087_e5c0;
/// Where in the ROM the firmware would return to.
pub const ROM_RETURN_ADDRESS: u32 = 0x4002_0000;

pub fn recognises(image: &[u8]) -> bool {
    let is_ram_image =
        image.first() == Some(&IMAGE_MAGIC) && image.get(12) == Some(&(CHIP_ID as u8));
    is_ram_image || word_at(image, 0) == Some(DIRECT_BOOT_MAGIC)
}

/// Gets the firmware ready to run, and gives its entry point.
pub fn load(cpu: &mut Cpu, memory: &mut AddressSpace) -> Result<u32, Fault> {
    cpu.set(RiscV::SP, ROM_STACK_POINTER);
    cpu.set(RiscV::x(1), ROM_RETURN_ADDRESS);
    let (image, flash) = (memory.image.clone(), memory.layout.flash.origin as u32);
    let [first, second] = [flash, flash + 4].map(|at| memory.word(at).unwrap_or_default());
    if [first, second] == [DIRECT_BOOT_MAGIC; 2] {
        Ok(flash + 8)
    } else if image.bytes().first() == Some(&IMAGE_MAGIC) {
        load_into_ram(image.bytes(), memory).map_err(|problem| {
            FaultKind::Boot.because(format!("The ROM refuses the image: {problem}."))
        })
    } else {
        Err(FaultKind::Boot.because(format!(
            "The ROM finds an invalid header: flash starts with {first:#010x} {second:#010x}, \
             and not with {DIRECT_BOOT_MAGIC:#010x} twice or with the byte {IMAGE_MAGIC:#04x}."
        )))
    }
}

fn load_into_ram(image: &[u8], memory: &mut AddressSpace) -> Result<u32, String> {
    let cut_short = || "it ends before its last segment and checksum do".to_string();
    let word = |offset: usize| word_at(image, offset).ok_or_else(cut_short);
    let (entry, chip) = (word(4)?, word(12)? & 0xffff);
    if chip != CHIP_ID {
        return Err(format!("its chip id is {chip}, and the ESP32-C6's is {CHIP_ID}"));
    }
    if image[1] > MOST_SEGMENTS {
        return Err(format!("it has {} segments, and the most is {MOST_SEGMENTS}", image[1]));
    }
    let (mut offset, mut computed) = (HEADER_BYTES, CHECKSUM_SEED);
    for _ in 0..image[1] {
        let (address, length) = (word(offset)?, word(offset + 4)?);
        let data = image[offset + 8..].get(..length as usize).ok_or_else(cut_short)?;
        if address % 4 != 0 || length % 4 != 0 {
            return Err(format!("its segment at {address:#010x} is not made of whole words"));
        }
        if address.saturating_add(length) > ROM_RAM || memory.write(address, data).is_err() {
            return Err(format!("its segment at {address:#010x} is not within the free RAM"));
        }
        computed = data.iter().fold(computed, |sum, byte| sum ^ byte);
        offset += 8 + data.len();
    }
    let stored = *image.get(offset | 15).ok_or_else(cut_short)?;
    if stored != computed {
        return Err(format!(
            "its checksum is stored as {stored:#04x} but computed as {computed:#04x}"
        ));
    }
    if !memory.in_ram(entry) {
        return Err(format!("its entry point, {entry:#010x}, is not in RAM"));
    }
    Ok(entry)
}
