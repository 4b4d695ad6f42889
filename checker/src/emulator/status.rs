//! A register that firmware may wait on, and the words for a wait that never ends.

use super::register::bit;
use super::world::Obstacle;
use super::{Fault, FaultKind};

/// Beyond so many bits, the firmware is taken to wait on the register as a whole.
const MOST_NAMED_BITS: u32 = 4;
const UNEXPLAINED: Obstacle =
    (FaultKind::EndlessWait, "The firmware waits for something that never happens.");
const UNWIRED: Obstacle =
    (FaultKind::UnwiredPin, "The firmware waits for a pin, and nothing is wired to it.");

/// The data sheet's names for some of a register's bits.
pub type Flags = &'static [(u32, &'static str)];

#[derive(Default)]
pub struct Status {
    pub address: u32,
    /// What it reads as.
    pub word: u32,
    pub block: &'static str,
    pub name: Option<&'static str>,
    pub flags: Flags,
    /// The bits that serial input would change.
    pub input: u32,
    /// Its bits are the levels of pins.
    pub shows_pins: bool,
    /// Why bits that are clear stay so.
    pub obstacle: Option<Obstacle>,
}

/// The bits that have to change for a wait to end.
#[derive(Clone, Copy)]
pub enum Awaited {
    Any(u32),
    All(u32),
}

/// The positions of the bits that are set.
pub fn bits_of(mask: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).filter(move |&position| bit(mask, position))
}

impl Status {
    pub fn named(self, name: &'static str, flags: Flags) -> Self {
        Self { name: Some(name), flags, ..self }
    }

    pub fn fault(&self, awaited: Awaited) -> Fault {
        let (bits, joint) = match awaited {
            Awaited::Any(bits) => (bits, " or "),
            Awaited::All(bits) => (bits, " and "),
        };
        let (kind, why) = match self.obstacle {
            _ if self.shows_pins => UNWIRED,
            Some(obstacle) if bits & !self.word != 0 => obstacle,
            _ => UNEXPLAINED,
        };
        let Self { address, word, block, .. } = self;
        let register = match self.name {
            Some(name) => format!("{block} {name} ({address:#010x})"),
            None => format!("the {block} register at {address:#010x}"),
        };
        let change = if bits.count_ones() > MOST_NAMED_BITS {
            format!("it to change from {word:#010x}")
        } else {
            let changes: Vec<String> = bits_of(bits).map(|at| self.change_of(at)).collect();
            changes.join(joint)
        };
        kind.because(format!("{why} It reads {register} for ever, waiting for {change}."))
    }

    fn change_of(&self, position: u32) -> String {
        let name = self.flags.iter().find(|flag| flag.0 == position);
        let name = name.map(|(_, name)| format!(" ({name})")).unwrap_or_default();
        format!("bit {position}{name} to become {}", u8::from(!bit(self.word, position)))
    }
}
