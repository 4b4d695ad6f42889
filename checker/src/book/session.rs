//! One run of an example for one board, rendered as the parts that chapters include.

use std::collections::BTreeMap;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::example::Step;
use super::figure::Measurer;
use super::listing::{self, Listing};
use super::scrub::{Scrubber, portable};
use super::shell::{self, Printed, TIME_LIMIT, Typed};
use super::{BookError, Example, Preparer, at, fragment};
use crate::analysis::memory_map_svg;
use crate::board::Board;
use crate::text::decode;
use crate::toolchain::Toolchains;

/// Markdown by the name of its step, figure, listing or map.
pub type Parts = BTreeMap<String, String>;

pub struct Session<'a> {
    pub example: &'a Example,
    pub board: Option<&'a Board>,
    pub toolchains: &'a Toolchains,
}

impl<'a> Session<'a> {
    pub fn run(&self, preparer: &Preparer) -> Result<Parts, BookError> {
        let scratch = tempfile::tempdir().map_err(at(&env::temp_dir()))?;
        let scratch = scratch.path().canonicalize().map_err(at(scratch.path()))?;
        let home = scratch.join("home");
        let folder = home.join(&self.example.name);
        preparer.prepare(self.example, self.board, &folder)?;

        let (steps, commands) = self.commands();
        let tools = self.toolchains.bin_folders();
        let printed = type_in(&commands, &folder, &scratch, &tools).map_err(at(&folder))?;
        let scrubber = Scrubber::new(&home, &tools);
        let mut measurer = Measurer {
            folder: &folder,
            toolchains: self.toolchains,
            outputs: BTreeMap::new(),
            figures: BTreeMap::new(),
        };
        let mut shown: BTreeMap<&str, Vec<(&str, String)>> = BTreeMap::new();
        for (index, ((name, step), typed)) in steps.iter().zip(&commands).enumerate() {
            let failed = |problem| self.failed("step", name, problem);
            let printed = printed.get(index).ok_or_else(|| failed("the shell ended".into()))?;
            if !printed.is_as_expected(typed) {
                return Err(failed(surprise(typed, printed)));
            }
            let output = scrubber.output(&printed.output, step).map_err(failed)?;
            shown.entry(name).or_default().push((&typed.text, output));
            measurer.outputs.entry(name).or_default().push_str(&printed.output);
        }

        let mut parts = Parts::new();
        for (name, commands) in shown {
            let language = self.example.spec.steps[name].language.as_deref().unwrap_or("text");
            parts.insert(name.into(), fragment::terminal(&commands, language));
        }
        self.measure(measurer, &scrubber, &mut parts)?;
        Ok(parts)
    }

    /// Every command in order, and beside each the step that it is part of.
    fn commands(&self) -> (Vec<(&'a str, &'a Step)>, Vec<Typed>) {
        let mut commands = Vec::new();
        for (name, step) in &self.example.spec.steps {
            let texts = shell::split(&self.expand(step.run.on(self.board).unwrap_or_default()));
            let count = texts.len();
            for (index, text) in texts.into_iter().enumerate() {
                let must_fail = index + 1 == count && step.fails.on(self.board);
                commands.push(((name.as_str(), step), Typed { text, must_fail }));
            }
        }
        commands.into_iter().unzip()
    }

    fn measure<'m>(
        &'m self,
        mut measurer: Measurer<'m>,
        scrubber: &Scrubber,
        parts: &mut Parts,
    ) -> Result<(), BookError> {
        let spec = &self.example.spec;
        for (name, figure) in &spec.figures {
            let Some(figure) = figure.on(self.board) else { continue };
            let figure = measurer.measure(&self.expand(figure));
            let figure = figure.map_err(|problem| self.failed("figure", name, problem))?;
            measurer.figures.insert(name, figure);
            parts.insert(name.clone(), figure.to_string());
        }
        for (name, listing) in &spec.listings {
            let Some(file) = listing.file.on(self.board) else { continue };
            let block = self.listing(listing, &self.expand(file), &measurer);
            let block = block.and_then(|block| portable(scrubber.paths(&block)));
            parts.insert(name.clone(), block.map_err(|it| self.failed("listing", name, it))?);
        }
        for (name, elf) in &spec.maps {
            let failed = |problem| self.failed("map", name, problem);
            let board = self.board.ok_or_else(|| failed("a map needs a board".into()))?;
            let firmware = measurer.firmware(&self.expand(elf)).map_err(failed)?;
            let svg = memory_map_svg(&firmware, Some(board.memory));
            parts.insert(name.clone(), fragment::picture(&svg));
        }
        Ok(())
    }

    fn listing(&self, listing: &Listing, file: &str, folder: &Measurer) -> Result<String, String> {
        let [from, to] = [&listing.from, &listing.to].map(|it| Some(self.expand(it.as_ref()?)));
        let text = listing::excerpt(&decode(&folder.read(file)?), from.as_deref(), to.as_deref())?;
        Ok(fragment::fenced(listing.language.as_deref().unwrap_or(listing::language(file)), &text))
    }

    fn expand(&self, text: &str) -> String {
        self.example.expand(text, self.board)
    }

    fn failed(&self, kind: &str, name: &str, problem: String) -> BookError {
        BookError::Failed {
            name: self.example.name.clone(),
            board: self.board.map(|board| format!(" on {}", board.id)).unwrap_or_default(),
            problem: format!("{kind} `{name}`: {problem}"),
        }
    }
}

/// Runs the commands with the PATH that `bytelab env` gives, and this program as `bytelab`.
fn type_in(
    commands: &[Typed],
    folder: &Path,
    scratch: &Path,
    tools: &[PathBuf],
) -> io::Result<Vec<Printed>> {
    let (bin, logs) = (scratch.join("bin"), scratch.join("logs"));
    fs::create_dir(&bin)?;
    fs::create_dir(&logs)?;
    symlink(env::current_exe()?, bin.join("bytelab"))?;
    shell::run(commands, folder, &logs, &shell::path([bin].into_iter().chain(tools.to_vec()))?)
}

fn surprise(typed: &Typed, printed: &Printed) -> String {
    let what = match printed.status {
        Some(0) => "should fail, but it succeeded".into(),
        Some(status) => format!("ended with status {status}"),
        None => format!("ended the shell, or ran past {} seconds", TIME_LIMIT.as_secs()),
    };
    format!("this command {what}:\n$ {}\n{}", typed.text, printed.output.trim_end())
}
