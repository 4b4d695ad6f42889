//! The command line: one small file for each command, which parses, calls and prints.

mod book;
mod build;
mod cache;
mod check;
mod course;
mod desk;
mod diff;
mod doctor;
mod elf;
mod emulate;
mod env;
mod example;
mod explain;
mod flash;
mod grade;
mod hint;
mod image;
mod init;
mod list;
mod real_board;
mod reset;
mod results;
mod run;
mod setup;
mod signals;
mod size;
mod solution;
mod watch;
mod which_course;
mod why;

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser, Subcommand};

use crate::text::printable;

/// The exit status when the work is not solved, or the firmware faulted.
const NOT_SOLVED: u8 = 1;
/// The exit status when the job could not be done.
const COULD_NOT: u8 = 2;

/// Builds, measures and runs firmware for the Counting Bytes workbook.
#[derive(Parser)]
#[command(name = "bytelab", version, max_term_width = 100)]
struct Cli {
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The options that every command takes.
#[derive(clap::Args)]
struct Global {
    /// Read the course from this folder instead of the workspace's own, or the built-in one
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
    /// Run at most this many tools at a time
    /// [default: one for each processor and each 512 MiB that bytelab may use]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    /// Make a workspace, or add new exercises to one
    Init(init::Args),
    /// Check an exercise, a workspace or a whole class
    Check(Box<check::Args>),
    /// Check the current exercise every time that you save
    Watch(watch::Args),
    /// List the exercises and how far you are
    List(list::Args),
    /// Show the next hint for an exercise
    Hint(hint::Args),
    /// Put an exercise back as it was given, keeping a copy of your work
    Reset(reset::Args),
    /// Show an exercise's solution
    Solution(solution::Args),
    /// Build an exercise and leave the ELF, the map and the image in its folder
    Build(build::Args),
    /// Run an exercise, an ELF or a flash image in the emulator
    Run(run::Args),
    /// Write an exercise to a real board
    Flash(flash::Args),
    /// Make a folder with the files of one of the book's worked examples
    Example(example::Args),
    /// Show where the bytes of an ELF went
    Size(size::Args),
    /// Show what changed between two ELFs
    Diff(diff::Args),
    /// Show the chain of references that keeps a symbol in an ELF
    Why(why::Args),
    /// Convert an ELF to UF2, BIN or Intel HEX
    Image(image::Args),
    /// Explain the errors in a build log
    Explain(explain::Args),
    /// Install the compilers that are missing
    Setup(setup::Args),
    /// Try each compiler and say what works
    Doctor(doctor::Args),
    /// Say where the build cache is and how large, or empty it
    Cache(cache::Args),
    /// Print the shell line that puts the checker's compilers on your PATH
    Env(env::Args),
    /// Print a completion script for your shell
    Completions { shell: clap_complete::Shell },
    /// Tools for authors and instructors
    Course(course::Args),
    /// In a checkout: record the book's examples, check it and build it
    Book(book::Args),
    /// The emulator's worker process
    #[command(hide = true)]
    Emulate(emulate::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let Cli { global, command } = Cli::parse();
    if let Some(count) = global.jobs {
        crate::parallel::choose_jobs(count);
    }
    // Past a limit on file size, a write should fail and not end the process.
    let _ = signal_hook::flag::register(libc::SIGXFSZ, Arc::default());
    dispatch(command, &global).unwrap_or_else(|error| {
        let closed_pipe = error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe);
        if !closed_pipe {
            remark(&format!("error: {error:#}"));
        }
        ExitCode::from(COULD_NOT)
    })
}

/// Ends the process with a message, without allocating.
pub fn out_of_memory() -> ! {
    let message = b"error: bytelab ran out of memory. Give it more, or try `--jobs 1`.\n";
    let _ = rustix::io::write(io::stderr(), message);
    signal_hook::low_level::exit(COULD_NOT.into())
}

fn dispatch(command: Option<Command>, global: &Global) -> anyhow::Result<ExitCode> {
    let Some(command) = command else {
        return watch::run_or_help(global, Cli::command());
    };
    match command {
        Command::Init(args) => init::run(args, global),
        Command::Check(args) => check::run(*args, global),
        Command::Watch(args) => watch::run(args, global),
        Command::List(args) => list::run(args, global),
        Command::Hint(args) => hint::run(args, global),
        Command::Reset(args) => reset::run(args, global),
        Command::Solution(args) => solution::run(args, global),
        Command::Build(args) => build::run(args, global),
        Command::Run(args) => run::run(args, global),
        Command::Flash(args) => flash::run(args, global),
        Command::Example(args) => example::run(args, global),
        Command::Size(args) => size::run(args, global),
        Command::Diff(args) => diff::run(args, global),
        Command::Why(args) => why::run(args, global),
        Command::Image(args) => image::run(args, global),
        Command::Explain(args) => explain::run(args, global),
        Command::Setup(args) => setup::run(args, global),
        Command::Doctor(args) => doctor::run(args, global),
        Command::Cache(args) => cache::run(args, global),
        Command::Env(args) => env::run(args, global),
        Command::Course(args) => course::run(args, global),
        Command::Book(args) => book::run(args, global),
        Command::Emulate(args) => emulate::run(args, global),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "bytelab", &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// A line on standard error. `eprintln!` would panic once the terminal has been closed.
fn remark(line: &str) {
    let _ = writeln!(anstream::stderr(), "{}", printable(line));
}

/// Exit status 0 if `solved`, else 1.
fn verdict(solved: bool) -> ExitCode {
    if solved { ExitCode::SUCCESS } else { ExitCode::from(NOT_SOLVED) }
}
