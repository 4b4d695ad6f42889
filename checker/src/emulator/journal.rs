//! Copies of the pages of RAM that have been written, with which changes are noticed and undone.

use std::ops::Range;

const PAGE_SIZE: usize = super::cpu::PAGE_SIZE as usize;

#[derive(Default)]
pub struct Journal {
    pages: Vec<Page>,
    /// The page that differed last time, and probably will again.
    suspect: usize,
}

/// A page that has been written since power-on, as it was at two moments.
struct Page {
    place: Range<usize>,
    committed: Vec<u8>,
    candidate: Vec<u8>,
}

impl Journal {
    /// Whether RAM can be written at `offset` without [`Self::note_write`] being called first.
    pub fn covers(&self, offset: usize) -> bool {
        self.pages.iter().any(|page| page.place.contains(&offset))
    }

    /// Takes in the pages of `range` before they are written.
    pub fn note_write(&mut self, ram: &[u8], range: Range<usize>) {
        for start in (range.start - range.start % PAGE_SIZE..range.end).step_by(PAGE_SIZE) {
            if !self.covers(start) {
                let place = start..ram.len().min(start + PAGE_SIZE);
                let bytes = &ram[place.clone()];
                self.pages.push(Page { place, committed: bytes.into(), candidate: bytes.into() });
            }
        }
    }

    pub fn save_candidate(&mut self, ram: &[u8]) {
        for page in &mut self.pages {
            page.candidate.copy_from_slice(&ram[page.place.clone()]);
        }
    }

    pub fn equals_candidate(&mut self, ram: &[u8]) -> bool {
        let differing = (self.suspect..self.pages.len()).chain(0..self.suspect).find(|&index| {
            let page = &self.pages[index];
            page.candidate != ram[page.place.clone()]
        });
        self.suspect = differing.unwrap_or(0);
        differing.is_none()
    }

    pub fn commit_candidate(&mut self) {
        for page in &mut self.pages {
            std::mem::swap(&mut page.committed, &mut page.candidate);
        }
    }

    pub fn restore_committed(&self, ram: &mut [u8]) {
        for page in &self.pages {
            ram[page.place.clone()].copy_from_slice(&page.committed);
        }
    }

    /// Wipes out all that was ever written.
    pub fn fill_written(self, ram: &mut [u8], byte: u8) {
        for page in self.pages {
            ram[page.place].fill(byte);
        }
    }
}
