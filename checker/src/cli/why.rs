//! `bytelab why`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::elf::{Format, open, print};
use super::{Global, verdict};
use crate::analysis::{Why, board_of};

#[derive(clap::Args)]
pub struct Args {
    /// An ELF that was linked with --emit-relocs
    elf: PathBuf,
    /// A name, mangled or not: posix_memalign, _StringGuts.grow, core::fmt::write
    symbol: String,
    /// Start the chain at this symbol instead of at the entry point
    #[arg(long, value_name = "SYMBOL")]
    from: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.boards_only()?;
    let firmware = open(&args.elf, &course)?;
    let board = board_of(&firmware, &course.boards);
    let why = Why::trace(&firmware, board, &args.symbol, args.from.as_deref())
        .with_context(|| args.elf.display().to_string())?;
    print(args.format, &why, || why.text())?;
    Ok(verdict(!why.chain.is_empty()))
}
