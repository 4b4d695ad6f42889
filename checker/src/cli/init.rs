//! `bytelab init`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::Global;
use crate::submission::workspace::Workspace;
use crate::text::{count, printable, quoted};
use crate::toolchain::Toolchains;

#[derive(clap::Args)]
pub struct Args {
    /// The workspace's folder. No file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course_at(&args.folder)?;
    let workspace = Workspace::at(&args.folder);
    let shown = printable(&quoted(&args.folder));
    let cannot = || format!("cannot write in {shown}");
    let filled = workspace.fill(&course.select(&[])?).with_context(cannot)?;
    workspace.record_toolchains(Toolchains::new(&course.boards).versions()).with_context(cannot)?;
    if let Some(folder) = &global.course {
        workspace.record_course(folder).with_context(cannot)?;
    }

    let mut out = anstream::stdout();
    match filled.len() {
        0 => writeln!(out, "{shown} already has every exercise.")?,
        added => writeln!(out, "Wrote the starters of {} in {shown}.", count(added, "exercise"))?,
    }
    writeln!(out, "Next: cd {shown} && bytelab watch")?;
    Ok(ExitCode::SUCCESS)
}
