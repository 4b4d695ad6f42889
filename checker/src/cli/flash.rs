//! `bytelab flash`, and the options by which `check` reaches a real board too.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::Style;
use anyhow::{Context, bail, ensure};

use super::{Global, build, desk, verdict};
use crate::chip::Chip;
use crate::coach::Coach;
use crate::course::Board;
use crate::device::{self, Choice, Rig, Route};
use crate::emulator::{End, FaultKind};
use crate::explain;
use crate::files::Blob;
use crate::firmware::{Firmware, Image};
use crate::look::paragraph;
use crate::text::{count, list};
use crate::toolchain::Toolchains;

const HEADING: &str = "A real board";

#[derive(clap::Args)]
pub struct Args {
    /// The exercise [default: the one whose folder you are in, or the current one]
    #[arg(value_name = "ID")]
    exercise: Option<String>,
    /// The board that is plugged in
    #[arg(long, short)]
    board: Option<String>,
    /// The ESP32-C6's serial port [default: the only one that could be it]
    #[arg(long, value_name = "DEVICE")]
    port: Option<String>,
    /// Write it even if it faults in the emulator
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    way: Way,
}

#[derive(clap::Args)]
struct Way {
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
    fn choice(&self, port: Option<String>) -> Choice {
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

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let exercise = Coach::new(&course, desk::place(&course)?)?.pick(args.exercise.as_deref())?;
    let board = match (&args.board, &course.boards_of(exercise).collect::<Vec<_>>()[..]) {
        (Some(id), _) => desk::board_for(&course, exercise, id)?,
        (None, &[only]) => only,
        (None, boards) => {
            let options = boards.iter().map(|board| format!("--board {}", board.id));
            bail!("say which board is plugged in, with one of: {}", list(options))
        }
    };
    ensure!(
        args.port.is_none() || board.chip != Chip::Rp2040,
        "a Pico is not flashed through a serial port. Leave out --port, and hold BOOTSEL while you plug it in."
    );
    let elf = Firmware::parse(build::firmware_of(&exercise.id, board, global)?)?;
    let image = elf.flash_image(board.memory.flash).context("there is no image to write")?;
    if !may_be_written(elf, &image, board, args.force)? {
        return Ok(verdict(false));
    }

    args.way.choice(args.port).find(board.chip)?.flash(&image, &say)?;
    let (size, notes) = (count(image.bytes.len() as u64, "byte"), device::owner_notes(board.chip));
    let done = format!("Wrote {} to the {}: {size}.\n{notes}", exercise.id, board.title);
    write!(anstream::stdout(), "{}", prose(&done))?;
    Ok(ExitCode::SUCCESS)
}

/// Tries the image in the emulator, and says so if it faults there.
fn may_be_written(
    mut elf: Firmware,
    image: &Image,
    board: &Board,
    force: bool,
) -> anyhow::Result<bool> {
    let (flash, floor) = (Blob::new(image.bytes.clone()), elf.stack_floor(board.memory.ram));
    let Some(fault) = device::early_fault(board.chip, board.memory, flash, floor)? else {
        return Ok(true);
    };
    // Without a Swift toolchain, the names stay mangled.
    let _ =
        elf.demangle(|names| Toolchains::new(std::slice::from_ref(board)).demangle_swift(names));
    let kind = fault.kind;
    say(&format!("In the emulator: {}", explain::ending(&End::Fault(fault), Some(&elf))));
    // That is a limit of the emulator, and a board is the way to find out.
    if force || kind == FaultKind::UnmodelledRegister {
        say("Writing it all the same.");
        return Ok(true);
    }
    if let Some(advice) = explain::fault(kind) {
        say(&format!("Fix: {}", advice.fix));
    }
    say("Nothing was written. To see it fail on the board too, add --force.");
    Ok(false)
}

fn say(words: &str) {
    // Flashing must not stop halfway because nobody is reading.
    let _ = write!(anstream::stderr(), "{}", prose(words));
}

fn prose(words: &str) -> String {
    paragraph(words, Style::new(), crate::text::terminal_width())
}
