//! Straight runs of instructions, decoded once, so that one hook for each run can check them all.

use std::collections::{HashMap, HashSet};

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

impl Block {
    fn is_in_ram(&self) -> bool {
        !self.bytes.is_empty()
    }

    /// For a block in RAM, whether that holds the same bytes and may still be used.
    #[cold]
    fn is_still_in(&self, memory: &AddressSpace) -> bool {
        memory.check_ram(self.address, self.bytes.len()).is_ok()
            && memory.bytes_from(self.address).starts_with(&self.bytes)
    }

    /// Unicorn ends a block at the end of its page, so the counts are small.
    fn outline(&self, index: usize) -> Outline {
        let Exit { role, stack, .. } = self.exit;
        Outline {
            address: self.address,
            size: self.size as u16,
            instructions: self.instructions as u16,
            index: index as u32,
            dips: self.dip.bytes != 0,
            eventful: !matches!(role, Role::Plain | Role::Conditional) || stack.is_some(),
            in_ram: self.is_in_ram(),
        }
    }
}

/// What is needed of a block each time that it runs, in few enough bytes to be found quickly.
#[derive(Clone, Copy, Default)]
pub struct Outline {
    address: u32,
    size: u16,
    pub instructions: u16,
    pub index: u32,
    pub dips: bool,
    /// It ends with more than a branch: a call, a return, a spin or a new stack pointer.
    pub eventful: bool,
    in_ram: bool,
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

/// So many outlines are kept at hand: one for each place in 8 KiB of code.
const RECENT: usize = 4096;

pub struct Blocks {
    all: Vec<Block>,
    by_address: HashMap<u32, usize>,
    recent: Box<[Outline]>,
    /// The instructions that have a hook of their own.
    hooked: HashSet<u32>,
}

impl Default for Blocks {
    fn default() -> Self {
        Self {
            all: vec![Block::default()],
            by_address: HashMap::new(),
            // No block starts at an odd address.
            recent: vec![Outline { address: 1, ..Outline::default() }; RECENT].into(),
            hooked: HashSet::new(),
        }
    }
}

impl Blocks {
    pub fn get(&self, index: usize) -> &Block {
        &self.all[index]
    }

    /// The block, if it is at hand and still the same.
    #[inline]
    pub fn recent(&self, address: u32, size: u32, memory: &AddressSpace) -> Option<Outline> {
        let outline = self.recent[address as usize / 2 % RECENT];
        let found = outline.address == address && u32::from(outline.size) == size;
        let unchanged = || !outline.in_ram || self.all[outline.index as usize].is_still_in(memory);
        (found && unchanged()).then_some(outline)
    }

    /// Whether other code was at `address` when that last ran.
    fn was_rewritten(&self, address: u32, memory: &AddressSpace) -> bool {
        let block = self.by_address.get(&address).map(|&index| &self.all[index]);
        block.is_some_and(|block| block.is_in_ram() && !block.is_still_in(memory))
    }

    /// Decodes the block unless that has been done, and puts it at hand.
    /// Also says whether it [was rewritten](Self::was_rewritten).
    pub fn fetch<I: Isa>(
        &mut self,
        address: u32,
        size: u32,
        memory: &AddressSpace,
    ) -> (Outline, bool) {
        let rewritten = self.was_rewritten(address, memory);
        let index = *self.by_address.entry(address).or_insert(self.all.len());
        match self.all.get_mut(index) {
            Some(block) if block.size == size && !rewritten => {}
            Some(block) => *block = decode::<I>(address, size, memory),
            None => self.all.push(decode::<I>(address, size, memory)),
        }
        let outline = self.all[index].outline(index);
        self.recent[address as usize / 2 % RECENT] = outline;
        (outline, rewritten)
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
