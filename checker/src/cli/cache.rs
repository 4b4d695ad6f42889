//! `bytelab cache`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;

use super::Global;
use crate::cache::{Cache, Usage};
use crate::text::{count, printable, size};
use crate::toolchain::cache_folder;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Empty the cache. No work is lost, and the next check takes longer
    Clean,
}

pub fn run(args: Args, _global: &Global) -> anyhow::Result<ExitCode> {
    let cache = Cache::new(cache_folder());
    let folder = printable(&cache.folder().to_string_lossy());
    let amount =
        |Usage { results, bytes }| format!("{}, {}", count(results, "result"), size(bytes));
    let line = match args.action {
        None => {
            let usage = cache.usage().with_context(|| format!("cannot read {folder}"))?;
            let (usage, most) = (amount(usage), size(cache.capacity()));
            format!("{folder}\n{usage} of at most {most}. `bytelab cache clean` empties it.")
        }
        Some(Action::Clean) => {
            let removed = cache.clean().with_context(|| format!("cannot empty {folder}"))?;
            format!("Emptied {folder}: {}.", amount(removed))
        }
    };
    writeln!(anstream::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}
