//! `watch` for pipes, logs and screen readers: results one after another, and a line for each key.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::event::PollFlags;

use super::state::{Key, Pane, Watch};
use super::terminal::{poll, run_in_foreground};
use super::{Console, page};

/// Longer than any exercise's id. Input without line ends is cut into pieces of this size.
const LONGEST_LINE: usize = 256;

#[derive(Default)]
pub struct Plain {
    typed: VecDeque<u8>,
    has_input_ended: bool,
    /// The exercise whose check has been announced.
    announced: Option<usize>,
}

impl Plain {
    fn read(&mut self, patience: Duration) -> io::Result<()> {
        if !poll(io::stdin(), PollFlags::IN, patience).is_empty() {
            let mut bytes = [0; LONGEST_LINE];
            // `Stdin` would keep bytes back in its buffer, where `poll` does not see them.
            let mut stdin = File::from(io::stdin().as_fd().try_clone_to_owned()?);
            let length = stdin.read(&mut bytes).unwrap_or(0);
            self.typed.extend(&bytes[..length]);
            self.has_input_ended = length == 0;
        }
        Ok(())
    }

    fn line_length(&self) -> Option<usize> {
        let is_cut = self.typed.len() >= LONGEST_LINE || self.has_input_ended;
        let whole = self.typed.iter().position(|&byte| byte == b'\n').map(|end| end + 1);
        whole.or(Some(self.typed.len()).filter(|&length| is_cut && length > 0))
    }
}

impl Console for Plain {
    fn show(&mut self, watch: &mut Watch) -> io::Result<()> {
        let (changes, width) = (std::mem::take(&mut watch.changes), crate::text::terminal_width());
        let checking = watch.tracker.is_checking().then(|| watch.tracker.index());
        let mut out = String::new();
        if changes.notice {
            out += &page::notice(watch, width);
        }
        if std::mem::replace(&mut self.announced, checking) != checking && checking.is_some() {
            out += &format!("Checking {}...\n", watch.tracker.exercise().id);
        }
        if changes.pane && watch.pane != Pane::Verdict {
            out += &page::pane(watch, width).0;
            if matches!(watch.pane, Pane::List { .. }) {
                out += "Type an exercise's id to go there.\n";
            }
            watch.pane = Pane::Verdict;
        } else if changes.pane && checking.is_none() {
            let (header, status) = (page::header(watch, width, false), page::status(watch, width));
            out += &format!("{header}\n{}\n{status}", page::pane(watch, width).0);
            out += &format!("Type a letter, then Enter.\n{}", page::keys(watch, watch.pane, width));
        }
        if changes.hints {
            out += page::hints(watch, width).trim_start();
        }
        if out.is_empty() { Ok(()) } else { writeln!(anstream::stdout(), "{out}") }
    }

    fn key(&mut self, watch: &Watch, patience: Duration) -> io::Result<Option<Key>> {
        if poll(io::stdout(), PollFlags::empty(), Duration::ZERO)
            .intersects(PollFlags::ERR | PollFlags::HUP)
        {
            return Err(ErrorKind::BrokenPipe.into());
        }
        // A script's lines wait for the verdict, so that it does the same every time.
        let is_held = watch.tracker.is_checking() && !io::stdin().is_terminal();
        if is_held || (self.has_input_ended && self.typed.is_empty()) {
            std::thread::sleep(patience);
            return Ok(None);
        }
        if self.line_length().is_none() {
            self.read(patience)?;
        }
        let line: Vec<u8> = self.typed.drain(..self.line_length().unwrap_or(0)).collect();
        let line = crate::text::decode(&line);
        Ok(match line.trim().as_bytes() {
            [] => None,
            [letter] => Some(Key::Letter(letter.to_ascii_lowercase().into())),
            _ => Some(Key::Name(line.trim().to_owned())),
        })
    }

    fn lend(&mut self, heading: &str, command: &mut Command) -> io::Result<()> {
        writeln!(anstream::stdout(), "{heading}")?;
        if !io::stdin().is_terminal() {
            command.stdin(Stdio::null());
        }
        run_in_foreground(command)?;
        writeln!(anstream::stdout())
    }
}
