//! A build for a person to look at, and to repeat with ordinary tools.

use super::Bench;
use crate::build::{ELF, MAP, diagnostics};
use crate::check::{Judge, Lab, Stop};
use crate::explain;
use crate::files::{Blob, Files};
use crate::text::thousands;

const BIN: &str = "firmware.bin";
const UF2: &str = "firmware.uf2";
const LOG: &str = "build.log";
const SCRIPT: &str = "build.sh";
const SCRIPT_HEADER: &str = "#!/bin/sh\n\
    # The sources here are copies. `bytelab build` replaces them, and this file.\n\
    set -e\n";

/// What a [`BuildFolder`] may hold besides sources and objects.
pub const RESULTS: [&str; 6] = [ELF, MAP, BIN, UF2, LOG, SCRIPT];

/// One build, as far as it got.
pub struct BuildFolder {
    /// The inputs, the objects and the [`RESULTS`].
    pub files: Files,
    /// Its commands, without those for the board support.
    pub commands: Vec<String>,
    /// Its sizes after any warnings, or why it stopped.
    pub outcome: String,
    pub has_linked: bool,
}

impl Bench<'_> {
    /// The ELF of the exercise's first build.
    pub fn elf(&self) -> Result<Blob, Stop> {
        let (exercise, judge) = (self.project.exercise, Judge::new(self.project, self));
        let built = self.build(exercise.spec.first_build())?;
        let why_not = || format!("{} does not build.\n{}", exercise.id, judge.why_stopped(&built));
        built.elf().cloned().ok_or_else(|| Stop::Blocked(why_not()))
    }

    /// The build called `name`.
    pub fn folder(&self, name: &str) -> Result<BuildFolder, Stop> {
        let (built, plan) = (self.build(name)?, self.plan(name)?);
        let steps = || plan.compiles.iter().chain([&plan.link]);
        let mut files: Files =
            steps().flat_map(|step| step.inputs.clone()).chain(built.outputs.clone()).collect();
        let script: String = steps().map(|step| step.command() + "\n").collect();
        files.insert(SCRIPT.to_owned(), Blob::new(SCRIPT_HEADER.to_owned() + &script));
        files.insert(LOG.to_owned(), Blob::new(built.log()));
        let outcome = match built.stopped {
            Some(_) => Judge::new(self.project, self).why_stopped(&built),
            None => {
                let warnings = explain::diagnostics(&diagnostics::parse(&built.log()));
                let sizes = self.add_images(name, &mut files);
                format!("{warnings}\n{}", sizes.unwrap_or_else(|stop| stop.to_string()))
            }
        };
        Ok(BuildFolder {
            files,
            commands: steps()
                .filter(|step| !step.is_board_support)
                .map(|it| it.command())
                .collect(),
            outcome: outcome.trim().to_owned(),
            has_linked: built.stopped.is_none(),
        })
    }

    /// Adds a build's flash images to `files`, and gives its sizes in words.
    fn add_images(&self, name: &str, files: &mut Files) -> Result<String, Stop> {
        let (elf, board) = (Judge::new(self.project, self).linked(name)?, self.project.board);
        let [flash, ram] = [elf.flash_bytes(), elf.ram_bytes()].map(thousands);
        let sizes = format!("{ELF}: {flash} bytes of flash, {ram} of RAM.");
        match elf.flash_image(board.memory.flash) {
            Ok(image) => {
                files.insert(UF2.to_owned(), Blob::new(image.to_uf2(board.chip)));
                files.insert(BIN.to_owned(), Blob::new(image.bytes));
                Ok(sizes)
            }
            Err(error) => Ok(format!("{sizes} There is no flash image: {error}.")),
        }
    }
}
