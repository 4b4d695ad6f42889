//! `bytelab size`, and the options and loading that `diff`, `why` and `image` share with it.

use std::io::{BufWriter, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;

use super::Global;
use crate::analysis::{self, Sizes};
use crate::course::{Board, Course};
use crate::files::write_whole;
use crate::firmware::Firmware;
use crate::text::printable;
use crate::toolchain::Toolchains;

#[derive(clap::Args)]
pub struct Args {
    /// A 32-bit Arm or RISC-V executable or object
    elf: PathBuf,
    /// Measure against this board's memories [default: the board that the addresses fit]
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rows: Rows,
    /// Also write a page with a memory map and a treemap [default: the ELF's name with .html]
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    html: Option<Option<PathBuf>>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
}

/// How many symbols to list.
#[derive(clap::Args)]
pub(super) struct Rows {
    /// List this many symbols [default: 15 in text, all in JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// List every symbol
    #[arg(long, conflicts_with = "top")]
    all: bool,
}

impl Rows {
    pub(super) fn most(&self, format: Format) -> usize {
        self.top.unwrap_or(if self.all || format == Format::Json { usize::MAX } else { 15 })
    }
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.boards_only()?;
    // Freeing every name just before exit would take a tenth of the run.
    let firmware = ManuallyDrop::new(open(&args.elf, &course)?);
    let board = board(args.board.as_deref(), &firmware, &course)?;
    let title = args.elf.file_name().unwrap_or_default().to_string_lossy();
    if let Some(page) = args.html {
        let page = page.unwrap_or_else(|| args.elf.with_extension("html"));
        let html = analysis::size_page(&title, &firmware, &Sizes::of(&firmware, board, usize::MAX));
        write_beside(&args.elf, &page, html.as_bytes())?;
        anstream::eprintln!("Wrote {}", printable(&page.display().to_string()));
    }
    let sizes = Sizes::of(&firmware, board, args.rows.most(args.format));
    print(args.format, &sizes, || sizes.text(&title))?;
    Ok(ExitCode::SUCCESS)
}

/// Reads an ELF. Where Swift is not installed, its Swift names stay mangled.
pub(super) fn open(path: &Path, course: &Course) -> anyhow::Result<Firmware> {
    let mut firmware = analysis::open(path)?;
    let toolchains = Toolchains::new(&course.boards);
    if let Err(error) = firmware.demangle_on_all_cores(|names| toolchains.demangle_swift(names)) {
        anstream::eprintln!("warning: Swift names stay mangled: {}", printable(&error.to_string()));
    }
    Ok(firmware)
}

/// The board that was named, or else the one that the firmware fits.
pub(super) fn board<'a>(
    named: Option<&str>,
    firmware: &Firmware,
    course: &'a Course,
) -> anyhow::Result<Option<&'a Board>> {
    Ok(match named {
        Some(id) => Some(course.board(id)?),
        None => analysis::board_of(firmware, &course.boards),
    })
}

pub(super) fn print(
    format: Format,
    value: &impl serde::Serialize,
    text: impl FnOnce() -> String,
) -> std::io::Result<()> {
    if format == Format::Text {
        return anstream::stdout().write_all(text().as_bytes());
    }
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// Writes something made from `elf`, but never over it.
pub(super) fn write_beside(elf: &Path, output: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let same =
        output.canonicalize().is_ok_and(|output| elf.canonicalize().is_ok_and(|e| e == output));
    anyhow::ensure!(!same, "{} is the ELF itself; name another file to write", output.display());
    // A pipe or a device is written to, and not replaced.
    let special = output.metadata().is_ok_and(|found| !found.is_file());
    let written = if special { std::fs::write(output, bytes) } else { write_whole(output, bytes) };
    written.with_context(|| format!("cannot write {}", output.display()))
}
