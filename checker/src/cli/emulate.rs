//! `bytelab emulate`: the worker that reads a job from stdin and writes its outcomes to stdout.

use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use super::Global;
use crate::emulator;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _global: &Global) -> anyhow::Result<ExitCode> {
    anyhow::ensure!(
        !io::stdin().is_terminal(),
        "this command is for the checker's own use; to run firmware, use `bytelab run`"
    );
    let mut request = Vec::new();
    io::stdin().read_to_end(&mut request)?;
    let mut stdout = io::stdout();
    stdout.write_all(&emulator::serve(&request)?)?;
    stdout.flush()?;
    Ok(ExitCode::SUCCESS)
}
