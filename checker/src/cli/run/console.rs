//! The terminal's side of a run: stdin and stdout as the serial cable, and the LED on stderr.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;

use crate::cli::signals;
use crate::emulator::{EmulatorError, End, Event, Session};
use crate::text::printable;

/// The chip time between two looks at the terminal.
const SLICE: Duration = Duration::from_millis(10);
/// How long piped input gets to arrive before the firmware starts, so that runs repeat exactly.
const HEAD_START: Duration = Duration::from_millis(100);
/// No more is read from stdin while the firmware has this much left to read.
const CHUNK: usize = 1 << 16;

pub struct Console {
    /// None once stdin has ended.
    input: Option<Receiver<Vec<u8>>>,
    /// How long the next slice waits for input.
    patience: Duration,
    /// In real time, the moment by which the last slice should have ended.
    pace: Option<Instant>,
    spells_out: bool,
    /// The start of a character whose other bytes have not been sent yet.
    partial: Vec<u8>,
    /// The serial output so far ends in the middle of a line.
    mid_line: bool,
    failure: Option<io::Error>,
}

/// `1.500 s`.
pub fn seconds(micros: u64) -> String {
    format!("{:.3} s", Duration::from_micros(micros).as_secs_f64())
}

impl Console {
    pub fn open(at_terminal: bool, raw: bool) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(1);
        std::thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; CHUNK];
            while let Ok(length @ 1..) = io::stdin().read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self {
            input: Some(receiver),
            patience: if at_terminal { Duration::ZERO } else { HEAD_START },
            pace: at_terminal.then(Instant::now),
            spells_out: at_terminal && !raw,
            partial: Vec::new(),
            mid_line: false,
            failure: None,
        })
    }

    /// Runs the firmware to its end, or until Ctrl-C or the end of stdout.
    pub fn run(&mut self, session: &mut Session) -> anyhow::Result<Option<End>> {
        signals::catch(&[SIGINT])?;
        while self.failure.is_none() && !signals::must_stop() {
            if let Some(end) = self.slice(session)? {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }

    /// Runs the firmware for a moment.
    pub fn slice(&mut self, session: &mut Session) -> Result<Option<End>, EmulatorError> {
        self.feed(session);
        let start = session.elapsed_us();
        let until = start + SLICE.as_micros() as u64;
        let end = match self.pace.is_some() && self.input.is_some() {
            true => session.wait_until(until)?,
            false => session.run_until(until)?,
        };
        if let Some(pace) = &mut self.pace {
            // Time lost to a slow host or to a debugger is not made up for with a burst.
            let lagging = pace.elapsed() > 10 * SLICE;
            *pace = if lagging { Instant::now() } else { *pace };
            *pace += Duration::from_micros(session.elapsed_us().saturating_sub(start));
            std::thread::sleep(pace.saturating_duration_since(Instant::now()));
        }
        for event in session.events() {
            match event {
                Event::Serial(bytes) => self.print(&bytes),
                Event::Led(change) => {
                    let state = if change.on { "on" } else { "off" };
                    self.say(&format!("[{}] LED {state}", seconds(change.at_us)));
                }
            }
        }
        if end == Some(End::WaitingForInput) && self.input.is_some() {
            self.patience = HEAD_START;
            return Ok(None);
        }
        Ok(end)
    }

    fn feed(&mut self, session: &mut Session) {
        let patience = std::mem::take(&mut self.patience);
        let Some(input) = self.input.as_ref().filter(|_| session.unread() < CHUNK) else { return };
        match input.recv_timeout(patience) {
            Ok(bytes) => session.send(&bytes),
            Err(RecvTimeoutError::Disconnected) => self.input = None,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }

    fn print(&mut self, bytes: &[u8]) {
        self.mid_line = !bytes.ends_with(b"\n");
        let shown = if self.spells_out {
            spell_out(&mut self.partial, bytes).into_bytes()
        } else {
            bytes.to_vec()
        };
        let mut stdout = io::stdout();
        self.note(stdout.write_all(&shown).and_then(|()| stdout.flush()));
    }

    /// Prints a line of our own, apart from the firmware's.
    pub fn say(&mut self, line: &str) {
        let gap = if std::mem::take(&mut self.mid_line) { "\n" } else { "" };
        self.note(io::stderr().write_all(format!("{gap}{line}\n").as_bytes()));
    }

    fn note(&mut self, written: io::Result<()>) {
        self.failure = self.failure.take().or(written.err());
    }

    /// Ends the firmware's last line, and gives the first failure to print.
    pub fn close(self) -> io::Result<()> {
        if self.mid_line {
            writeln!(io::stderr())?;
        }
        self.failure.map_or(Ok(()), Err)
    }
}

/// Serial bytes as text that cannot steer a terminal. An unfinished character waits in `partial`.
fn spell_out(partial: &mut Vec<u8>, bytes: &[u8]) -> String {
    let all = [&std::mem::take(partial), bytes].concat();
    let (mut shown, mut chunks) = (String::new(), all.utf8_chunks().peekable());
    while let Some(chunk) = chunks.next() {
        shown += &chunk.valid().split('\r').map(printable).collect::<Vec<_>>().join("\r");
        let unfinished =
            str::from_utf8(chunk.invalid()).is_err_and(|error| error.error_len().is_none());
        if unfinished && chunks.peek().is_none() {
            partial.extend(chunk.invalid());
        } else {
            shown += &chunk.invalid().escape_ascii().to_string();
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out_and_split_characters_are_joined() {
        let mut partial = Vec::new();
        assert_eq!(spell_out(&mut partial, b"a\x1b[2J\xff\r\n\xc3"), "a\\u{1b}[2J\\xff\r\n");
        assert_eq!(spell_out(&mut partial, b"\xa9"), "é");
    }
}
