//! The emulator behind a pseudo-terminal, and a person who presses what they are asked to.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::fd::AsRawFd;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use bytelab::chip::Chip;
use bytelab::emulator::{Event, Scenario, Session};
use bytelab::files::Blob;
use bytelab::firmware::Image;

use super::bench::{Bench, INFO, PICO, fixture};
use crate::support::firmware::board;
use crate::support::terminal::{pseudo_terminal, read_some};
use crate::support::text::flat;

const BANNER: &str = "ESP-ROM:esp32c6-20220919\r\nBuild:Sep 19 2022\r\n\
                      rst:0x1 (POWERON),boot:0xc (SPI_FAST_FLASH_BOOT)\r\nSaved PC:0x40800832\r\n";

/// A board that is plugged into a [`Bench`].
pub struct FakeBoard<'a> {
    bench: &'a Bench,
    id: &'static str,
    master: File,
    _slave: File,
    pub port: String,
    /// What comes down the wire as the chip starts.
    pub greeting: Vec<u8>,
    /// What the wire does to the firmware's output.
    pub wire: fn(Vec<u8>) -> Vec<u8>,
    pub has_modem_lines: bool,
}

/// How a command went.
#[derive(Default)]
pub struct Seen {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    pub starts: usize,
    /// The most input that ever waited for the firmware.
    pub backlog: usize,
}

impl<'a> FakeBoard<'a> {
    pub fn new(bench: &'a Bench, id: &'static str) -> Self {
        let (master, slave) = pseudo_terminal();
        let port = fs::read_link(format!("/proc/self/fd/{}", slave.as_raw_fd())).unwrap();
        let greeting = if board(id).chip == Chip::Esp32c6 { BANNER } else { "\0" }.into();
        let port = port.display().to_string();
        Self {
            bench,
            id,
            master,
            _slave: slave,
            port,
            greeting,
            wire: |bytes| bytes,
            has_modem_lines: false,
        }
    }

    /// `bytelab check` with this board.
    pub fn check(&self, more: &[&str]) -> Seen {
        self.serve(&[&["check", "--port", &self.port, "--board", self.id], more].concat())
    }

    /// Plays the board for as long as a command runs.
    pub fn serve(&self, args: &[&str]) -> Seen {
        let events = self.bench.tools.join("events");
        fs::write(&events, "").unwrap();
        let mut command = self.bench.command(args);
        if self.has_modem_lines {
            let library = self.bench.tools.join("modem_lines.so");
            let mut compile = Command::new("cc");
            compile.args(["-shared", "-fPIC", "-o"]).arg(&library).arg(fixture("modem_lines.c"));
            compile.assert().success();
            command.env("LD_PRELOAD", library).env("BOARD_EVENTS", &events);
        }
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let prompts = child.stderr.take().unwrap();
        thread::scope(|scope| {
            let person = scope.spawn(|| self.follow(prompts));
            let mut seen = self.play(File::open(&events).unwrap(), || person.is_finished());
            let output = child.wait_with_output().unwrap();
            (seen.code, seen.stdout) = (output.status.code(), flat(&output.stdout));
            Seen { stderr: person.join().unwrap(), ..seen }
        })
    }

    fn follow(&self, prompts: impl Read) -> String {
        let mut said = String::new();
        for line in BufReader::new(prompts).lines().map(Result::unwrap) {
            if line.contains("Tap the board's RESET") && !self.has_modem_lines {
                self.note("release");
            } else if line.contains("needs a fresh start") {
                self.note("hold");
                fs::write(self.bench.drives[0].join(INFO), PICO).unwrap();
            }
            said += &(line + "\n");
        }
        flat(said.as_bytes())
    }

    fn note(&self, event: &str) {
        let mut events =
            File::options().append(true).open(self.bench.tools.join("events")).unwrap();
        events.write_all(format!("{event}\n").as_bytes()).unwrap();
    }

    fn play(&self, mut events: File, is_over: impl Fn() -> bool) -> Seen {
        let (mut seen, mut chip) = (Seen::default(), None);
        while !is_over() {
            let input = read_some(&self.master, Duration::from_millis(3));
            self.take_from_drive();
            let mut new = String::new();
            events.read_to_string(&mut new).unwrap();
            for event in new.lines() {
                chip = (event == "release").then(|| self.start());
                seen.starts += usize::from(chip.is_some());
            }
            let Some(chip) = &mut chip else { continue };
            chip.send(&input);
            seen.backlog = seen.backlog.max(chip.unread());
            chip.run_until(chip.elapsed_us() + 10_000).unwrap();
            for event in chip.events() {
                if let Event::Serial(bytes) = event {
                    (&self.master).write_all(&(self.wire)(bytes)).unwrap();
                }
            }
        }
        seen
    }

    /// As the boot ROM does: once every block has come, the drive goes and the firmware starts.
    fn take_from_drive(&self) {
        let (drive, flash) = (&self.bench.drives[0], self.bench.tools.join("flash"));
        let file = drive.join("firmware.uf2");
        if fs::read(&file).is_ok_and(|uf2| !uf2.is_empty() && Image::from_uf2(&uf2).is_ok()) {
            fs::rename(file, flash).unwrap();
            self.note("release");
            fs::remove_file(drive.join(INFO)).unwrap();
        }
    }

    fn start(&self) -> Session {
        let written = fs::read(self.bench.tools.join("flash")).unwrap();
        let image = Image::from_uf2(&written).map_or(written, |image| image.bytes);
        (&self.master).write_all(&self.greeting).unwrap();
        let board = board(self.id);
        Session::new(board.chip, board.memory, Blob::new(image), &Scenario::default()).unwrap()
    }
}
