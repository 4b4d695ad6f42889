//! `bytelab watch`.

use std::process::ExitCode;

use super::Global;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _global: &Global) -> anyhow::Result<ExitCode> {
    anyhow::bail!("this command is not built yet")
}

pub fn run_or_help(_global: &Global, mut command: clap::Command) -> anyhow::Result<ExitCode> {
    command.print_help()?;
    Ok(ExitCode::SUCCESS)
}
