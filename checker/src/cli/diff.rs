//! `bytelab diff`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::Global;
use super::elf::{Format, Rows, open, print};
use crate::analysis::{Diff, board_of};

#[derive(clap::Args)]
pub struct Args {
    /// The ELF as it was
    before: PathBuf,
    /// The ELF as it is now
    after: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rows: Rows,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.boards_only()?;
    let files = [open(&args.before, &course)?, open(&args.after, &course)?];
    let mut diff =
        Diff::between(files.each_ref().map(|file| (file, board_of(file, &course.boards))));
    let most = args.rows.most(args.format);
    if args.format == Format::Json {
        diff.symbols.truncate(most);
    }
    print(args.format, &diff, || diff.text(most))?;
    Ok(ExitCode::SUCCESS)
}
