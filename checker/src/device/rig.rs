//! A board on a serial port, doing the emulator's job: one run from reset for each scenario.

use std::thread;
use std::time::{Duration, Instant};

use super::banner::{firmware_output, reset_line};
use super::port::Port;
use super::rehearsal::steps;
use super::{Choice, DeviceError, Flasher, Say};
use crate::chip::{Chip, Memory};
use crate::emulator::{End, Outcome, Scenario};
use crate::files::Blob;
use crate::firmware::Image;

/// From a reset until the UART is listening.
const START_UP: Duration = Duration::from_millis(250);
/// picotool asks for a restart half a second ahead, and does not wait for it.
const PICOTOOL_DELAY: Duration = Duration::from_millis(600);
/// A step may take this many times the emulator's estimate, which knows nothing of slow flash,
/// and this much more for USB and a busy host.
const SLOWNESS: u32 = 10;
const LATENCY: Duration = Duration::from_secs(2);
/// How long to listen for output that should not come.
const AFTERMATH: Duration = Duration::from_millis(200);
/// How long a person gets to press a button.
const HUMAN: Duration = Duration::from_secs(120);

const PICO_SILENCE: &str = "The adapter's RX goes to GP0 (pin 1), its TX to GP1 (pin 2), and its \
                            ground to pin 3. The Pico's own USB socket does not carry the port.";
const ESP_SILENCE: &str = "The chip restarted, so try the board's other USB socket.";

pub struct Rig<'a> {
    chip: Chip,
    memory: Memory,
    choice: Choice,
    pub port_name: String,
    /// Whether the port's RTS line resets the chip.
    has_reset_line: bool,
    say: Say<'a>,
    port: Option<Port>,
    /// What is in the board's flash.
    flashed: Option<Blob>,
    /// Whether anything that firmware printed has arrived, which shows that the wiring is right.
    has_spoken: bool,
}

impl<'a> Rig<'a> {
    /// Checks the options and the port, and leaves the board alone. `rts_reset` says that a Pico's
    /// RUN pin is wired to RTS, as a C6 board's reset always is.
    pub fn new(
        chip: Chip,
        memory: Memory,
        choice: Choice,
        port_name: &str,
        rts_reset: bool,
        say: Say<'a>,
    ) -> Result<Self, DeviceError> {
        choice.route(chip)?;
        Ok(Self {
            chip,
            memory,
            choice: Choice { port: Some(port_name.to_owned()), ..choice },
            port_name: port_name.to_owned(),
            has_reset_line: rts_reset || chip == Chip::Esp32c6,
            say,
            port: Some(Port::open(port_name)?),
            flashed: None,
            has_spoken: false,
        })
    }

    /// Writes an image and starts it.
    pub fn flash(&mut self, image: &Blob) -> Result<(), DeviceError> {
        let flasher = self.find()?;
        let placed = Image { origin: self.memory.flash.origin, bytes: image.bytes().to_vec() };
        if self.chip == Chip::Esp32c6 {
            // The tool needs the port to itself.
            self.port = None;
            flasher.flash(&placed, self.say)?;
        } else if flasher.halts() {
            flasher.write(&placed, self.say)?;
            self.port()?.forget()?;
            flasher.start(self.say)?;
        } else {
            self.port()?.forget()?;
            flasher.flash(&placed, self.say)?;
        }
        if matches!(flasher, Flasher::Picotool(_)) {
            self.port()?.wait(PICOTOOL_DELAY)?;
        }
        self.flashed = Some(image.clone());
        Ok(())
    }

    /// What the board prints in a scenario that ended well in the emulator, as `emulated`.
    pub fn run(
        &mut self,
        image: &Blob,
        scenario: &Scenario,
        emulated: &Outcome,
    ) -> Result<Vec<u8>, DeviceError> {
        let (chip, expected) = (self.chip, &emulated.serial[..]);
        let steps = steps(chip, self.memory, image.clone(), scenario, expected.len())?;
        self.restart(image)?;
        let port = self.port()?;
        port.wait(START_UP)?;
        let mut keeps_up = true;
        for step in steps {
            port.send(step.input)?;
            let sent = Instant::now();
            // A board that has fallen behind once is not waited for again.
            keeps_up = keeps_up
                && port.listen(step.takes * SLOWNESS + LATENCY, |heard| {
                    firmware_output(chip, heard, expected).len() >= step.printed
                })?;
            if !step.input.is_empty() {
                port.wait(step.takes.saturating_sub(sent.elapsed()))?;
            }
        }
        port.wait(AFTERMATH)?;

        let mut printed = firmware_output(chip, &port.heard, expected).to_vec();
        if emulated.end == End::TimeUp {
            // The emulator was stopped at this point, and the board was not.
            printed.truncate(expected.len());
        }
        self.has_spoken |= !printed.is_empty();
        if !self.has_spoken && !expected.is_empty() {
            let advice = if chip == Chip::Rp2040 { PICO_SILENCE } else { ESP_SILENCE };
            return Err(DeviceError::Silent { port: self.port_name.clone(), advice });
        }
        Ok(printed)
    }

    /// Starts `image` afresh, with nothing heard from before.
    fn restart(&mut self, image: &Blob) -> Result<(), DeviceError> {
        // Without a reset line, writing a Pico again is the one restart whose moment is known.
        if self.flashed.as_ref() != Some(image) || !self.has_reset_line {
            self.flash(image)?;
        }
        if self.chip == Chip::Esp32c6 {
            return self.restart_esp();
        }
        if self.has_reset_line && !self.port()?.pulse_reset()? {
            return Err(DeviceError::Misfit {
                option: "--rts-reset",
                reason: "the port has no RTS line",
            });
        }
        Ok(())
    }

    fn restart_esp(&mut self) -> Result<(), DeviceError> {
        let (say, name) = (self.say, self.port_name.clone());
        let port = self.port()?;
        let has_restarted = |heard: &[u8]| reset_line(heard).is_some();
        if !(port.pulse_reset()? && port.listen(LATENCY, has_restarted)?) {
            say("Tap the board's RESET button.");
            port.listen(HUMAN, has_restarted)?;
        }
        match reset_line(&port.heard) {
            None => Err(DeviceError::NoBanner { port: name }),
            Some((line, _)) if String::from_utf8_lossy(line).contains("DOWNLOAD") => {
                Err(DeviceError::DownloadMode)
            }
            Some(_) => Ok(()),
        }
    }

    /// The way to the board.
    /// A Pico that has been flashed has left BOOTSEL mode, so that is awaited.
    fn find(&self) -> Result<Flasher, DeviceError> {
        let (start, mut has_asked) = (Instant::now(), false);
        loop {
            match self.choice.find(self.chip) {
                Err(DeviceError::NoPico | DeviceError::NotPicoDrive { .. })
                    if self.flashed.is_some() && start.elapsed() < HUMAN => {}
                found => return found,
            }
            if !std::mem::replace(&mut has_asked, true) {
                (self.say)(
                    "The next run needs a fresh start. Unplug the Pico, and hold BOOTSEL while you \
                     plug it in. (A debug probe or --rts-reset saves you this.)",
                );
            }
            thread::sleep(Duration::from_millis(250));
        }
    }

    fn port(&mut self) -> Result<&mut Port, DeviceError> {
        let port = self.port.take().map_or_else(|| Port::open(&self.port_name), Ok)?;
        Ok(self.port.insert(port))
    }
}
