//! `bytelab example`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;

use super::Global;
use crate::book::{Example, Preparer};
use crate::text::{list, printable};
use crate::toolchain::Toolchains;

#[derive(clap::Args)]
pub struct Args {
    /// The example, as the book names it; without one, they are listed
    name: Option<String>,
    /// The folder to make [default: the example's name]
    dir: Option<PathBuf>,
    /// The board to set it up for [default: the example's first]
    #[arg(long, requires = "name")]
    board: Option<String>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let course = global.named_course()?;
    let root = global.course.as_deref();
    let mut out = anstream::stdout();
    let Some(name) = args.name else {
        let names = Example::names(root)?;
        let width = names.iter().map(String::len).max().unwrap_or(0);
        for name in names {
            let example = Example::load(&name, root, &course)?;
            writeln!(out, "{}", printable(&format!("{name:width$}  {}", example.title())))?;
        }
        return Ok(ExitCode::SUCCESS);
    };

    let example = Example::load(&name, root, &course)?;
    let asked = args.board.map(|id| course.board(&id)).transpose()?;
    let board = example.boards.iter().find(|it| asked.is_none_or(|asked| asked.id == it.id));
    if board.is_none() && !example.boards.is_empty() {
        bail!("{name} is only for --board {}", list(example.boards.iter().map(|it| &it.id)));
    }
    let folder = args.dir.unwrap_or_else(|| name.into());
    Preparer::new(&Toolchains::new(&course.boards)).prepare(&example, board, &folder)?;
    let target = board.map(|board| format!(", for the {}", board.title)).unwrap_or_default();
    let made = format!("Made {}: {}{target}.", folder.display(), example.title());
    writeln!(out, "{}\nType the book's commands in that folder.", printable(&made))?;
    Ok(ExitCode::SUCCESS)
}
