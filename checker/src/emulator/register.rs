//! Helpers for modelling a peripheral's registers.

use super::{Fault, FaultKind};

/// The result of reading or writing a register.
pub type Access<T = ()> = Result<T, Refusal>;

pub enum Refusal {
    /// The model has no such register.
    Unmodelled,
    Fault(Box<Fault>),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl Refusal {
    /// The fault for an access to `address`, which lies in `block` if that has a name.
    pub fn at(self, address: u32, block: Option<&str>) -> Fault {
        match self {
            Self::Fault(fault) => *fault,
            Self::Unmodelled => {
                let register = block.map_or("register".into(), |name| format!("{name} register"));
                FaultKind::UnmodelledRegister.because(format!(
                    "The firmware used the {register} at {address:#010x} \
                     in a way that the emulator does not model."
                ))
            }
        }
    }
}

/// Refuses an access with a fault.
pub fn refuse<T>(kind: FaultKind, message: impl Into<String>) -> Access<T> {
    Err(kind.because(message).into())
}

/// Bits `high` down to `low` of `value`, as a data sheet writes them.
pub const fn field(value: u32, high: u32, low: u32) -> u32 {
    (value >> low) & (u32::MAX >> (31 - (high - low)))
}

pub const fn bit(value: u32, position: u32) -> bool {
    (value >> position) & 1 != 0
}

/// A word with only the bit at `position` set, if `on`.
pub const fn flag(on: bool, position: u32) -> u32 {
    (on as u32) << position
}

/// Which of a row of registers, `stride` bytes apart from `first`, `offset` is in.
pub const fn nth(offset: u32, first: u32, stride: u32) -> usize {
    ((offset - first) / stride) as usize
}

/// The little-endian word at `offset`.
pub fn word_at(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}
