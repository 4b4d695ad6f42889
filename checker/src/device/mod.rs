//! A real board: writing its flash, and hearing it through a serial port.
//!
//! None of this has run on hardware yet. `docs/flashing.md` says what it was tested against.

mod banner;
mod drive;
mod find;
mod flasher;
mod port;
mod rehearsal;
mod rig;
mod tool;

use std::io;
use std::path::PathBuf;

pub use find::{Choice, Route};
pub use flasher::Flasher;
pub use rehearsal::early_fault;
pub use rig::Rig;

use crate::chip::Chip;
use crate::emulator::EmulatorError;

/// Tells the person at the board what is going on, or what to press.
pub type Say<'a> = &'a (dyn Fn(&str) + Sync);

/// Why a board could not be flashed or heard. None of these says anything about the firmware.
#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[error(
        "no Pico was found. Unplug it, hold its BOOTSEL button while you plug it in, and try again \
         when the drive RPI-RP2 appears. If the drive is mounted and still not found, name it with \
         --drive. If it never appears, try another cable: some carry only power."
    )]
    NoPico,
    #[error(
        "no ESP32-C6 was found. Plug in either of its USB sockets, with a cable that carries data. \
         If no port appears, hold BOOT and tap RESET. --port names a port that is not recognised."
    )]
    NoEsp,
    #[error(
        "no debug probe was found. Plug it in and wire it to the Pico's SWD pins, or leave out \
         --tool and hold BOOTSEL while you plug the Pico in."
    )]
    NoProbe,
    #[error("there are several {what}. {remedy}\n  {}", found.join("\n  "))]
    Several { what: &'static str, remedy: &'static str, found: Vec<String> },
    #[error(
        "{place} is a Pico 2 (RP2350). \
         This firmware is for the RP2040 of the first Pico, and would \
         not start on it. `bytelab run` needs no board."
    )]
    Pico2 { place: String },
    #[error(
        "{} is not a Pico's drive: it has no INFO_UF2.TXT that names RPI-RP2. Hold BOOTSEL while \
         you plug the Pico in, and name the drive that appears.", path.display()
    )]
    NotPicoDrive { path: PathBuf },
    #[error(
        "the drive {} is still there after the copy, so the Pico has not restarted. Unmount it, \
         plug the Pico in again while you hold BOOTSEL, and try again.", path.display()
    )]
    DriveStayed { path: PathBuf },
    #[error("{option} does not apply here: {reason}.")]
    Misfit { option: &'static str, reason: &'static str },
    #[error("{tool} is not installed. {install}")]
    MissingTool { tool: &'static str, install: &'static str },
    #[error("{tool} {ending}. {advice}")]
    ToolFailed { tool: String, ending: String, advice: &'static str },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot use the port {port}: {cause}. {advice}")]
    Port { port: String, cause: String, advice: &'static str },
    #[error(
        "the ESP32-C6 did not announce a restart on {port}. Use the socket marked UART, whose port \
         stays open while the chip restarts."
    )]
    NoBanner { port: String },
    #[error("the ESP32-C6 started in download mode. Let go of BOOT, tap RESET, and try again.")]
    DownloadMode,
    #[error("nothing came from {port}, though the firmware prints in the emulator. {advice}")]
    Silent { port: String, advice: &'static str },
    #[error(transparent)]
    Emulator(#[from] EmulatorError),
}

/// What the owner of this chip's board must know to see its LED and its serial output.
pub fn owner_notes(chip: Chip) -> &'static str {
    match chip {
        Chip::Rp2040 => {
            "The Pico's USB socket does not carry its serial output. That needs a 3.3 V serial \
             adapter (never 5 V) at 115200 baud: its RX to GP0 (pin 1), its TX to GP1 (pin 2), and \
             ground to pin 3.\nOn a Pico W the LED is on another pin, which belongs to the radio \
             chip, so it stays dark."
        }
        Chip::Esp32c6 => {
            "Serial output is on either USB socket, at 115200 baud. If nothing happens, tap RESET."
        }
    }
}
