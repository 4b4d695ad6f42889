//! The words that every module shares for talking about a microcontroller.

use serde::{Deserialize, Serialize};

/// What flash holds where nothing has been written.
pub const ERASED: u8 = 0xff;

/// A chip that the emulator models and the flashing tools know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chip {
    Rp2040,
    Esp32c6,
}

/// A range of addresses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub origin: u64,
    pub length: u64,
}

impl Region {
    /// The first address past the region.
    pub fn end(self) -> u64 {
        self.origin.saturating_add(self.length)
    }

    pub fn contains(self, address: u64) -> bool {
        (self.origin..self.end()).contains(&address)
    }

    /// Whether all `length` bytes from `address` lie inside.
    pub fn holds(self, address: u64, length: u64) -> bool {
        address >= self.origin && address.saturating_add(length) <= self.end()
    }
}

/// Where a chip's memories really are, whatever a linker script claims.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Memory {
    pub flash: Region,
    pub ram: Region,
}
