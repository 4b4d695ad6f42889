//! Straight runs of instructions, decoded once, so that one hook for each run can check them all.

use std::collections::HashSet;

use crate::emulator::isa::{Instruction, Isa, Role, StackChange, StackEffect};
use crate::emulator::memory::AddressSpace;

/// One of Unicorn's translation blocks.
#[derive(Default)]
pub struct Block {
    pub address: u32,
    size: u32,
    pub instructions: u64,
    /// How far the stack pointer falls, up to the first instruction that computes it.
    pub dip: Dip,
    pub exit: Exit,
    /// What has to be done just before certain of its instructions.
    pub duties: Vec<(u32, Duty)>,
    /// Its bytes if it is in RAM, where they may change.
    bytes: Vec<u8>,
}

/// The lowest that the stack pointer gets, below where it was, and the instruction that does it.
#[derive(Clone, Copy, Default)]
pub struct Dip {
    pub bytes: u32,
    pub at: u32,
}

/// How a block ends.
#[derive(Clone, Copy, Default)]
pub struct Exit {
    pub role: Role,
    /// The addresses of its last instruction and of the next one.
    pub at: u32,
    pub next: u32,
    /// A new stack pointer that nothing has looked at yet.
    pub stack: Option<StackChange>,
}

#[derive(Clone, Copy)]
pub enum Duty {
    /// The instruction before this one computed the stack pointer.
    LookAtStack(StackChange, Dip),
    /// Unicorn must not execute this one.
    TakeOver(Instruction, u32),
}

pub struct Blocks {
    all: Vec<Block>,
    /// For each halfword of the image and then of RAM, the block that starts there, or 0.
    starts: Vec<u32>,
    flash: (u32, u32),
    ram: (u32, u32),
    /// The instructions that have a hook of their own.
    hooked: HashSet<u32>,
}

impl Blocks {
    pub fn new(memory: &AddressSpace) -> Self {
        let mapped = memory.image.bytes().len().next_multiple_of(memory.page_size as usize);
        let flash = (memory.layout.flash.origin as u32, mapped as u32);
        let ram = (memory.layout.ram.origin as u32, memory.layout.ram.length as u32);
        let starts = vec![0; (flash.1 + ram.1) as usize / 2];
        Self { all: vec![Block::default()], starts, flash, ram, hooked: HashSet::new() }
    }

    pub fn get(&self, index: usize) -> &Block {
        &self.all[index]
    }

    fn slot(&self, address: u32) -> usize {
        let in_flash = address.wrapping_sub(self.flash.0);
        let in_ram = || self.flash.1.wrapping_add(address.wrapping_sub(self.ram.0));
        (if in_flash < self.flash.1 { in_flash } else { in_ram() }) as usize / 2
    }

    /// The block that was decoded before, if it is still the same.
    #[inline]
    pub fn find(&self, address: u32, size: u32, memory: &AddressSpace) -> Option<usize> {
        let index = *self.starts.get(self.slot(address))? as usize;
        let block = &self.all[index];
        let unchanged =
            block.bytes.is_empty() || memory.bytes_from(address).starts_with(&block.bytes);
        (index != 0 && block.size == size && unchanged).then_some(index)
    }

    pub fn decode<I: Isa>(&mut self, address: u32, size: u32, memory: &AddressSpace) -> usize {
        let (block, slot) = (decode::<I>(address, size, memory), self.slot(address));
        let mut index = self.starts.get(slot).map_or(0, |&index| index as usize);
        if index == 0 {
            index = self.all.len();
            self.all.push(block);
        } else {
            self.all[index] = block;
        }
        if let Some(start) = self.starts.get_mut(slot) {
            *start = index as u32;
        }
        index
    }

    /// The instructions of a block that need a hook and have none. They count as hooked from now.
    pub fn claim_hooks(&mut self, index: usize) -> Vec<u32> {
        let addresses = self.all[index].duties.iter().map(|&(address, _)| address);
        addresses.filter(|&address| self.hooked.insert(address)).collect()
    }

    /// How many of a block's instructions lie at `pc` or beyond, if `pc` is in it.
    pub fn remaining<I: Isa>(&self, index: usize, pc: u32, memory: &AddressSpace) -> u64 {
        let block = &self.all[index];
        let before = instructions::<I>(block.address, block.size, memory).position(|i| i.0 == pc);
        before.map_or(0, |before| block.instructions.saturating_sub(before as u64))
    }
}

/// The address, first word and meaning of each instruction.
fn instructions<I: Isa>(
    start: u32,
    size: u32,
    memory: &AddressSpace,
) -> impl Iterator<Item = (u32, u32, Instruction)> {
    let mut address = start;
    std::iter::from_fn(move || {
        let (here, word) = (address, memory.instruction_at(address));
        let instruction = I::decode(word);
        address += instruction.length;
        (here - start < size).then_some((here, word, instruction))
    })
}

fn decode<I: Isa>(address: u32, size: u32, memory: &AddressSpace) -> Block {
    let mut block = Block { address, size, ..Block::default() };
    if memory.in_ram(address) {
        block.bytes = memory.bytes_from(address).iter().take(size as usize).copied().collect();
    }
    // How far the stack pointer is below where it was when last looked at.
    let mut depth = 0;
    let mut unseen = None;
    for (at, word, instruction) in instructions::<I>(address, size, memory) {
        block.instructions += 1;
        // RISC-V loads an address in two steps, and the first alone points nowhere.
        let completes_address = unseen == Some(StackChange::Replaced)
            && matches!(instruction.stack, StackEffect::Add(_));
        if !completes_address {
            if let Some(change) = unseen.take() {
                block.duties.push((at, Duty::LookAtStack(change, Dip { bytes: 0, at })));
                depth = 0;
            }
            match instruction.stack {
                StackEffect::None => {}
                StackEffect::Add(bytes) => depth -= bytes,
                StackEffect::Computed(change) => unseen = Some(change),
            }
            let dip = match block.duties.last_mut() {
                Some((_, Duty::LookAtStack(_, dip))) => dip,
                _ => &mut block.dip,
            };
            if depth > dip.bytes as i32 {
                *dip = Dip { bytes: depth as u32, at };
            }
        }
        let role = instruction.role;
        block.exit = Exit { role, at, next: at + instruction.length, stack: unseen };
        if matches!(role, Role::System | Role::Trap(_) | Role::Absent(_)) {
            block.duties.push((at, Duty::TakeOver(instruction, word)));
            break;
        }
    }
    block
}
