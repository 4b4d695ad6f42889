//! `bytelab size`.

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;

use super::elf::{Format, Rows, board, open, print, write_beside};
use super::{Global, remark};
use crate::analysis::{self, Sizes};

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
    #[arg(long, value_name = "FILE", num_args = 0..=1, value_parser = page_name)]
    html: Option<Option<PathBuf>>,
}

/// In `size --html firmware.elf`, the ELF would be taken for the page.
fn page_name(name: &str) -> Result<PathBuf, &'static str> {
    let page = PathBuf::from(name);
    let is_elf = page.is_file() && analysis::open(&page).is_ok();
    if is_elf { Err("that is an ELF; put --html after it") } else { Ok(page) }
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
        remark(&format!("Wrote {}", page.display()));
    }
    let sizes = Sizes::of(&firmware, board, args.rows.most(args.format));
    print(args.format, &sizes, || sizes.text(&title))?;
    Ok(ExitCode::SUCCESS)
}
