//! `bytelab course`.

mod autograde;
mod cases;
mod demo;
mod export;
mod new;
mod verify;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::Global;
use crate::course::scaffold;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Prove that starters and wrong answers fail as intended, and that the other answers pass
    Verify {
        /// [default: every exercise]
        #[arg(value_name = "ID")]
        exercises: Vec<String>,
        /// Show what a student would read for each answer
        #[arg(long, short)]
        verbose: bool,
    },
    /// Make a new exercise from a small working one
    New {
        /// Its folder under exercises/, such as 04-linker-script/my-exercise
        #[arg(value_name = "CHAPTER/ID")]
        folder: String,
    },
    /// Draw serial cases and store them with the solution's output
    Cases {
        /// [default: every exercise]
        #[arg(value_name = "ID")]
        exercises: Vec<String>,
        /// Another seed gives other cases
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Write a starter git repository and a Gradescope autograder
    Export(export::Args),
    /// What that autograder runs: grade one submission and print Gradescope's results.json
    #[command(hide = true)]
    Autograde(autograde::Args),
    /// Print the JSON Schema of exercise.yaml
    Schema,
    /// Check sample work, some of it right and some wrong
    Demo,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    // Commands that write need a course on disk.
    let folder = global.course.clone().unwrap_or_else(|| PathBuf::from("."));
    match args.action {
        Action::Verify { exercises, verbose } => {
            return verify::run(&global.named_course()?, &exercises, verbose);
        }
        Action::Export(args) => return export::run(args, global),
        Action::Autograde(args) => return autograde::run(args, global),
        Action::Demo => return demo::run(&global.named_course()?),
        Action::New { folder: exercise } => new::run(&folder, &exercise)?,
        Action::Cases { exercises, seed } => cases::run(&folder, &exercises, seed)?,
        Action::Schema => anstream::stdout().write_all(scaffold::schema().as_bytes())?,
    }
    Ok(ExitCode::SUCCESS)
}
