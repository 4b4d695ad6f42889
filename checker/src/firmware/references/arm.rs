//! What Arm's relocations leave unsaid. Their addends are in the instructions, which the linker
//! has overwritten, and a call within one section has no relocation at all.

use object::LittleEndian as LE;
use object::elf;
use object::read::elf::{Crel, Sym};

use super::sites::Target;
use crate::firmware::Firmware;
use crate::firmware::elf::{Tables, mapping_state, word};

/// How far before its literal a Thumb `ldr` can be.
const LITERAL_REACH: u32 = 1024;
/// How far after that `ldr` to look for the `add` of the program counter.
const ADD_REACH: u32 = 128;

/// A section's bytes, read by address.
pub struct Patched<'a> {
    bytes: &'a [u8],
    origin: u32,
    /// What the last `movw` put in each register.
    low_halves: [u32; 16],
}

impl<'a> Patched<'a> {
    pub fn new(bytes: &'a [u8], origin: u64) -> Self {
        Self { bytes, origin: origin as u32, low_halves: [0; 16] }
    }

    fn word(&self, address: u32) -> Option<u32> {
        word(self.bytes, address.checked_sub(self.origin)? as usize)
    }

    fn half(&self, address: u32) -> Option<u32> {
        let bytes = self.bytes.get(address.checked_sub(self.origin)? as usize..)?;
        Some(u16::from_le_bytes(*bytes.first_chunk()?).into())
    }

    /// In an object, the offset into the target section.
    pub fn addend(&self, relocation: &Crel) -> u32 {
        let is_word = matches!(relocation.r_type, elf::R_ARM_ABS32 | elf::R_ARM_TARGET1);
        self.word(relocation.r_offset as u32).filter(|_| is_word).unwrap_or(0)
    }

    /// In an executable, the address that the linker wrote.
    pub fn target(&mut self, relocation: &Crel) -> Option<u32> {
        let place = relocation.r_offset as u32;
        let word = self.word(place)?;
        match relocation.r_type {
            elf::R_ARM_ABS32 | elf::R_ARM_TARGET1 => Some(word),
            elf::R_ARM_REL32 => Some(word.wrapping_add(self.pc_added_to(place).unwrap_or(place))),
            elf::R_ARM_CALL | elf::R_ARM_JUMP24 => {
                Some(place.wrapping_add(8).wrapping_add(sign_extend(word << 2, 26)))
            }
            elf::R_ARM_THM_MOVW_ABS_NC | elf::R_ARM_THM_MOVT_ABS => {
                let (first, second) = (word & 0xffff, word >> 16);
                let half = (first & 0xf) << 12
                    | (first & 0x400) << 1
                    | (second & 0x7000) >> 4
                    | second & 0xff;
                let low = &mut self.low_halves[(second >> 8 & 0xf) as usize];
                if relocation.r_type == elf::R_ARM_THM_MOVT_ABS {
                    return Some(half << 16 | *low);
                }
                *low = half;
                None
            }
            _ => None,
        }
    }

    /// Position-independent code loads a literal with `ldr rN, [pc, #…]`, then does `add rN, pc`.
    fn pc_added_to(&self, literal: u32) -> Option<u32> {
        let register = (2..=LITERAL_REACH).step_by(2).find_map(|back| {
            let at = literal.checked_sub(back)?;
            let load = self.half(at).filter(|half| half & 0xf800 == 0x4800)?;
            let loads_from = (at & !3).wrapping_add(4 + (load & 0xff) * 4);
            (loads_from == literal).then_some((at, load >> 8 & 7))
        });
        let (load, register) = register?;
        let mut following = (load..load.saturating_add(ADD_REACH)).step_by(2);
        following.find(|&at| self.half(at) == Some(0x4478 | register)).map(|at| at.wrapping_add(4))
    }

    /// The length of the Thumb instruction at `at`, and where it goes if it is a `b` or a `bl`.
    fn branch(&self, at: u32) -> Option<(u32, Option<u32>)> {
        let first = self.half(at)?;
        let from_here = |offset: u32| at.wrapping_add(4).wrapping_add(offset);
        if first < 0xe800 {
            return Some((2, (first >= 0xe000).then(|| from_here(sign_extend(first << 1, 12)))));
        }
        let second = self.half(at.checked_add(2)?)?;
        if first & 0xf800 != 0xf000 || second & 0x9000 != 0x9000 {
            return Some((4, None));
        }
        let sign = first >> 10 & 1;
        let high = |bit: u32| !(second >> bit ^ sign) & 1;
        let offset = sign << 24
            | high(13) << 23
            | high(11) << 22
            | (first & 0x3ff) << 12
            | (second & 0x7ff) << 1;
        Some((4, Some(from_here(sign_extend(offset, 25)))))
    }
}

fn sign_extend(value: u32, bits: u32) -> u32 {
    ((value << (32 - bits)) as i32 >> (32 - bits)) as u32
}

/// The Thumb branches that leave their symbol. Mapping symbols tell code from literals.
pub fn branches(firmware: &Firmware, tables: &Tables) -> Vec<(u64, Target)> {
    let indices = tables.section_indices(&firmware.sections);
    let mut marks: Vec<(usize, u32, u8)> = (0..tables.symbols.len())
        .filter_map(|entry| {
            let (symbol, header) = tables.entry(entry).filter(|(s, _)| s.st_size(LE) == 0)?;
            let state = mapping_state(tables.symbols.symbol_name(LE, symbol).ok()?)?;
            Some(((*indices.get(header?)?)?, symbol.st_value(LE) & !1, state))
        })
        .collect();
    marks.sort_unstable();
    let mut sites = Vec::new();
    for (index, &(home, mut at, _)) in marks.iter().enumerate().filter(|(_, mark)| mark.2 == b't') {
        let section = &firmware.sections[home];
        let code = Patched::new(firmware.contents(section), section.address);
        let end =
            marks.get(index + 1).filter(|next| next.0 == home).map_or(u32::MAX, |next| next.1);
        while let Some((length, target)) = code.branch(at).filter(|_| at < end) {
            let position = |address: u32| section.base + u64::from(address);
            let owner = target.and_then(|target| firmware.layout.owner(position(target)));
            if let Some(owner) = owner.filter(|&o| Some(o) != firmware.layout.owner(position(at))) {
                sites.push((position(at), Target::Symbol(owner)));
            }
            at = at.saturating_add(length);
        }
    }
    sites
}
