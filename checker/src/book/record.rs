//! `book/recorded/NAME.md`: what an example printed and measured, on all of its boards.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::fragment::{self, Variant};
use super::prepare::written_files;
use super::session::{Parts, Session};
use super::{Book, BookError, Example, Preparer, Problem, names_in, shell};
use crate::board::Board;
use crate::text::decode;
use crate::toolchain::{Toolchains, trusted};

const FOLDER: &str = "book/recorded";
const COMPILERS: &str = "<!-- compilers: ";

/// Where an example's recording is, relative to the checkout.
pub fn path(name: &str) -> String {
    format!("{FOLDER}/{name}.md")
}

/// Runs examples, to record them or to compare them with their recordings.
pub struct Recorder<'a> {
    book: &'a Book<'a>,
    toolchains: &'a Toolchains,
    preparer: Preparer<'a>,
    versions: BTreeMap<String, String>,
}

/// How a fresh run compares with the recording.
pub enum Replay {
    Same,
    /// Every command worked. The output was not compared, as other compilers recorded it.
    OtherCompilers,
    Differs {
        diff: String,
    },
}

impl<'a> Recorder<'a> {
    pub fn new(book: &'a Book, toolchains: &'a Toolchains) -> Self {
        let mut versions = toolchains.versions();
        versions.extend(llvm_version(toolchains).map(|version| ("llvm".into(), version)));
        Self { book, toolchains, preparer: Preparer::new(toolchains), versions }
    }

    /// Writes the recording, and says whether that changed it.
    pub fn record(&self, example: &Example) -> Result<bool, BookError> {
        self.book.commit(&path(&example.name), &self.run(example)?)
    }

    pub fn replay(&self, example: &Example) -> Result<Replay, BookError> {
        let fresh = self.run(example)?;
        let recorded = self.book.committed(&path(&example.name)).unwrap_or_default();
        if fresh == recorded {
            return Ok(Replay::Same);
        }
        if self.book.is_current(example) && compilers(&recorded) != self.versions {
            return Ok(Replay::OtherCompilers);
        }
        let lines = [&recorded, &fresh].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let diff = difflib::unified_diff(&lines[0], &lines[1], "recorded", "now", "", "", 3);
        Ok(Replay::Differs { diff: diff.concat() })
    }

    /// Does the work that `examples` share, so that running them at once does not repeat it.
    pub fn warm_up(&self, examples: &[Example]) -> Result<(), BookError> {
        let mut supported = examples.iter().filter(|example| example.spec.board_support);
        supported.try_for_each(|example| {
            example.boards.iter().try_for_each(|board| self.preparer.objects(board).map(drop))
        })
    }

    fn run(&self, example: &Example) -> Result<String, BookError> {
        let targets = example.targets();
        let session = |board| Session { example, board, toolchains: self.toolchains };
        let runs = targets.par_iter().map(|board| session(*board).run(&self.preparer));
        let runs: Vec<Parts> = runs.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?;
        let variants = |name: &String| -> Vec<Variant> {
            let runs = targets.iter().zip(&runs);
            runs.filter_map(|(board, parts)| Some((*board, parts.get(name)?.clone()))).collect()
        };

        let versions = serde_json::json!(self.versions);
        let mut text = format!("{}{COMPILERS}{versions} -->\n", heading(example));
        let (spec, boards) = (&example.spec, self.book.course.boards.len());
        text += &fragment::anchored("_start", &fragment::tabs(&start(example), boards));
        for name in spec.figures.keys() {
            text += &fragment::anchored(name, &fragment::inline(&variants(name)));
        }
        for name in spec.steps.keys().chain(spec.listings.keys()).chain(spec.maps.keys()) {
            text += &fragment::anchored(name, &fragment::tabs(&variants(name), boards));
        }
        Ok(text)
    }
}

impl Book<'_> {
    /// Whether the example's recording was made from its files as they are now.
    pub fn is_current(&self, example: &Example) -> bool {
        self.committed(&path(&example.name)).is_some_and(|it| it.starts_with(&heading(example)))
    }

    pub(super) fn stale_recordings(&self) -> Result<Vec<Problem>, BookError> {
        let mut problems = Vec::new();
        let mut report = |file, message| problems.push(Problem { file, line: None, message });
        for example in self.examples(&[])?.iter().filter(|example| !self.is_current(example)) {
            let next = format!("run `bytelab book record {}`", example.name);
            report(path(&example.name), format!("not recorded since its files changed; {next}"));
        }
        let expected = Vec::from_iter(Example::names(Some(&self.root))?.iter().map(|it| path(it)));
        for file in self.recordings()? {
            if self.whole && !expected.contains(&file) {
                report(file, "its example is gone; delete it".into());
            }
        }
        Ok(problems)
    }

    pub(super) fn recordings(&self) -> Result<Vec<String>, BookError> {
        let names = names_in(&self.root.join(FOLDER))?;
        Ok(names.iter().map(|name| format!("{FOLDER}/{name}")).collect())
    }
}

/// The checker needs no `llvm-size` or `llvm-nm`, but the book shows what they print.
fn llvm_version(toolchains: &Toolchains) -> Option<String> {
    let path = shell::path(toolchains.bin_folders()).ok()?;
    let about =
        decode(&trusted("llvm-size").env("PATH", path).arg("--version").output().ok()?.stdout);
    Some(about.split_once("LLVM version ")?.1.split_whitespace().next()?.into())
}

/// The compilers that a recording names, by family.
pub fn compilers(recording: &str) -> BTreeMap<String, String> {
    let json = recording.lines().find_map(|it| it.strip_prefix(COMPILERS)?.strip_suffix(" -->"));
    json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
}

/// The first lines of a recording, with a digest of all that the commands start from.
fn heading(example: &Example) -> String {
    let mut inputs = blake3::Hasher::new();
    let folders = example.targets().into_iter().map(|board| written_files(example, board));
    for (name, blob) in folders.chain([example.files.clone()]).flatten() {
        inputs.update(name.as_bytes()).update(blob.digest().as_bytes());
    }
    format!(
        "<!-- Written by `bytelab book record {}`. Do not edit. -->\n<!-- inputs: {} -->\n",
        example.name,
        &inputs.finalize().to_hex()[..16]
    )
}

/// The commands that put the reader where the steps begin.
fn start(example: &Example) -> Vec<Variant<'_>> {
    let name = &example.name;
    let variant = |board: Option<&Board>| {
        let option = board.map(|board| format!(" --board {}", board.id)).unwrap_or_default();
        let command = format!("bytelab example {name}{option} && cd {name}");
        fragment::terminal(&[(&command, String::new())], "text")
    };
    example.targets().into_iter().map(|board| (board, variant(board))).collect()
}
