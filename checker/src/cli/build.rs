//! `bytelab build`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow};

use super::{Global, desk, verdict};
use crate::build::{Built, ELF, MAP, Plan, Project, diagnostics};
use crate::check::{Judge, Lab, Stop};
use crate::coach::Coach;
use crate::course::Board;
use crate::explain;
use crate::files::{self, Blob, Files};
use crate::runner::{Bench, Runner, prepared};
use crate::text::wrapped;
use crate::text::{list, printable, thousands};
use crate::toolchain::quoted;

/// The script in each build's folder that makes it again.
const SCRIPT: &str = "build.sh";
const BIN: &str = "firmware.bin";
const UF2: &str = "firmware.uf2";

#[derive(clap::Args)]
pub struct Args {
    /// [default: the exercise whose folder you are in, or else the current one]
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
    let coach = Coach::new(&course, desk::place(&course)?)?;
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
    let benches: Vec<(Project, Bench)> =
        projects.map(|project| (project, Bench::new(&runner, project))).collect();
    std::thread::scope(|scope| {
        for (_, bench) in &benches {
            scope.spawn(|| bench.build_all(names.iter().copied()));
        }
    });

    let mut has_linked = true;
    for (project, bench) in &benches {
        for name in &names {
            let folder =
                workspace.folder_of(exercise).join("build").join(&project.board.id).join(name);
            let linked = leave(*project, bench, name, &folder)?;
            // The other builds may be meant to fail.
            has_linked &= linked || *name != names[0];
        }
    }
    workspace
        .record_toolchains(runner.versions(exercise))
        .context("cannot note the compilers' versions")?;
    Ok(verdict(has_linked))
}

/// The student's ELF of an exercise's first build.
pub fn firmware_of(id: &str, board: &Board, global: &Global) -> anyhow::Result<Blob> {
    let course = global.course()?;
    let exercise = course.exercise(id)?;
    desk::board_for(&course, exercise, &board.id)?;
    let work = prepared(exercise, &desk::place(&course)?.workspace.work(exercise));
    let (runner, project) = (Runner::new(&course), Project { exercise, board, work: &work });
    let bench = Bench::new(&runner, project);
    let built = bench.build(exercise.spec.first_build())?;
    let why_not = || {
        anyhow!(
            "{} does not build.\n{}",
            exercise.id,
            Judge::new(project, &bench).why_stopped(&built)
        )
    };
    built.elf().cloned().ok_or_else(why_not)
}

/// Writes one build's folder and says what is in it. Gives whether the build linked.
fn leave(project: Project, bench: &Bench, name: &str, folder: &Path) -> anyhow::Result<bool> {
    let mut out = anstream::stdout();
    let width = crate::text::terminal_width();
    let prose = |text: &str| wrapped(&printable(text), width).trim_end().to_owned();
    writeln!(out, "{}", printable(&quoted(from_here(folder))))?;
    // A stale ELF would be measured as if it were this build's.
    for stale in [ELF, MAP, BIN, UF2] {
        let _ = fs::remove_file(folder.join(stale));
    }
    let built = match bench.build(name) {
        Err(Stop::Blocked(problem)) => {
            return Ok(writeln!(out, "{}\n", prose(&problem)).map(|()| false)?);
        }
        built => built?,
    };
    let plan = bench.plan(name)?;
    let judge = Judge::new(project, bench);
    let mut files = contents(plan, &built);
    let outcome = match judge.linked(name) {
        Ok(elf) => {
            let sizes = format!(
                "{ELF}: {} bytes of flash, {} of RAM.",
                thousands(elf.flash_bytes()),
                thousands(elf.ram_bytes())
            );
            match elf.flash_image(project.board.memory.flash) {
                Ok(image) => {
                    files.insert(UF2.to_owned(), Blob::new(image.to_uf2(project.board.chip)));
                    files.insert(BIN.to_owned(), Blob::new(image.bytes));
                    sizes
                }
                Err(error) => format!("{sizes} There is no flash image: {error}."),
            }
        }
        Err(_) if built.stopped.is_some() => judge.why_stopped(&built),
        Err(stop) => stop.to_string(),
    };
    for (file, blob) in &files {
        files::write_whole(&folder.join(file), blob.bytes())
            .with_context(|| format!("cannot write in {}", folder.display()))?;
    }
    for step in plan.compiles.iter().chain([&plan.link]).filter(|step| !step.is_board_support) {
        writeln!(out, "  $ {}", printable(&step.command()))?;
    }
    let warnings = diagnostics::parse(&built.log());
    if built.stopped.is_none() && !warnings.is_empty() {
        writeln!(out, "{}", prose(&explain::diagnostics(&warnings)))?;
    }
    let results = [ELF, MAP, BIN, UF2, "build.log", SCRIPT]
        .into_iter()
        .filter(|file| files.contains_key(*file));
    writeln!(
        out,
        "{}\n{}\n",
        prose(&outcome),
        prose(&format!("Left there, beside copies of the sources: {}.", list(results)))
    )?;
    Ok(built.stopped.is_none())
}

/// The inputs, the outputs, the tools' words, and a script with every command.
fn contents(plan: &Plan, built: &Built) -> Files {
    let steps = || plan.compiles.iter().chain([&plan.link]);
    let mut files: Files =
        steps().flat_map(|step| step.inputs.clone()).chain(built.outputs.clone()).collect();
    let commands: Vec<String> = steps().map(|step| step.command()).collect();
    let header = "#!/bin/sh\n# The sources here are copies. `bytelab build` replaces them, and this file.\nset -e";
    files.insert(SCRIPT.to_owned(), Blob::new(format!("{header}\n{}\n", commands.join("\n"))));
    files.insert("build.log".to_owned(), Blob::new(built.log()));
    files
}

/// A path as short as the current folder allows.
pub fn from_here(path: &Path) -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_owned()
}
