//! `bytelab run`.

mod console;
mod program;

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;

use anyhow::Context;

use super::{Global, verdict};
use crate::emulator::{End, Farewell, Scenario, Session};
use crate::explain;
use crate::text::{count, printable, quoted, wrapped};
use console::{Console, seconds};
use program::Program;

/// The chip time after which a run ends if no one is watching.
const DEFAULT_SECONDS: f64 = 10.0;

#[derive(clap::Args)]
pub struct Args {
    /// An exercise, or an ELF, UF2, BIN or HEX file
    #[arg(value_name = "ID|FILE")]
    firmware: String,
    /// The board to emulate; a file usually tells by itself
    #[arg(long, short)]
    board: Option<String>,
    /// Stop after this much chip time [default: no limit at a terminal or under GDB, otherwise 10]
    #[arg(long, value_parser = positive)]
    seconds: Option<f64>,
    /// Wait for GDB on this port of 127.0.0.1, 3333 if none is given
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "3333")]
    gdb: Option<u16>,
    /// Pass control characters to the terminal instead of spelling them out
    #[arg(long)]
    raw: bool,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or("give a number above 0, such as 30 or 0.5")
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    let program = Program::find(&args.firmware, args.board.as_deref(), global)?;
    let watched = io::stdout().is_terminal();
    let limit = args.seconds.or((!watched && args.gdb.is_none()).then_some(DEFAULT_SECONDS));
    let scenario = Scenario {
        max_instructions: u64::MAX,
        stop_after_ms: limit.map(|seconds| (seconds * 1000.0).ceil() as u64),
        stack_floor: program.elf.as_ref().and_then(|elf| elf.stack_floor(program.board.memory.ram)),
        ..Scenario::default()
    };
    let mut session =
        Session::new(program.board.chip, program.board.memory, program.image.clone(), &scenario)?;
    let mut console = Console::open(watched, args.raw).map_err(|error| {
        anyhow::anyhow!("this machine would not start a thread for the input: {error}")
    })?;
    let farewell = match args.gdb {
        Some(port) => debug(port, &mut session, &mut console, &program)?,
        None => Farewell::Detached,
    };
    let end = match farewell {
        Farewell::Ended(end) => Some(end),
        Farewell::Killed => None,
        Farewell::Detached => console.run(&mut session)?,
    };
    console.close()?;
    report(end.as_ref(), &session, program)?;
    Ok(verdict(!end.is_some_and(|end| end.is_failure())))
}

fn debug(
    port: u16,
    session: &mut Session,
    console: &mut Console,
    program: &Program,
) -> anyhow::Result<Farewell> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; `--gdb 0` picks a free one"))?;
    // An exercise's ELF is in no file yet, and GDB needs one for as long as it runs.
    let folder = tempfile::Builder::new().prefix("bytelab-").tempdir()?;
    let elf = program.elf_path(folder.path())?.map(|path| format!(" {}", printable(&quoted(path))));
    writeln!(
        anstream::stderr(),
        "Waiting for GDB. In another terminal:\n  gdb-multiarch{} -ex 'target remote {}'",
        elf.unwrap_or_default(),
        listener.local_addr()?
    )?;
    let (connection, _) = listener.accept()?;
    drop(listener);
    let farewell = session.serve_gdb(connection, &mut |session| {
        let end = console.slice(session)?;
        if let Some(End::Fault(fault)) = &end {
            console.say(&fault.message);
        }
        Ok(end)
    });
    Ok(farewell?)
}

/// Says how the run ended. No end means that the user stopped it.
fn report(end: Option<&End>, session: &Session, mut program: Program) -> anyhow::Result<()> {
    if end.is_some_and(End::is_failure) {
        program.demangle();
    }
    let mut text =
        end.map_or("Stopped.".into(), |end| explain::ending_with_advice(end, program.elf.as_ref()));
    if end == Some(&End::TimeUp) {
        text += " To run it for longer, use --seconds.";
    }
    let mut stderr = anstream::stderr();
    let width = if stderr.is_terminal() { crate::text::terminal_width() } else { usize::MAX };
    writeln!(stderr, "{}", wrapped(&text, width))?;
    let (time, stack) = (seconds(session.elapsed_us()), count(session.stack_depth(), "byte"));
    writeln!(stderr, "Chip time: {time}. Deepest stack: {stack}.")?;
    Ok(())
}
