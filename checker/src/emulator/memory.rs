//! Flash and RAM.

use std::ops::Range;
use std::ptr::NonNull;

use super::cpu::PAGE_SIZE;
use super::journal::Journal;
use super::{Fault, FaultKind};
use crate::chip::{ERASED, Memory, Region};
use crate::files::Blob;
use crate::text::thousands;

/// What RAM holds at power-on: not zero, and neither a valid nor an aligned pointer.
pub const DIRT: u8 = 0xa5;
pub const DIRTY_WORD: u32 = u32::from_le_bytes([DIRT; 4]);

pub struct AddressSpace {
    pub layout: Memory,
    pub image: Blob,
    /// RAM and then the pages of the image. Unicorn writes to it whenever no hook is running.
    shared: NonNull<[u8]>,
    /// The end of the RAM that may be used.
    pub ram_ceiling: u64,
    journal: Journal,
}

impl AddressSpace {
    pub fn new(layout: Memory, image: Blob) -> Self {
        let stored = &image.bytes()[..image.bytes().len().min(layout.flash.length as usize)];
        let ram_end = layout.ram.length as usize;
        let mut shared = vec![ERASED; ram_end + stored.len().next_multiple_of(PAGE_SIZE as usize)];
        shared[..ram_end].fill(DIRT);
        shared[ram_end..][..stored.len()].copy_from_slice(stored);
        let shared = NonNull::from(Box::leak(shared.into_boxed_slice()));
        Self { layout, image, shared, ram_ceiling: layout.ram.end(), journal: Journal::default() }
    }

    /// Where Unicorn is to see the shared bytes, and the bytes, which it must not outlive. They are
    /// one region because it searches afresh whenever an access is in another than the last.
    pub fn shared(&self) -> (Region, *mut u8) {
        let region = Region { origin: self.layout.ram.origin, length: self.shared.len() as u64 };
        (region, self.shared.as_ptr().cast())
    }

    /// How far into the shared bytes an address of RAM or of the image lies.
    pub fn shared_offset(&self, address: u32) -> u64 {
        let Memory { flash, ram } = self.layout;
        match self.in_ram(address) {
            true => u64::from(address) - ram.origin,
            false => u64::from(address) - flash.origin + ram.length,
        }
    }

    fn ram(&self) -> &[u8] {
        // SAFETY: the allocation lives as long as `self`, and the core stands still while we run.
        unsafe { &self.shared.as_ref()[..self.layout.ram.length as usize] }
    }

    /// The journal, and the RAM that it is about.
    pub fn journal(&mut self) -> (&mut Journal, &mut [u8]) {
        // SAFETY: as for `ram`.
        (&mut self.journal, unsafe { &mut self.shared.as_mut()[..self.layout.ram.length as usize] })
    }

    pub fn power_on(&mut self) {
        let (journal, ram) = self.journal();
        std::mem::take(journal).fill_written(ram, DIRT);
        self.ram_ceiling = self.layout.ram.end();
    }

    pub fn in_ram(&self, address: u32) -> bool {
        self.layout.ram.contains(address.into())
    }

    pub fn in_flash(&self, address: u32) -> bool {
        self.layout.flash.contains(address.into())
    }

    /// The bytes from `address` to the end of RAM or of the image.
    pub fn bytes_from(&self, address: u32) -> &[u8] {
        let (bytes, region) = match self.in_ram(address) {
            true => (self.ram(), self.layout.ram),
            false => (self.image.bytes(), self.layout.flash),
        };
        let offset = u64::from(address).checked_sub(region.origin);
        offset.and_then(|offset| bytes.get(offset as usize..)).unwrap_or_default()
    }

    /// A word of RAM or flash.
    pub fn word(&self, address: u32) -> Option<u32> {
        (self.in_ram(address) || self.in_flash(address)).then(|| self.instruction_at(address))
    }

    /// The four bytes at `address`, which hold an instruction of either length.
    pub fn instruction_at(&self, address: u32) -> u32 {
        let mut word = [ERASED; 4];
        word.iter_mut().zip(self.bytes_from(address)).for_each(|(to, from)| *to = *from);
        u32::from_le_bytes(word)
    }

    /// Fails unless `length` bytes from `address` are RAM that may be used.
    pub fn check_ram(&self, address: u32, length: usize) -> Result<Range<usize>, Fault> {
        let ram = self.layout.ram;
        if !ram.holds(address.into(), length as u64) {
            let message = format!("The firmware wrote to {address:#010x}, which is not in RAM.");
            return Err(FaultKind::BadAddress.because(message));
        }
        if u64::from(address) + length as u64 > self.ram_ceiling {
            return Err(FaultKind::RamLimit.because(format!(
                "The firmware used RAM at {address:#010x}, beyond the first {} bytes \
                 that it is allowed.",
                thousands(self.ram_ceiling - ram.origin)
            )));
        }
        let offset = (u64::from(address) - ram.origin) as usize;
        Ok(offset..offset + length)
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Fault> {
        let range = self.check_ram(address, bytes.len())?;
        let (journal, ram) = self.journal();
        journal.note_write(ram, range.clone());
        ram[range].copy_from_slice(bytes);
        Ok(())
    }
}

impl Drop for AddressSpace {
    fn drop(&mut self) {
        // SAFETY: `new` leaked exactly this allocation.
        drop(unsafe { Box::from_raw(self.shared.as_ptr()) });
    }
}
