//! The usual flags of each tool, and an exercise's or a student's changes to them.

use regex::RegexSet;

use super::PlanError;
use crate::board::Board;
use crate::course::recipe::{Compiler, FlagChanges, Linker};

/// Flags in phrases such as `-target X`, so that a flag can be omitted together with its value.
pub struct Flags(Vec<String>);

impl Flags {
    pub fn swift(board: &Board) -> Self {
        let mut phrases = vec![format!("-target {}", board.triple)];
        phrases.extend(board.cpu_flags.iter().map(|flag| format!("-Xcc {flag}")));
        Self(phrases).and(&[
            "-enable-experimental-feature Embedded",
            "-wmo",
            "-parse-as-library",
            "-Osize",
            "-g",
            "-Xfrontend -function-sections",
        ])
    }

    pub fn c(board: &Board, compiler: Compiler) -> Self {
        let is_clang = compiler == Compiler::Clang;
        let target = is_clang.then(|| format!("--target={}", board.triple));
        // GNU ld 2.40 crashes on the RISC-V relocations in clang's DWARF 5.
        let debug = if is_clang { "-gdwarf-4" } else { "-g" };
        Self(target.into_iter().chain(board.cpu_flags.clone()).collect()).and(&[
            "-Os",
            debug,
            "-ffreestanding",
            "-ffunction-sections",
            "-fdata-sections",
        ])
    }

    pub fn rust(board: &Board) -> Self {
        Self(vec![format!("--target {}", board.rust_target)]).and(&[
            "--edition 2024",
            "-C opt-level=s",
            "-C codegen-units=1",
            "-g",
        ])
    }

    pub fn link(board: &Board, linker: Linker) -> Self {
        let emulation = (linker == Linker::Gnu).then(|| board.gnu_ld_flags.join(" "));
        Self(emulation.into_iter().collect()).and(&["--gc-sections", "--emit-relocs"])
    }

    fn and(mut self, phrases: &[&str]) -> Self {
        self.0.extend(phrases.iter().map(|&phrase| phrase.to_owned()));
        self
    }

    /// A phrase to a line, for a response file, without the optimisation level and debug
    /// information.
    pub fn lines(self) -> String {
        let fixed = self
            .0
            .into_iter()
            .filter(|phrase| !phrase.starts_with("-O") && !phrase.starts_with("-g"));
        fixed.map(|phrase| phrase + "\n").collect()
    }

    /// The words to pass, after the exercise's own omissions and additions.
    pub fn words(self, changes: &[&FlagChanges]) -> Vec<String> {
        let mut phrases = self.0;
        for change in changes {
            phrases.retain(|phrase| !change.omit.iter().any(|start| phrase.starts_with(start)));
            phrases.extend(change.add.iter().cloned());
        }
        phrases.iter().flat_map(|phrase| phrase.split_whitespace()).map(str::to_owned).collect()
    }
}

/// The words of a student's file of flags, written as in a shell, if `allow` lets them all through.
pub fn from_file(file: &str, text: &str, allow: &[String]) -> Result<Vec<String>, PlanError> {
    let allowed = RegexSet::new(allow.iter().map(|pattern| format!("^(?:{pattern})$")))
        .map_err(|error| PlanError::Course(format!("the `allow` list of {file}: {error}")))?;
    let mut flags = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let refuse = |problem: String| PlanError::Input(format!("{file}:{number}: {problem}"));
        let line = line.replace('\u{a0}', " ");
        let words = shlex::split(line.trim_end().trim_end_matches('\\'))
            .ok_or_else(|| refuse("a quotation mark is never closed.".to_owned()))?;
        if let Some(word) = words.iter().find(|word| !allowed.is_match(word)) {
            return Err(refuse(if word.is_ascii() {
                format!(
                    "`{word}` is not among the flags that this exercise lets you use. \
                     Check its spelling, and see README.md for what belongs in this file."
                )
            } else {
                format!(
                    "`{word}` holds a typographic character. Type it again with plain - and \"."
                )
            }));
        }
        flags.extend(words);
    }
    Ok(flags)
}
