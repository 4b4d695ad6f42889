//! `bytelab build`.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;

use super::{Global, desk, verdict};
use crate::build::Project;
use crate::check::Stop;
use crate::files::{from_here, write_all};
use crate::look::prose;
use crate::parallel::all_at_once;
use crate::runner::{Bench, RESULTS, Runner, prepared};
use crate::text::{list, printable, quoted};

#[derive(clap::Args)]
pub struct Args {
    /// The exercise [default: the one whose folder you are in, or the current one]
    #[arg(value_name = "ID")]
    exercise: Option<String>,
    /// Build for this board only
    #[arg(long, short)]
    board: Option<String>,
    /// Make only this one of the exercise's builds
    #[arg(long, value_name = "NAME")]
    build: Option<String>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.course()?;
    let coach = desk::coach(&course)?;
    let (exercise, workspace) = (coach.pick(args.exercise.as_deref())?, &coach.workspace);
    let boards = match &args.board {
        Some(id) => vec![desk::board_for(&course, exercise, id)?],
        None => course.boards_of(exercise).collect(),
    };
    let all_names = exercise.spec.builds.keys().map(String::as_str);
    let names: Vec<&str> =
        args.build.as_deref().map_or_else(|| all_names.collect(), |name| vec![name]);
    let work = prepared(exercise, &workspace.work(exercise));
    let runner = Runner::new(&course);
    let projects = boards.iter().map(|board| Project { exercise, board, work: &work });
    let benches: Vec<Bench> = projects.map(|project| Bench::new(&runner, project)).collect();
    all_at_once(&benches, |bench| bench.build_all(names.iter().copied()));

    let (builds, mut has_linked) = (workspace.folder_of(exercise).join("build"), true);
    for bench in &benches {
        for name in &names {
            let linked = leave(bench, name, &builds.join(&bench.project.board.id).join(name))?;
            // The other builds may be meant to fail.
            has_linked &= linked || *name != names[0];
        }
    }
    workspace
        .record_toolchains(runner.versions(exercise))
        .context("cannot note the compilers' versions")?;
    Ok(verdict(has_linked))
}

/// Writes one build's folder and says what is in it. Gives whether the build linked.
fn leave(bench: &Bench, name: &str, folder: &Path) -> anyhow::Result<bool> {
    let mut out = anstream::stdout();
    writeln!(out, "{}", printable(&quoted(from_here(folder))))?;
    // A stale ELF would be measured as if it were this build's.
    for stale in RESULTS {
        let _ = fs::remove_file(folder.join(stale));
    }
    let built = match bench.folder(name) {
        Err(Stop::Blocked(problem)) => {
            return Ok(writeln!(out, "{}", prose(&problem)).map(|()| false)?);
        }
        built => built?,
    };
    write_all(folder, &built.files)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    for command in &built.commands {
        writeln!(out, "  $ {}", printable(command))?;
    }
    let results = list(RESULTS.iter().filter(|file| built.files.contains_key(**file)));
    let said = format!("{}\nLeft there, beside copies of the sources: {results}.", built.outcome);
    writeln!(out, "{}", prose(&said))?;
    Ok(built.has_linked)
}
