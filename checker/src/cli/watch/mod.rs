//! `bytelab watch`.

mod page;
mod plain;
mod screen;
mod state;
mod terminal;

use std::io::{self, IsTerminal};
use std::process::{Command, ExitCode};
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::{Global, desk, signals};
use crate::coach::Tracker;
use crate::toolchain::{Program, trusted};
use plain::Plain;
use screen::Screen;
use state::{Key, Request, Watch};

#[derive(clap::Args, Default)]
pub struct Args {
    /// Where to start [default: the exercise whose folder you are in, or the current one]
    #[arg(value_name = "ID")]
    exercise: Option<String>,
    /// Print one result after another, as through a pipe, instead of redrawing the screen
    #[arg(long)]
    plain: bool,
}

/// Where the student reads and types.
trait Console {
    /// Brings the student up to date.
    fn show(&mut self, watch: &mut Watch) -> io::Result<()>;
    /// The next key, if one comes in time.
    fn key(&mut self, watch: &Watch, patience: Duration) -> io::Result<Option<Key>>;
    /// Lets a command use the terminal until it ends.
    fn lend(&mut self, heading: &str, command: &mut Command) -> io::Result<()>;
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<ExitCode> {
    // Quitting does not wait for checks that are under way, so the course must outlive this call.
    let course = &*Box::leak(Box::new(global.course()?));
    let coach = desk::coach(course)?;
    let mut watch = Watch::new(Tracker::new(coach, args.exercise.as_deref())?);
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    signals::catch(&[SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    if has_screen && !args.plain {
        serve(&mut watch, &mut Screen::open()?, global)?;
        io::Write::write_all(&mut anstream::stdout(), page::farewell(&watch).as_bytes())?;
    } else {
        serve(&mut watch, &mut Plain::default(), global)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// What `bytelab` does with no command.
pub fn run_or_help(global: &Global, mut command: clap::Command) -> anyhow::Result<ExitCode> {
    if desk::find_place(&global.course()?).is_some() {
        return run(Args::default(), global);
    }
    command.print_help()?;
    Ok(ExitCode::SUCCESS)
}

fn serve(watch: &mut Watch, console: &mut impl Console, global: &Global) -> anyhow::Result<()> {
    while !signals::must_stop() {
        watch.advance()?;
        console.show(watch)?;
        match console.key(watch, watch.tracker.pause())?.and_then(|key| watch.press(key)) {
            Some(Request::Quit) => break,
            Some(Request::Run { board }) => {
                let args = ["run", &watch.tracker.exercise().id, "--board", &board];
                let mut command = trusted(&Program::this()?.path);
                command.args(args);
                if let Some(folder) = &global.course {
                    command.arg("--course").arg(folder);
                }
                console.lend(&format!("$ bytelab {}", args.join(" ")), &mut command)?;
            }
            None => {}
        }
    }
    Ok(())
}
