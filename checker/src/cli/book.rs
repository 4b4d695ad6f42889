//! `bytelab book`.

use std::process::ExitCode;

use super::Global;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _global: &Global) -> anyhow::Result<ExitCode> {
    anyhow::bail!("this command is not built yet")
}
