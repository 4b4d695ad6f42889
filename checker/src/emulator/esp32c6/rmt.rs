//! RMT: the two channels that send a list of pulses from their own memory.

use crate::emulator::FaultKind;
use crate::emulator::memory::DIRTY_WORD;
use crate::emulator::register::{Access, Refusal, bit, field, flag, nth, refuse};
use crate::emulator::time::{Picos, duration};
use crate::emulator::world::Obstacle;

const CH0_CONF0: u32 = 0x10;
const CH1_CONF0: u32 = 0x14;
const INT_RAW: u32 = 0x38;
const INT_ST: u32 = 0x3c;
const INT_ENA: u32 = 0x40;
const INT_CLR: u32 = 0x44;
const SYS_CONF: u32 = 0x68;
const MEMORY: u32 = 0x400;
const MEMORY_END: u32 = MEMORY + 4 * WORDS as u32;

const BLOCK_WORDS: usize = 48;
const WORDS: usize = 4 * BLOCK_WORDS;
const DIRECT_ACCESS: u32 = 0;
const TX_START: u32 = 0;
const REWIND: u32 = 1;
const REPEAT: u32 = 3;
const IDLE_LEVEL: u32 = 5;
const IDLE_DRIVEN: u32 = 6;
const CARRIER: u32 = 21;
const APPLY: u32 = 24;
/// The bits of CONF0 that act once and read back as 0.
const TRIGGERS: u32 = 0x0180_0007;
const SIGNAL_CHANNEL0: u32 = 71;

/// What a channel sends.
pub struct Train {
    /// The channel's number in the GPIO matrix.
    pub signal: u32,
    /// Each level and how long it lasts.
    pub pulses: Vec<(bool, Picos)>,
    pub idle_level: bool,
    /// The pulses are chopped up by the carrier meant for infrared.
    pub modulated: bool,
}

#[derive(Clone, PartialEq)]
struct Channel {
    /// What was written to CONF0, and what was last applied.
    written: u32,
    active: u32,
    /// The next word to send, counted from the channel's first.
    position: usize,
    /// When its last list ends, until that is acknowledged.
    done_at: Option<Picos>,
}

#[derive(Clone, PartialEq)]
pub struct Rmt {
    channels: [Channel; 2],
    system: u32,
    interrupts_enabled: u32,
    memory: [u32; WORDS],
}

impl Default for Rmt {
    fn default() -> Self {
        let channel =
            Channel { written: 0x0071_0200, active: 0x0071_0200, position: 0, done_at: None };
        let memory = [DIRTY_WORD; WORDS];
        Self {
            channels: [channel.clone(), channel],
            system: 0x0500_0010,
            interrupts_enabled: 0,
            memory,
        }
    }
}

impl Rmt {
    pub fn next_event(&self, now: Picos) -> Option<Picos> {
        self.channels.iter().filter_map(|channel| channel.done_at).filter(|&at| at > now).min()
    }

    fn word(&mut self, offset: u32) -> Access<&mut u32> {
        if !bit(self.system, DIRECT_ACCESS) {
            let message = "RMT's pulse memory was used without direct access (bit 0 of SYS_CONF).";
            return refuse(FaultKind::PeripheralMisuse, message);
        }
        Ok(&mut self.memory[nth(offset, MEMORY, 4)])
    }

    /// Why no channel will finish.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let why = "The firmware waits for RMT to finish, but has not started it.";
        let is_idle = self.channels.iter().all(|channel| channel.done_at.is_none());
        is_idle.then_some((FaultKind::PeripheralMisuse, why))
    }

    pub fn read(&mut self, offset: u32, now: Picos) -> Access<u32> {
        Ok(match offset {
            CH0_CONF0 | CH1_CONF0 => self.channels[nth(offset, CH0_CONF0, 4)].written,
            INT_RAW | INT_ST => {
                let done = |channel: &Channel| channel.done_at.is_some_and(|at| at <= now);
                let raw = flag(done(&self.channels[0]), 0) | flag(done(&self.channels[1]), 1);
                if offset == INT_ST { raw & self.interrupts_enabled } else { raw }
            }
            INT_ENA => self.interrupts_enabled,
            SYS_CONF => self.system,
            MEMORY..MEMORY_END => *self.word(offset)?,
            _ => return Err(Refusal::Unmodelled),
        })
    }

    /// Gives the pulses, if the write starts a channel.
    pub fn write(&mut self, offset: u32, value: u32, hz: u64, now: Picos) -> Access<Option<Train>> {
        match offset {
            CH0_CONF0 | CH1_CONF0 => {
                let number = nth(offset, CH0_CONF0, 4);
                let channel = &mut self.channels[number];
                channel.written = value & !TRIGGERS;
                if bit(value, APPLY) {
                    channel.active = channel.written;
                }
                if bit(value, REWIND) {
                    channel.position = 0;
                }
                if bit(value, TX_START) {
                    return self.start(number, hz, now).map(Some);
                }
            }
            INT_CLR => {
                for (number, channel) in (0..).zip(&mut self.channels) {
                    channel.done_at.take_if(|at| *at <= now && bit(value, number));
                }
            }
            INT_ENA => self.interrupts_enabled = value,
            SYS_CONF => self.system = value,
            MEMORY..MEMORY_END => *self.word(offset)? = value,
            _ => return Err(Refusal::Unmodelled),
        }
        Ok(None)
    }

    fn start(&mut self, number: usize, hz: u64, now: Picos) -> Access<Train> {
        let channel = &mut self.channels[number];
        let settings = channel.active;
        if hz == 0 {
            return refuse(
                FaultKind::Unclocked,
                "RMT was started while its clock source was off in PCR.",
            );
        }
        if bit(settings, REPEAT) {
            return Err(Refusal::Unmodelled);
        }
        let divisor = Some(field(settings, 15, 8)).filter(|&divisor| divisor != 0).unwrap_or(256);
        let own = self.memory[number * BLOCK_WORDS..]
            .iter()
            .take(field(settings, 18, 16) as usize * BLOCK_WORDS);
        let mut pulses = Vec::new();
        for half in own.skip(channel.position).flat_map(|word| [word & 0xffff, word >> 16]) {
            let (level, ticks) = (bit(half, 15), field(half, 14, 0));
            if ticks == 0 {
                channel.position += pulses.len() / 2 + 1;
                channel.done_at =
                    Some(now + pulses.iter().map(|&(_, length)| length).sum::<Picos>());
                return Ok(Train {
                    signal: SIGNAL_CHANNEL0 + number as u32,
                    pulses,
                    idle_level: if bit(settings, IDLE_DRIVEN) {
                        bit(settings, IDLE_LEVEL)
                    } else {
                        level
                    },
                    modulated: bit(settings, CARRIER),
                });
            }
            pulses.push((level, duration((ticks * divisor).into(), hz)));
        }
        let message =
            "RMT ran off the end of its memory: its list has no zero word, or was not rewound.";
        refuse(FaultKind::PeripheralMisuse, message)
    }
}
