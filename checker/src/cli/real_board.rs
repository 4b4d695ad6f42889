//! The options by which `flash` and `check` reach a real board.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;

use crate::board::Board;
use crate::device::{Choice, Rig, Route};
use crate::look::prose;

const HEADING: &str = "A real board";

#[derive(clap::Args)]
pub struct Way {
    /// How to write the board's flash [default: the first way that finds a board]
    #[arg(long, value_enum, help_heading = HEADING)]
    tool: Option<Route>,
    /// The Pico's BOOTSEL drive [default: the only one that is mounted]
    #[arg(long, value_name = "DIR", help_heading = HEADING)]
    drive: Option<PathBuf>,
    /// The debug probe for probe-rs [default: the only one]
    #[arg(long, value_name = "VID:PID[:SERIAL]", help_heading = HEADING)]
    probe: Option<String>,
}

/// The options of `check` for a real board.
#[derive(clap::Args)]
pub struct OnBoard {
    /// Flash a real board, and run the serial checks on it through this port
    #[arg(long, value_name = "DEVICE", requires = "board", help_heading = HEADING)]
    pub port: Option<String>,
    /// Restart a Pico between cases by the adapter's RTS line, wired to its RUN pin
    #[arg(long, requires = "port", help_heading = HEADING)]
    rts_reset: bool,
    #[command(flatten)]
    way: Way,
}

impl Way {
    pub fn choice(&self, port: Option<String>) -> Choice {
        Choice { route: self.tool, drive: self.drive.clone(), probe: self.probe.clone(), port }
    }
}

impl OnBoard {
    /// The real board, if one was asked for.
    pub fn rig(&self, board: Option<&Board>) -> anyhow::Result<Option<Rig<'static>>> {
        let choice = self.way.choice(None);
        let (Some(port), Some(board)) = (&self.port, board) else {
            let is_idle =
                choice.route.is_none() && choice.drive.is_none() && choice.probe.is_none();
            ensure!(is_idle, "--tool, --drive and --probe are for a real board; add --port DEVICE");
            return Ok(None);
        };
        Ok(Some(Rig::new(board.chip, board.memory, choice, port, self.rts_reset, &say)?))
    }
}

/// Tells the person at the board.
pub fn say(words: &str) {
    // Flashing must not stop halfway because nobody is reading.
    let _ = write!(anstream::stderr(), "{}", prose(words));
}
