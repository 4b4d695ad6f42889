//! `watch` at a terminal: a header and the keys stay put, and the pane between them scrolls.

use std::io::{self, Write};
use std::process::Command;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use rustix::event::PollFlags;
use textwrap::core::display_width;

use super::state::{Key, Watch};
use super::terminal::{poll, run_in_foreground, suspend};
use super::{Console, page};
use crate::cli::signals;
use crate::look::FAINT;
use crate::report::Status;

/// Columns and rows, for a terminal that does not know its size.
const USUAL_SIZE: (usize, usize) = (80, 24);
/// Prose is not made wider than this.
const WIDEST_TEXT: usize = 100;
/// With fewer rows than this left for the pane, the header scrolls along with it.
const LEAST_PANE: usize = 6;

/// crossterm does not look at the terminal at all if it is given no time.
const GLANCE: Duration = Duration::from_micros(100);

/// Owns the terminal, and puts it back when dropped.
pub struct Screen {
    has_colour: bool,
    /// What is on the screen.
    drawn: String,
    /// Whether a check was under way then, and every status. Nothing after a key.
    drawn_for: Option<(bool, Vec<Option<Status>>)>,
    pane_rows: usize,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let mut screen = Self {
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            drawn: String::new(),
            drawn_for: None,
            pane_rows: 1,
        };
        screen.enter()?;
        Ok(screen)
    }

    fn enter(&mut self) -> io::Result<()> {
        (self.drawn, self.drawn_for) = (String::new(), None);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
    }

    fn leave(&self) -> io::Result<()> {
        let shown = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        terminal::disable_raw_mode().and(shown)
    }

    fn frame(&mut self, watch: &mut Watch, shows_new_hint: bool) -> String {
        let size = terminal::window_size().ok().filter(|size| size.columns > 0 && size.rows > 0);
        let (columns, height) =
            size.map_or(USUAL_SIZE, |size| (size.columns.into(), size.rows.into()));
        let width = columns.min(WIDEST_TEXT);
        let has_colour = self.has_colour;
        let rows = |text: &str| match has_colour {
            true => rows(text, columns),
            false => rows(&anstream::adapter::strip_str(text).to_string(), columns),
        };

        let mut header = rows(&(page::header(watch, width, has_colour) + "\n"));
        let says = if watch.notice.is_some() { page::notice } else { page::status };
        let footer = rows(&(says(watch, width) + &page::keys(watch, watch.pane, width)));
        let mut body = Vec::new();
        if height < header.len() + LEAST_PANE + 1 + footer.len() {
            body.append(&mut header);
        }
        let room = height.saturating_sub(header.len() + 1 + footer.len()).max(1);
        self.pane_rows = room;

        let (pane, marked) = page::pane(watch, width);
        if let Some(line) = marked {
            let above: String = pane.split_inclusive('\n').take(line).collect();
            let row = body.len() + rows(&above).len();
            // The line above may be a chapter's name.
            watch.scroll =
                watch.scroll.min(row.saturating_sub(1)).max((row + 1).saturating_sub(room));
        }
        body.extend(rows(&(pane + &page::hints(watch, width))));
        let last = body.len().saturating_sub(room);
        watch.scroll = if shows_new_hint { last } else { watch.scroll.min(last) };

        let more = match (watch.scroll, last - watch.scroll) {
            (0, 0) => String::new(),
            (_, 0) => "-- more above: up arrow --".to_owned(),
            (_, below) => format!("-- {below} more below: down arrow --"),
        };
        let more = rows(&format!("{FAINT}{more:.columns$}{FAINT:#}\n"));
        let mut shown =
            [&header, &body[watch.scroll..body.len().min(watch.scroll + room)]].concat();
        // The last row may be part of a longer line.
        if let Some(row) = shown.last_mut().filter(|row| !row.ends_with('\n')) {
            *row += "\r\n";
        }
        shown.extend(more.into_iter().chain(footer));
        shown.truncate(height);
        shown.concat().trim_end_matches("\r\n").to_owned()
    }

    /// The next event. A terminal that has gone away counts as Ctrl-C.
    fn event(patience: Duration) -> io::Result<Option<Event>> {
        // crossterm would spin on a terminal that has hung up, so it only reads one that has not.
        let has_gone = |wait| !PollFlags::IN.contains(poll(io::stdin(), PollFlags::IN, wait));
        for wait in [Duration::ZERO, patience] {
            if has_gone(wait) {
                let ctrl_c = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
                return Ok(Some(Event::Key(ctrl_c)));
            } else if event::poll(GLANCE)? {
                return event::read().map(Some);
            }
        }
        Ok(None)
    }
}

impl Console for Screen {
    fn show(&mut self, watch: &mut Watch) -> io::Result<()> {
        let changes = std::mem::take(&mut watch.changes);
        let state = Some((watch.tracker.is_checking(), watch.tracker.statuses()));
        if !changes.pane && !changes.hints && state == self.drawn_for {
            return Ok(());
        }
        self.drawn_for = state;
        let frame = self.frame(watch, changes.hints);
        if frame == self.drawn {
            return Ok(());
        }
        // In one write, so that the cleared screen is not seen.
        let (home, clear) = (cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown));
        let mut stdout = io::stdout();
        stdout
            .write_all(format!("{home}{clear}{frame}").as_bytes())
            .and_then(|()| stdout.flush())?;
        self.drawn = frame;
        Ok(())
    }

    fn key(&mut self, _: &Watch, patience: Duration) -> io::Result<Option<Key>> {
        let Some(event) = Self::event(patience)? else { return Ok(None) };
        self.drawn_for = None;
        let Event::Key(KeyEvent { code, modifiers, .. }) = event else {
            self.drawn.clear();
            return Ok(None);
        };
        let page = self.pane_rows.saturating_sub(1).max(1) as isize;
        Ok(match (code, modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c' | 'd'), true) => Some(Key::Quit),
            (KeyCode::Char('z'), true) => {
                self.leave()?;
                suspend();
                self.enter().map(|()| None)?
            }
            (KeyCode::Char('l'), true) => self.enter().map(|()| None)?,
            (_, true) => None,
            (KeyCode::Up | KeyCode::Char('k'), _) => Some(Key::Move(-1)),
            (KeyCode::Down | KeyCode::Char('j'), _) => Some(Key::Move(1)),
            (KeyCode::PageUp, _) => Some(Key::Move(-page)),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => Some(Key::Move(page)),
            (KeyCode::Home, _) => Some(Key::Move(isize::MIN)),
            (KeyCode::End, _) => Some(Key::Move(isize::MAX)),
            (KeyCode::Enter, _) => Some(Key::Enter),
            (KeyCode::Esc, _) => Some(Key::Escape),
            (KeyCode::Char(letter), _) => Some(Key::Letter(letter.to_ascii_lowercase())),
            _ => None,
        })
    }

    fn lend(&mut self, heading: &str, command: &mut Command) -> io::Result<()> {
        self.leave()?;
        writeln!(
            io::stdout(),
            "\n{heading}\nWhat you type goes to its serial port. Ctrl-C stops it."
        )?;
        run_in_foreground(command)?;
        terminal::enable_raw_mode()?;
        write!(io::stdout(), "Press any key to go back.\r\n")?;
        while !signals::must_stop()
            && !matches!(Self::event(Duration::from_secs(1))?, Some(Event::Key(_)))
        {}
        self.enter()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.leave();
    }
}

/// Text as the terminal's rows. One that is continued has no line end, so that the terminal wraps
/// it and a long path can still be clicked or copied whole.
fn rows(text: &str, columns: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.replace('\t', "    ").lines() {
        let (mut row, mut used, mut rest) = (String::new(), 0, line);
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(piece_length(rest));
            let width = if piece.starts_with('\x1b') { 0 } else { display_width(piece) };
            if used + width > columns {
                rows.push(std::mem::take(&mut row));
                used = 0;
            }
            (row, used, rest) = (row + piece, used + width, after);
        }
        rows.push(row + "\r\n");
    }
    rows
}

/// The length of the style, hyperlink mark or character that `text` starts with.
fn piece_length(text: &str) -> usize {
    let through = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    match text.as_bytes() {
        [0x1b, b'[', ..] => through("m"),
        [0x1b, b']', ..] => through("\x1b\\"),
        _ => text.chars().next().map_or(0, char::len_utf8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_and_links_take_no_room_and_wide_letters_take_two_columns() {
        let link = "\x1b]8;;file:///m\x1b\\";
        assert_eq!(
            rows(&format!("\x1b[1mab{link}cde\n\na漢字"), 4),
            [&format!("\x1b[1mab{link}cd"), "e\r\n", "\r\n", "a漢", "字\r\n"]
        );
    }
}
