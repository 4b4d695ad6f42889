//! `bytelab env`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::Global;
use crate::toolchain::{Program, Toolchains, quoted};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write for [default: fish if $SHELL is fish, else sh]
    #[arg(long)]
    shell: Option<Shell>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shell {
    /// Also bash and zsh: eval "$(bytelab env)"
    #[value(alias = "bash", alias = "zsh")]
    Sh,
    /// bytelab env --shell fish | source
    Fish,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let mut folders = Toolchains::new(&global.course()?.boards).bin_folders();
    folders.extend(Program::this()?.path.parent().map(Path::to_owned));
    let folders = worth_prepending(folders);
    let uses_fish =
        std::env::var_os("SHELL").is_some_and(|shell| Path::new(&shell).ends_with("fish"));
    let (line, usage) = match args.shell.unwrap_or(if uses_fish { Shell::Fish } else { Shell::Sh })
    {
        Shell::Sh => {
            let words: Vec<_> = folders.iter().map(|folder| quoted(folder) + ":").collect();
            (format!("export PATH={}\"$PATH\"", words.concat()), "eval \"$(bytelab env)\"")
        }
        Shell::Fish => {
            let escaped =
                |folder: &Path| folder.to_string_lossy().replace('\\', r"\\").replace('\'', r"\'");
            let words: Vec<_> =
                folders.iter().map(|folder| format!("'{}' ", escaped(folder))).collect();
            (format!("set -gx PATH {}$PATH", words.concat()), "bytelab env --shell fish | source")
        }
    };
    writeln!(std::io::stdout(), "{line}")?;
    if std::io::stdout().is_terminal() {
        writeln!(anstream::stderr(), "To apply this to your shell, run: {usage}")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Moving a folder such as `/usr/bin` to the front would change which other programs a person gets.
/// Leaving out what is on `PATH` also keeps it from growing each time.
fn worth_prepending(folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let present: Vec<_> = std::env::split_paths(&path).collect();
    folders.into_iter().filter(|folder| !present.contains(folder)).collect()
}
