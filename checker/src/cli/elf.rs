//! What the commands that read an ELF share.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Context;

use crate::analysis;
use crate::board::Board;
use crate::course::Course;
use crate::files::write_whole;
use crate::firmware::Firmware;
use crate::toolchain::Toolchains;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// How many symbols to list.
#[derive(clap::Args)]
pub struct Rows {
    /// List this many symbols [default: 15 in text, all in JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// List every symbol
    #[arg(long, conflicts_with = "top")]
    all: bool,
}

impl Rows {
    pub fn most(&self, format: Format) -> usize {
        self.top.unwrap_or(if self.all || format == Format::Json { usize::MAX } else { 15 })
    }
}

/// Reads an ELF, with its names demangled.
pub fn open(path: &Path, course: &Course) -> anyhow::Result<Firmware> {
    let mut firmware = analysis::open(path)?;
    demangle(&mut firmware, &course.boards);
    Ok(firmware)
}

/// Where Swift is not installed, its names stay mangled.
pub fn demangle(firmware: &mut Firmware, boards: &[Board]) {
    let toolchains = Toolchains::new(boards);
    if let Err(error) = firmware.demangle_on_all_cores(|names| toolchains.demangle_swift(names)) {
        super::remark(&format!("warning: Swift names stay mangled: {error}"));
    }
}

/// The board that was named, or else the one that the firmware fits.
pub fn board<'a>(
    named: Option<&str>,
    firmware: &Firmware,
    course: &'a Course,
) -> anyhow::Result<Option<&'a Board>> {
    Ok(match named {
        Some(id) => Some(course.board(id)?),
        None => analysis::board_of(firmware, &course.boards),
    })
}

pub fn print(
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
pub fn write_beside(elf: &Path, output: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let same =
        output.canonicalize().is_ok_and(|output| elf.canonicalize().is_ok_and(|e| e == output));
    anyhow::ensure!(!same, "{} is the ELF itself; name another file to write", output.display());
    // A pipe or a device is written to, and not replaced.
    let special = output.metadata().is_ok_and(|found| !found.is_file());
    let written = if special { std::fs::write(output, bytes) } else { write_whole(output, bytes) };
    written.with_context(|| format!("cannot write {}", output.display()))
}
