//! The ways in which firmware fails.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that would have failed on a board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// The instruction at fault, if the firmware had started.
    pub pc: Option<u64>,
    /// Where the innermost call would have returned to, if that is known.
    pub return_address: Option<u64>,
    /// A sentence or two, with addresses but no symbol names.
    pub message: String,
}

/// The kinds of fault that an exercise can expect and the catalogue has advice for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// The ROM refuses the image, or the first stack pointer or reset vector is unusable.
    Boot,
    /// A peripheral was used while it was held in reset.
    BlockInReset,
    /// A peripheral was used while it had no clock or was switched off.
    Unclocked,
    /// The serial port is not set to 115200 baud, 8 data bits and no parity.
    WrongBaud,
    /// A signal does not reach its pin.
    PinNotRouted,
    /// A peripheral was driven in a way that loses data, such as a write to a full queue.
    PeripheralMisuse,
    /// A watchdog reset the chip.
    Watchdog,
    /// The core does not have this instruction.
    IllegalInstruction,
    /// An access was not aligned as the core requires.
    Unaligned,
    /// The stack grew into data or out of RAM.
    StackOverflow,
    /// A load, store or jump went where it cannot: null, flash for a store, or nowhere.
    BadAddress,
    /// RAM beyond the scenario's limit was used.
    RamLimit,
    /// The firmware used a part of the chip that the emulator does not model.
    UnmodelledRegister,
    /// The firmware stopped itself with a trap instruction.
    Trap,
    /// The firmware waits for a change in a register that never comes.
    EndlessWait,
    /// The firmware waits for a change on a pin, to which the emulator has nothing wired.
    UnwiredPin,
}

impl FaultKind {
    /// Every kind.
    pub const ALL: [Self; 16] = [
        Self::Boot,
        Self::BlockInReset,
        Self::Unclocked,
        Self::WrongBaud,
        Self::PinNotRouted,
        Self::PeripheralMisuse,
        Self::Watchdog,
        Self::IllegalInstruction,
        Self::Unaligned,
        Self::StackOverflow,
        Self::BadAddress,
        Self::RamLimit,
        Self::UnmodelledRegister,
        Self::Trap,
        Self::EndlessWait,
        Self::UnwiredPin,
    ];

    /// Whether the emulator lacks something, so that the firmware may well work on a board.
    pub fn needs_a_board(self) -> bool {
        matches!(self, Self::UnmodelledRegister | Self::UnwiredPin)
    }

    /// A fault of this kind whose place is not known yet.
    pub(super) fn because(self, message: impl Into<String>) -> Fault {
        Fault { kind: self, pc: None, return_address: None, message: message.into() }
    }
}
