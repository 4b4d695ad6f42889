//! `bytelab explain`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};

use super::Global;
use crate::build::diagnostics;
use crate::explain::{self, Options};
use crate::toolchain::Toolchains;
use crate::{files, text};

const LARGEST_LOG: u64 = 16 << 20;
/// How many causes are explained without `--all`.
const USUAL_CAUSES: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "Example: make 2>&1 | bytelab explain")]
pub struct Args {
    /// A log from swiftc, clang, GCC, rustc, ld.lld or GNU ld [default: standard input]
    file: Option<PathBuf>,
    /// Explain every distinct cause, not only the first five
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let log = read(args.file.as_deref().filter(|file| *file != Path::new("-")))?;
    let found = diagnostics::parse(&log);
    let mut stdout = anstream::stdout();
    if found.is_empty() {
        let lines = text::count(log.lines().count(), "line");
        writeln!(stdout, "Found no compiler or linker error in {lines}.")?;
        writeln!(stdout, "Errors go to standard error, so use: COMMAND 2>&1 | bytelab explain")?;
        return Ok(ExitCode::SUCCESS);
    }

    let swift = |names: &[&str]| {
        Toolchains::new(&global.boards_only().ok()?.boards).demangle_swift(names).ok()
    };
    let most = if args.all { usize::MAX } else { USUAL_CAUSES };
    let mut advice =
        explain::diagnostics_with(&found, &Options { most, swift: Some(&swift), overflow: None });
    if stdout.is_terminal() {
        advice = text::wrapped(&advice, text::terminal_width());
    }
    writeln!(stdout, "{advice}")?;
    Ok(ExitCode::SUCCESS)
}

fn read(file: Option<&Path>) -> anyhow::Result<String> {
    let name = file.map_or("the input".into(), |file| file.display().to_string());
    let source: Box<dyn Read> = match file {
        Some(file) => Box::new(File::open(file).with_context(|| format!("cannot open {name}"))?),
        None => Box::new(io::stdin()),
    };
    if file.is_none() && io::stdin().is_terminal() {
        writeln!(
            anstream::stderr(),
            "Paste the build's output, then press Ctrl-D on a new line.\n\
             Or press Ctrl-C and run: COMMAND 2>&1 | bytelab explain"
        )?;
    }
    let mut source = BufReader::new(source);
    ensure!(
        !source.fill_buf().is_ok_and(|start| start.starts_with(&object::elf::ELFMAG)),
        "{name} is an ELF file, not a build log; to look inside it, use `bytelab size`"
    );
    let bytes = files::read_at_most(source, 0, LARGEST_LOG).map_err(|error| {
        let is_large = error.kind() == ErrorKind::FileTooLarge;
        let advice = "; the first errors matter most, so pass it through `head -n 5000`";
        anyhow!("cannot read {name}: {error}{}", if is_large { advice } else { "" })
    })?;
    Ok(text::decode(&bytes))
}
