//! `bytelab doctor`.

use std::io::Write;
use std::process::ExitCode;

use super::{COULD_NOT, Global};
use crate::look::{BAD, GOOD};
use crate::text::printable;
use crate::toolchain::{self, Family, Part, Toolchains};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let boards = global.boards_only()?.boards;
    let toolchains = Toolchains::probing_afresh(&boards);
    let mut out = anstream::stdout();
    let mut healthy = true;
    for board in &boards {
        writeln!(out, "{} ({})", board.title, board.id)?;
        for family in Family::ALL {
            match toolchains.programs(family, board) {
                Ok(programs) => {
                    for program in programs {
                        let (name, version) = (&program.name, &program.version);
                        let path = printable(&program.path.to_string_lossy());
                        writeln!(out, "  {GOOD}ok{GOOD:#}    {name:<24} {version:<8} {path}")?;
                    }
                }
                Err(error) => {
                    healthy = false;
                    let message = printable(&error.to_string()).replace('\n', "\n        ");
                    writeln!(out, "  {BAD}FAIL{BAD:#}  {message}")?;
                }
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "Only for the book")?;
    for (part, title, command) in [
        (Part::Llvm, "llvm-size, llvm-nm and llvm-readelf", "bytelab setup llvm"),
        (Part::Desktop, "Swift for the desktop", "bytelab setup --desktop"),
    ] {
        if part.is_present(&boards) {
            writeln!(out, "  {GOOD}ok{GOOD:#}    {title}")?;
        } else {
            writeln!(out, "  -     {title}: not installed. Run `{command}`.")?;
        }
    }
    writeln!(out)?;
    let confinement = if toolchain::confinement_available() {
        "available (Landlock and seccomp)"
    } else {
        "not available: you can check your own work, but grading a class needs Linux with Landlock"
    };
    writeln!(out, "Confinement  {confinement}")?;
    writeln!(out, "Toolchains   {}", toolchain::data_folder().display())?;
    writeln!(out, "Build cache  {}", toolchain::cache_folder().display())?;
    writeln!(out, "Jobs         {}", crate::parallel::jobs())?;
    Ok(if healthy { ExitCode::SUCCESS } else { ExitCode::from(COULD_NOT) })
}
