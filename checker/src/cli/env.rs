//! `bytelab env`.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use super::Global;
use crate::text::quoted;
use crate::toolchain::{Program, Toolchains};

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
    let mut folders = Toolchains::new(&global.boards_only()?.boards).bin_folders();
    folders.extend(Program::this()?.path.parent().map(Path::to_owned));
    // These are on every PATH, and moving them forward would change a person's other programs.
    folders.retain(|folder| !["/usr/bin", "/bin"].map(Path::new).contains(&folder.as_path()));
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
