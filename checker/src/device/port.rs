//! A serial port, and all that has come from it since the chip last started.

use std::fmt::Display;
use std::io::{ErrorKind, Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use serialport::{ClearBuffer, SerialPort};

use super::DeviceError;
use crate::emulator::OUTPUT_LIMIT;

const BAUD: u32 = 115_200;
/// Long enough for the capacitor on a C6's reset line.
const RESET_PULSE: Duration = Duration::from_millis(200);
const LONGEST_WRITE: Duration = Duration::from_secs(2);

pub struct Port {
    name: String,
    port: Box<dyn SerialPort>,
    pub heard: Vec<u8>,
}

impl Port {
    pub fn open(name: &str) -> Result<Self, DeviceError> {
        // An exclusive claim can outlast its opener, and then locks the flashing tool out.
        let mut port = serialport::new(name, BAUD).exclusive(false).open().map_err(|error| {
            let advice = match error.kind() {
                serialport::ErrorKind::Io(ErrorKind::PermissionDenied) => {
                    "Join the group that owns it, usually `dialout`, and log in again."
                }
                _ => {
                    "Ports have names like /dev/ttyUSB0 and /dev/ttyACM0. See that it is plugged \
                     in, and that no other program has it open."
                }
            };
            DeviceError::Port { port: name.to_owned(), cause: error.to_string(), advice }
        })?;
        // Opening raises both lines. DTR goes first: alone, it selects a C6's download mode.
        let _ = port.write_data_terminal_ready(false);
        let _ = port.write_request_to_send(false);
        Ok(Self { name: name.to_owned(), port, heard: Vec::new() })
    }

    /// Drops all that has come so far.
    pub fn forget(&mut self) -> Result<(), DeviceError> {
        self.heard.clear();
        self.port.clear(ClearBuffer::All).map_err(|error| self.lost(error))
    }

    /// Holds the chip in reset with the RTS line and lets it go.
    /// Says whether the port has that line.
    pub fn pulse_reset(&mut self) -> Result<bool, DeviceError> {
        if self.port.write_request_to_send(true).is_err() {
            return self.forget().map(|()| false);
        }
        thread::sleep(RESET_PULSE);
        self.forget()?;
        self.port.write_request_to_send(false).map_err(|error| self.lost(error))?;
        Ok(true)
    }

    pub fn send(&mut self, bytes: &[u8]) -> Result<(), DeviceError> {
        self.port.set_timeout(LONGEST_WRITE).map_err(|error| self.lost(error))?;
        self.port.write_all(bytes).map_err(|error| self.lost(error))
    }

    /// Listens until what has been heard is `enough` or the time is up, and says which it was.
    pub fn listen(
        &mut self,
        patience: Duration,
        enough: impl Fn(&[u8]) -> bool,
    ) -> Result<bool, DeviceError> {
        let (start, mut bytes) = (Instant::now(), [0; 4096]);
        while !enough(&self.heard) {
            let left = patience.saturating_sub(start.elapsed());
            if left.is_zero() || self.heard.len() > 2 * OUTPUT_LIMIT {
                return Ok(false);
            }
            self.port.set_timeout(left).map_err(|error| self.lost(error))?;
            match self.port.read(&mut bytes) {
                Ok(0) => return Err(self.lost("it has closed")),
                Ok(length) => self.heard.extend(&bytes[..length]),
                Err(error)
                    if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
                Err(error) => return Err(self.lost(error)),
            }
        }
        Ok(true)
    }

    /// Listens for this long.
    pub fn wait(&mut self, time: Duration) -> Result<(), DeviceError> {
        self.listen(time, |_| false).map(drop)
    }

    fn lost(&self, cause: impl Display) -> DeviceError {
        let advice = "See that its cable is in. On an ESP32-C6, use the socket marked UART.";
        DeviceError::Port { port: self.name.clone(), cause: cause.to_string(), advice }
    }
}
