//! `bytelab flash`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use super::real_board::{Way, say};
use super::{Global, desk, elf, verdict};
use crate::board::Board;
use crate::chip::Chip;
use crate::emulator::End;
use crate::files::Blob;
use crate::firmware::{Firmware, Image};
use crate::look::prose;
use crate::text::{count, list};
use crate::{device, explain};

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

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let exercise = desk::coach(&course)?.pick(args.exercise.as_deref())?;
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
        "a Pico is not flashed through a serial port. \
         Leave out --port, and hold BOOTSEL while you plug it in."
    );
    let elf = Firmware::parse(desk::elf_of(&course, exercise, board)?)?;
    let image = elf.flash_image(board.memory.flash).context("there is no image to write")?;
    if !may_be_written(elf, &image, board, args.force)? {
        return Ok(verdict(false));
    }

    args.way.choice(args.port).find(board.chip)?.flash(&image, &say)?;
    let (size, notes) = (count(image.bytes.len(), "byte"), device::owner_notes(board.chip));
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
    elf::demangle(&mut elf, std::slice::from_ref(board));
    let kind = fault.kind;
    say(&format!("In the emulator: {}", explain::ending(&End::Fault(fault), Some(&elf))));
    // That is a limit of the emulator, and a board is the way to find out.
    if force || kind.needs_a_board() {
        say("Writing it all the same.");
        return Ok(true);
    }
    if let Some(advice) = explain::fault(kind) {
        say(&format!("Fix: {}", advice.fix));
    }
    say("Nothing was written. To see it fail on the board too, add --force.");
    Ok(false)
}
