//! What the boot ROM does, and what boot2 expects to find after itself.

use std::ops::Range;

use crc::{CRC_32_MPEG_2, Crc};
use unicorn_engine::RegisterARM;

use crate::chip::ERASED;
use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::memory::AddressSpace;
use crate::emulator::register::word_at;
use crate::emulator::{Fault, FaultKind};

/// Where the ROM copies the first bytes of flash to.
pub const BOOT2: Range<u32> = 0x2004_1f00..0x2004_2000;
/// The bytes that the checksum covers. It follows them.
const CODE_BYTES: usize = 252;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_MPEG_2);
const ROM_STACK_POINTER: u32 = BOOT2.start - 0x20;

pub fn recognises(image: &[u8]) -> bool {
    word_at(image, CODE_BYTES)
        .is_some_and(|stored| stored == CHECKSUM.checksum(&image[..CODE_BYTES]))
}

/// Copies boot2 to RAM if its checksum is right, and gives its address.
pub fn start_boot2(cpu: &mut Cpu, memory: &mut AddressSpace) -> Result<u32, Fault> {
    let mut boot2 = [ERASED; CODE_BYTES + 4];
    boot2.iter_mut().zip(memory.image.bytes()).for_each(|(to, from)| *to = *from);
    let stored = word_at(&boot2, CODE_BYTES).unwrap_or_default();
    let computed = CHECKSUM.checksum(&boot2[..CODE_BYTES]);
    if stored != computed {
        return Err(FaultKind::Boot.because(format!(
            "The ROM refuses the first 256 bytes of flash as boot2: the CRC stored at their end \
             is {stored:#010x}, but the one computed from them is {computed:#010x}."
        )));
    }
    memory.write(BOOT2.start, &boot2)?;
    cpu.set(RegisterARM::SP, ROM_STACK_POINTER);
    cpu.set(RegisterARM::LR, 0);
    Ok(BOOT2.start)
}

/// Checks the two words that boot2 is about to start the firmware with.
pub fn check_vector_table(table: u32, memory: &AddressSpace) -> Result<(), Fault> {
    if !memory.in_flash(table) {
        return Ok(());
    }
    let [sp, reset] = [table, table + 4].map(|at| memory.word(at).unwrap_or_default());
    let ram = memory.layout.ram;
    let problem = if !memory.in_ram(sp.wrapping_sub(1)) {
        format!(
            "a first stack pointer of {sp:#010x}, outside RAM ({:#010x} to {:#010x})",
            ram.origin,
            ram.end()
        )
    } else if sp % 4 != 0 {
        format!("a first stack pointer of {sp:#010x}, which is not a multiple of 4")
    } else if !memory.in_flash(reset) || memory.bytes_from(reset).is_empty() {
        format!("a reset vector of {reset:#010x}, which is not in the image")
    } else if reset & 1 == 0 {
        format!("a reset vector of {reset:#010x}, which lacks the Thumb bit")
    } else {
        return Ok(());
    };
    Err(FaultKind::Boot.because(format!(
        "Where the vector table should be, at {table:#010x}, boot2 finds {problem}."
    )))
}
