//! Trying an image in the emulator before a real board gets it.

use std::time::Duration;

use crate::chip::{Chip, Memory};
use crate::emulator::{EmulatorError, End, Event, Fault, Scenario, Session};
use crate::files::Blob;

/// Longer than the slowest watchdog takes to fire.
const TRIAL_MS: u64 = 4000;
/// Half of the smallest receive queue, the Pico's.
const SIP: usize = 16;
/// How finely the emulator's time is followed.
const SLICE_US: u64 = 2000;

/// One piece of input, and how far the firmware had got by the time that it had read it.
///
/// The cable has no flow control, so input sent all at once would overrun the chip's queue. The
/// emulator shows when the firmware is ready for more.
pub struct Step<'a> {
    pub input: &'a [u8],
    /// Bytes of output since the start.
    pub printed: usize,
    /// The chip time that this step took.
    pub takes: Duration,
}

/// The fault with which an image stops in its first seconds, given no input.
pub fn early_fault(
    chip: Chip,
    memory: Memory,
    image: Blob,
    stack_floor: Option<u64>,
) -> Result<Option<Fault>, EmulatorError> {
    let scenario = Scenario { stop_after_ms: Some(TRIAL_MS), stack_floor, ..Scenario::default() };
    Ok(match Session::new(chip, memory, image, &scenario)?.finish()?.end {
        End::Fault(fault) => Some(fault),
        _ => None,
    })
}

/// The steps by which `scenario` comes to print `length` bytes. The last has no input.
pub fn steps<'a>(
    chip: Chip,
    memory: Memory,
    image: Blob,
    scenario: &'a Scenario,
    length: usize,
) -> Result<Vec<Step<'a>>, EmulatorError> {
    let without_input = Scenario { input: Vec::new(), ..scenario.clone() };
    let mut session = Session::new(chip, memory, image, &without_input)?;
    let (mut steps, mut printed, mut has_ended) = (Vec::new(), 0, false);
    for input in scenario.input.chunks(SIP).chain([&[][..]]) {
        let start = session.elapsed_us();
        session.send(input);
        while !has_ended && if input.is_empty() { printed < length } else { session.unread() > 0 } {
            let end = session.run_until(session.elapsed_us() + SLICE_US)?;
            for event in session.events() {
                if let Event::Serial(bytes) = event {
                    printed += bytes.len();
                }
            }
            match end {
                Some(End::WaitingForInput) => break,
                end => has_ended = end.is_some(),
            }
        }
        let takes = Duration::from_micros(session.elapsed_us().saturating_sub(start));
        let printed = if input.is_empty() { length } else { printed.min(length) };
        steps.push(Step { input, printed, takes });
    }
    Ok(steps)
}
