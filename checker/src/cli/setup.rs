//! `bytelab setup`.

use std::io::Write;
use std::process::ExitCode;

use clap::ValueEnum;

use super::{COULD_NOT, Global};
use crate::text::printable;
use crate::toolchain::{self, Part};

#[derive(clap::Args)]
pub struct Args {
    /// What to install, if it is missing [default: all of them]
    parts: Vec<Part>,
    /// Also install what Swift needs to build desktop programs and packages
    #[arg(long)]
    desktop: bool,
    /// Say what would be installed and how large it is, and stop
    #[arg(long)]
    dry_run: bool,
    /// For scripts/with-tools: install one package of Debian unstable into a folder instead
    #[arg(long, hide = true, num_args = 2, value_names = ["PACKAGE", "DIR"])]
    from_unstable: Vec<String>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    if let [package, folder] = args.from_unstable.as_slice() {
        toolchain::install_from_unstable(package, folder.as_ref())?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut parts =
        if args.parts.is_empty() { Part::value_variants() } else { &args.parts }.to_vec();
    if args.desktop {
        parts.extend([Part::Swift, Part::Desktop]);
    }
    let mut status = ExitCode::SUCCESS;
    for shortfall in toolchain::set_up(&parts, &global.boards_only()?.boards, args.dry_run)? {
        // No exercise needs the LLVM tools, so they are a failure only when asked for by name.
        let optional = shortfall.part == Part::Llvm && args.parts.is_empty();
        if !optional {
            status = ExitCode::from(COULD_NOT);
        }
        let label = if optional { "warning" } else { "error" };
        let message = format!("{} was not installed: {}", shortfall.title, shortfall.error);
        writeln!(anstream::stderr(), "{label}: {}", printable(&message))?;
    }
    if status != ExitCode::SUCCESS {
        writeln!(anstream::stderr(), "Then run `bytelab setup` again; it keeps what has arrived.")?;
    }
    Ok(status)
}
