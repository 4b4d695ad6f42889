//! `bytelab image`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::ValueEnum;

use super::Global;
use super::elf::{board, write_beside};
use crate::analysis;
use crate::board::Board;
use crate::firmware::Firmware;
use crate::text::{count, printable};

#[derive(clap::Args)]
pub struct Args {
    /// A linked 32-bit Arm or RISC-V program
    elf: PathBuf,
    /// The file to write; it ends in .uf2, .bin or .hex
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Refuse what does not fit this board's flash
    /// [default: for UF2, the board that the addresses fit]
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    /// The UF2 family ID of another chip, such as 0xada52840
    #[arg(long, value_name = "ID", value_parser = hexadecimal, conflicts_with = "board")]
    family: Option<u32>,
    /// For HEX, accept sections that are far apart, such as option bytes
    #[arg(long)]
    sparse: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Uf2,
    Bin,
    Hex,
}

fn hexadecimal(text: &str) -> Result<u32, std::num::ParseIntError> {
    u32::from_str_radix(text.trim_start_matches("0x"), 16)
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let name = args.output.display().to_string();
    let extension = args.output.extension().unwrap_or_default().to_string_lossy();
    let Ok(kind) = Kind::from_str(&extension, true) else {
        bail!("cannot tell which format {name} should have; end its name in .uf2, .bin or .hex")
    };
    anyhow::ensure!(kind == Kind::Hex || !args.sparse, "--sparse is only for a .hex file");
    anyhow::ensure!(kind == Kind::Uf2 || args.family.is_none(), "--family is only for a .uf2 file");
    let course = global.boards_only()?;
    let firmware = analysis::open(&args.elf)?;
    let board = board(args.board.as_deref(), &firmware, &course)?;
    let bytes =
        convert(&firmware, kind, board, &args).with_context(|| args.elf.display().to_string())?;
    write_beside(&args.elf, &args.output, &bytes)?;
    let (size, stored) = (count(bytes.len(), "byte"), count(firmware.flash_bytes(), "byte"));
    writeln!(
        anstream::stdout(),
        "Wrote {}: {size}, which store {stored} of firmware",
        printable(&name)
    )?;
    Ok(ExitCode::SUCCESS)
}

fn convert(
    firmware: &Firmware,
    kind: Kind,
    board: Option<&Board>,
    args: &Args,
) -> anyhow::Result<Vec<u8>> {
    // Another chip may share a board's addresses and have more flash, so a guess refuses nothing.
    if let Some(board) = board.filter(|_| args.board.is_some()) {
        firmware.check_stored_in(board.memory.flash)?;
        firmware.architecture.runs_on(board.chip).map_err(anyhow::Error::msg)?;
    }
    if args.sparse {
        return Ok(firmware.to_hex()?.into_bytes());
    }
    let image = firmware.image()?;
    Ok(match (kind, args.family, board) {
        (Kind::Bin, ..) => image.bytes,
        (Kind::Hex, ..) => firmware.to_hex()?.into_bytes(),
        (Kind::Uf2, Some(family), _) => image.to_uf2_family(family),
        (Kind::Uf2, None, Some(board)) => image.to_uf2(board.chip),
        (Kind::Uf2, None, None) => {
            bail!("it fits none of the course's boards; give its chip's UF2 family with --family")
        }
    })
}
