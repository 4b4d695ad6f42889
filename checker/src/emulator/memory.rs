//! Flash and RAM, and a journal with which changes to RAM can be noticed and undone.

use std::ops::Range;
use std::ptr::NonNull;

use super::register::word_at;
use super::{Fault, FaultKind};
use crate::chip::Memory;
use crate::files::Blob;
use crate::text::thousands;

/// What RAM holds at power-on: not zero, and neither a valid nor an aligned pointer.
pub const DIRT: u8 = 0xa5;
/// What flash holds beyond the image.
pub const ERASED: u8 = 0xff;

pub struct AddressSpace {
    pub layout: Memory,
    pub image: Blob,
    /// Shared with Unicorn, which writes to it whenever no hook is running.
    ram: NonNull<[u8]>,
    /// The end of the RAM that may be used.
    pub ram_ceiling: u64,
    pub page_size: u32,
    journal: Journal,
}

/// The two moments for which the journal keeps a copy.
#[derive(Clone, Copy)]
enum Moment {
    Committed,
    Candidate,
}

#[derive(Default)]
struct Journal {
    /// Offsets of the pages that have been written since power-on.
    pages: Vec<usize>,
    /// Those pages, end to end, at each [`Moment`].
    copies: [Vec<u8>; 2],
    /// Which of them differed last time, and probably will again.
    suspect: usize,
}

impl AddressSpace {
    pub fn new(layout: Memory, image: Blob, page_size: u32) -> Self {
        let ram = NonNull::from(vec![DIRT; layout.ram.length as usize].leak());
        Self {
            layout,
            image,
            ram,
            ram_ceiling: layout.ram.end(),
            page_size,
            journal: Journal::default(),
        }
    }

    /// For Unicorn, which must not outlive this.
    pub fn ram_pointer(&self) -> *mut u8 {
        self.ram.as_ptr().cast()
    }

    fn ram(&self) -> &[u8] {
        // SAFETY: the allocation lives as long as `self`, and the core stands still while we run.
        unsafe { self.ram.as_ref() }
    }

    fn ram_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `ram`.
        unsafe { self.ram.as_mut() }
    }

    pub fn power_on(&mut self) {
        self.ram_mut().fill(DIRT);
        self.ram_ceiling = self.layout.ram.end();
        self.journal = Journal::default();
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
        let erased = self.in_flash(address).then_some(u32::from_le_bytes([ERASED; 4]));
        word_at(self.bytes_from(address), 0).or(erased)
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
        self.note_write(address);
        self.ram_mut()[range].copy_from_slice(bytes);
        Ok(())
    }

    /// Whether the page can be written without [`Self::note_write`] being called first.
    pub fn is_writable(&self, address: u32) -> bool {
        self.journal.pages.contains(&self.page_of(address))
    }

    pub fn note_write(&mut self, address: u32) {
        if !self.is_writable(address) {
            let page = self.page_of(address);
            self.with_journal(|journal, ram, size| {
                journal.pages.push(page);
                for copy in &mut journal.copies {
                    copy.extend_from_slice(&ram[page..page + size]);
                }
            });
        }
    }

    pub fn save_candidate(&mut self) {
        self.with_journal(|journal, ram, size| {
            let copies = journal.copies[Moment::Candidate as usize].chunks_exact_mut(size);
            for (copy, &page) in copies.zip(&journal.pages) {
                copy.copy_from_slice(&ram[page..page + size]);
            }
        });
    }

    pub fn equals_candidate(&mut self) -> bool {
        let (Journal { pages, copies, suspect }, size) = (&self.journal, self.page_size as usize);
        let differing = (*suspect..pages.len()).chain(0..*suspect).find(|&index| {
            let copy = &copies[Moment::Candidate as usize][index * size..][..size];
            *copy != self.ram()[pages[index]..][..size]
        });
        self.journal.suspect = differing.unwrap_or(0);
        differing.is_none()
    }

    pub fn commit_candidate(&mut self) {
        self.journal.copies.swap(0, 1);
    }

    pub fn restore_committed(&mut self) {
        self.with_journal(|journal, ram, size| {
            let copies = journal.copies[Moment::Committed as usize].chunks_exact(size);
            for (copy, &page) in copies.zip(&journal.pages) {
                ram[page..page + size].copy_from_slice(copy);
            }
        });
    }

    fn page_of(&self, address: u32) -> usize {
        (u64::from(address & !(self.page_size - 1)) - self.layout.ram.origin) as usize
    }

    fn with_journal(&mut self, work: impl FnOnce(&mut Journal, &mut [u8], usize)) {
        let (mut journal, size) = (std::mem::take(&mut self.journal), self.page_size as usize);
        work(&mut journal, self.ram_mut(), size);
        self.journal = journal;
    }
}

impl Drop for AddressSpace {
    fn drop(&mut self) {
        // SAFETY: `new` leaked exactly this allocation, whose capacity is its length.
        drop(unsafe { Box::from_raw(self.ram.as_ptr()) });
    }
}
