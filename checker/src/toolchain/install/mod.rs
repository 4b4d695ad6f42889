//! `bytelab setup`: installing what is missing into the user's data folder, without root.

mod apt;
mod bundle;
mod error;
mod extra;
mod progress;
mod release;
mod relink;
mod rust;
mod shell;
mod site;
mod step;
mod swift;

pub use error::SetupError;
pub use extra::install_from_unstable;

use super::{Family, Tool, ToolError, Toolchains, data_folder, layout};
use crate::board::Board;
use crate::parallel::all_at_once;
use progress::Progress;
use site::Site;
use step::Step;

/// Something that a user can ask to have installed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Swift, with clang and ld.lld
    Swift,
    /// GCC and GNU ld for each board
    Gcc,
    /// Rust's core library for each board
    Rust,
    /// llvm-size, llvm-nm and llvm-readelf, which only the book uses
    Llvm,
    /// What Swift needs to build desktop programs and packages
    #[value(skip)]
    Desktop,
}

/// A part that is still missing after [`set_up`].
#[derive(Debug)]
pub struct Shortfall {
    pub part: Part,
    pub title: String,
    pub error: SetupError,
}

/// One missing thing.
struct Need<'a> {
    part: Part,
    /// The first board that lacks it.
    board: &'a Board,
    title: String,
    /// What the search for it ended in, if it is a toolchain.
    error: Option<ToolError>,
}

/// Installs those of `parts` that do not work yet, all at once, and tells the user on stderr.
/// With `dry_run` it stops after saying what it would install.
pub fn set_up(
    parts: &[Part],
    boards: &[Board],
    dry_run: bool,
) -> Result<Vec<Shortfall>, SetupError> {
    let progress = Progress::default();
    let nothing_to_do = || {
        progress.say("Nothing to install. `bytelab doctor` shows the tools in use.");
        Ok(Vec::new())
    };
    if needs(parts, boards).is_empty() {
        return nothing_to_do();
    }
    let site = Site::open(|| progress.say("Waiting for another `bytelab setup` to finish."))?;
    let missing = needs(parts, boards);
    if missing.is_empty() {
        return nothing_to_do();
    }

    progress.say("Looking up what is missing.");
    let mut shortfalls = Vec::new();
    let mut steps = Vec::new();
    for (need, step) in all_at_once(&missing, |need| (need, need.plan(&site, boards))) {
        match step {
            Ok(step) => steps.push((need, step)),
            Err(error) => shortfalls.push(need.unmet(error)),
        }
    }
    if !steps.is_empty() {
        let verb = if dry_run { "Would install" } else { "Installing" };
        progress.say(&format!("{verb} into {}:", data_folder().display()));
    }
    for (need, step) in &steps {
        progress.say(&format!("  {}, {}", need.title, step.description));
    }
    if dry_run {
        return Ok(shortfalls);
    }

    let outcomes = all_at_once(steps, |(need, step)| {
        let installed = progress.track(&need.title, step.work).and_then(|()| need.confirm(boards));
        let outcome = if installed.is_ok() { "ready" } else { "failed" };
        progress.say(&format!("  {}: {outcome}", need.title));
        installed.map_err(|error| need.unmet(error))
    });
    shortfalls.extend(outcomes.into_iter().filter_map(Result::err));
    Ok(shortfalls)
}

impl Part {
    /// Whether [`set_up`] would have nothing to do for it.
    pub fn is_present(self, boards: &[Board]) -> bool {
        needs(&[self], boards).is_empty()
    }
}

fn needs<'a>(parts: &[Part], boards: &'a [Board]) -> Vec<Need<'a>> {
    let toolchains = Toolchains::new(boards);
    let pairs = parts.iter().flat_map(|&part| boards.iter().map(move |board| (part, board)));
    let found = all_at_once(pairs, |(part, board)| Need::of(part, board, &toolchains));
    let mut needs: Vec<Need> = Vec::new();
    for need in found.into_iter().flatten() {
        if needs.iter().all(|earlier| earlier.title != need.title) {
            needs.push(need);
        }
    }
    needs
}

impl<'a> Need<'a> {
    fn of(part: Part, board: &'a Board, toolchains: &Toolchains) -> Option<Self> {
        let lacking =
            |tools: &[Tool]| tools.iter().find_map(|&tool| toolchains.program(tool, board).err());
        let (title, error) = match part {
            Part::Swift => {
                ("Swift, clang and ld.lld".into(), Some(lacking(&[Tool::Swiftc, Tool::Clang])?))
            }
            Part::Gcc => (format!("GCC for {}", board.gnu_prefix), Some(lacking(&[Tool::Gcc])?)),
            Part::Rust => ("Rust's core library".into(), Some(lacking(&[Tool::Rustc])?)),
            Part::Llvm if !has_llvm_tools() => ("llvm-size and llvm-nm".into(), None),
            Part::Desktop if !has_desktop(toolchains, board) => {
                ("Swift for the desktop".into(), None)
            }
            Part::Llvm | Part::Desktop => return None,
        };
        Some(Self { part, board, title, error })
    }

    fn plan<'s>(&self, site: &'s Site, boards: &[Board]) -> Result<Step<'s>, SetupError> {
        // An installed copy would not be used while a variable names another.
        if let Some(error @ ToolError::Missing { family, .. }) = &self.error
            && family.chosen_folder().is_some()
        {
            return Err(error.clone().into());
        }
        match self.part {
            Part::Swift => swift::compilers(site),
            Part::Gcc => release::gcc(site, self.board),
            Part::Rust => rust::core(site, boards),
            Part::Llvm => release::llvm_tools(site),
            Part::Desktop => swift::desktop(site),
        }
    }

    /// Probes what was installed, which also spares the first check that wait.
    fn confirm(&self, boards: &[Board]) -> Result<(), SetupError> {
        if self.error.is_none() {
            return Ok(());
        }
        let still = needs(&[self.part], boards).into_iter().find(|need| need.title == self.title);
        still.and_then(|need| need.error).map_or(Ok(()), |error| Err(error.into()))
    }

    fn unmet(&self, error: SetupError) -> Shortfall {
        Shortfall { part: self.part, title: self.title.clone(), error }
    }
}

fn has_llvm_tools() -> bool {
    layout::llvm_tools().exists()
        || release::LLVM_TOOLS.iter().all(|tool| which::which(tool).is_ok())
}

/// A Swift that the user brought builds for the desktop by itself.
fn has_desktop(toolchains: &Toolchains, board: &Board) -> bool {
    let is_the_users = match toolchains.program(Tool::SwiftFrontend, board) {
        Ok(frontend) => !layout::is_installed_swift(&frontend.path),
        Err(_) => Family::Swift.chosen_folder().is_some(),
    };
    is_the_users || layout::swift_desktop().exists()
}
