//! A worked example: its files, and `example.yaml` as validated types.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use regex::{Captures, Regex};
use serde::Deserialize;

use super::listing::Listing;
use super::{BookError, at, names_in};
use crate::board::Board;
use crate::course::Course;
use crate::files::{Blob, Files, add_embedded, read_tree};
use crate::text::{closest, list};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/book/examples");
const SPEC_FILE: &str = "example.yaml";

/// One folder of `book/examples`.
pub struct Example {
    pub name: String,
    pub(super) spec: Spec,
    /// The whole folder, `example.yaml` included.
    pub(super) files: Files,
    /// The boards that it is for: none for a desktop example.
    pub boards: Vec<Board>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spec {
    pub title: String,
    boards: Option<Vec<String>>,
    #[serde(default = "yes")]
    pub board_support: bool,
    /// Files of the board support that are left out.
    #[serde(default)]
    pub without: Vec<String>,
    #[serde(default)]
    vars: BTreeMap<String, ByBoard>,
    #[serde(default)]
    pub steps: IndexMap<String, Step>,
    #[serde(default)]
    pub figures: IndexMap<String, ByBoard>,
    #[serde(default)]
    pub listings: IndexMap<String, Listing>,
    /// The ELF of each memory map.
    #[serde(default)]
    pub maps: IndexMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    pub run: ByBoard,
    /// Whether the last command must fail.
    #[serde(default)]
    pub fails: Fails,
    /// The most lines of each command's output to show.
    pub lines: Option<usize>,
    /// What to highlight the output as.
    pub language: Option<String>,
    /// Regular expressions for what changes from run to run, and the text to put in its place.
    #[serde(default)]
    pub replace: IndexMap<String, String>,
}

/// One text for every board, or one for each of some boards.
#[derive(Deserialize)]
#[serde(untagged, expecting = "text (quote a number), or a map from boards to text")]
pub(super) enum ByBoard {
    Same(String),
    Each(BTreeMap<String, String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "true, false or a list of boards")]
pub(super) enum Fails {
    Everywhere(bool),
    On(Vec<String>),
}

fn yes() -> bool {
    true
}

impl Default for Fails {
    fn default() -> Self {
        Self::Everywhere(false)
    }
}

impl Fails {
    pub fn on(&self, board: Option<&Board>) -> bool {
        match self {
            Self::Everywhere(fails) => *fails,
            Self::On(ids) => board.is_some_and(|board| ids.contains(&board.id)),
        }
    }
}

impl ByBoard {
    pub fn on(&self, board: Option<&Board>) -> Option<&str> {
        match self {
            Self::Same(text) => Some(text),
            Self::Each(texts) => texts.get(&board?.id).map(String::as_str),
        }
    }

    fn boards(&self) -> Vec<&String> {
        match self {
            Self::Same(_) => Vec::new(),
            Self::Each(texts) => texts.keys().collect(),
        }
    }
}

impl Example {
    /// The names of the examples in a checkout, or of those built into the program.
    pub fn names(root: Option<&Path>) -> Result<Vec<String>, BookError> {
        let Some(root) = root else {
            return Ok(BUILT_IN.dirs().map(|dir| dir.path().display().to_string()).collect());
        };
        names_in(&root.join("book/examples"))
    }

    pub fn load(name: &str, root: Option<&Path>, course: &Course) -> Result<Self, BookError> {
        let names = Self::names(root)?;
        if !names.iter().any(|known| known == name) {
            let closest = closest(name, names.iter().map(String::as_str)).map(str::to_owned);
            return Err(BookError::NoExample { name: name.into(), closest });
        }
        let files = match root {
            Some(root) => {
                let folder = root.join("book/examples").join(name);
                read_tree(&folder, is_litter).map_err(at(&folder))?
            }
            None => built_in_tree(name),
        };
        let bad = |problem: String| BookError::BadExample { name: name.into(), problem };
        let yaml = files.get(SPEC_FILE).ok_or_else(|| bad("the file is missing".into()))?.text();
        let spec: Spec = serde_yaml::from_str(&yaml).map_err(|error| bad(error.to_string()))?;
        spec.validate(course).map_err(bad)?;
        let boards = spec.boards_in(course).cloned().collect();
        Ok(Self { name: name.into(), spec, files, boards })
    }

    pub fn title(&self) -> &str {
        &self.spec.title
    }

    /// What it is run for: each of its boards, or once for none.
    pub(super) fn targets(&self) -> Vec<Option<&Board>> {
        if self.boards.is_empty() { vec![None] } else { self.boards.iter().map(Some).collect() }
    }

    /// The files that the reader gets: those in a folder named after the board move to the top.
    pub(super) fn sources(&self, board: Option<&Board>) -> Files {
        let (mut sources, mut for_board) = (Files::new(), Files::new());
        for (name, blob) in self.files.iter().filter(|(name, _)| *name != SPEC_FILE) {
            match name.split_once('/') {
                Some((top, rest)) if board.is_some_and(|board| board.id == top) => {
                    for_board.insert(rest.into(), without_anchors(blob));
                }
                Some((top, _)) if self.boards.iter().any(|board| board.id == top) => {}
                _ => {
                    sources.insert(name.clone(), without_anchors(blob));
                }
            }
        }
        sources.extend(for_board);
        sources
    }

    /// `text` with each `{variable}` filled in. Other braces are the shell's, and stay.
    pub(super) fn expand(&self, text: &str, board: Option<&Board>) -> String {
        let own = |name: &str| self.spec.vars.get(name)?.on(board).map(String::from);
        fill(&fill(text, own), |name| board_variable(name, board?))
    }
}

impl Spec {
    fn boards_in<'a>(&self, course: &'a Course) -> impl Iterator<Item = &'a Board> {
        let wanted = |board: &&Board| self.boards.as_ref().is_none_or(|it| it.contains(&board.id));
        course.boards.iter().filter(wanted)
    }

    fn validate(&self, course: &Course) -> Result<(), String> {
        let mut seen = BTreeSet::new();
        let names = self.steps.keys().chain(self.figures.keys());
        for name in names.chain(self.listings.keys()).chain(self.maps.keys()) {
            let plain = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
            if !name.starts_with(char::is_alphabetic) || !name.chars().all(plain) {
                return Err(format!(
                    "`{name}` must be a letter and then letters, digits or dashes"
                ));
            }
            if !seen.insert(name) {
                return Err(format!("`{name}` names two things; a chapter includes each by name"));
            }
        }
        let known: Vec<&String> = course.boards.iter().map(|board| &board.id).collect();
        let mut named: Vec<&String> = self.boards.iter().flatten().collect();
        named.extend(self.vars.values().chain(self.figures.values()).flat_map(ByBoard::boards));
        for step in self.steps.values() {
            named.extend(step.run.boards());
            if let Fails::On(ids) = &step.fails {
                named.extend(ids);
            }
        }
        if let Some(id) = named.iter().find(|id| !known.contains(id)) {
            return Err(format!("`{id}` is not a board; the boards are {}", list(known)));
        }
        for (name, value) in &self.vars {
            if let Some(board) = self.boards_in(course).find(|it| value.on(Some(it)).is_none()) {
                return Err(format!("the variable `{name}` has no value for the {}", board.id));
            }
        }
        let exists = |name| course.boards.iter().any(|board| board.files.contains_key(name));
        match self.without.iter().find(|name| !exists(*name)) {
            Some(name) => Err(format!("`without` names {name}, which no board has")),
            None => Ok(()),
        }
    }
}

/// What editors leave behind must not make a recording stale. Other hidden files may be meant.
fn is_litter(name: &str) -> bool {
    ["#", ".#"].iter().any(|start| name.starts_with(start))
        || ["~", ".swp", ".DS_Store"].iter().any(|end| name.ends_with(end))
}

fn board_variable(name: &str, board: &Board) -> Option<String> {
    let behind_xcc = board.cpu_flags.iter().map(|flag| format!("-Xcc {flag}"));
    Some(match name {
        "board" => board.id.clone(),
        "triple" => board.triple.clone(),
        "rust_target" => board.rust_target.clone(),
        "gnu" => board.gnu_prefix.clone(),
        "cpu" => board.cpu_flags.join(" "),
        "xcc_cpu" => behind_xcc.collect::<Vec<_>>().join(" "),
        "gnu_ld_flags" => board.gnu_ld_flags.join(" "),
        "flash" => format!("{:#010x}", board.memory.flash.origin),
        "ram" => format!("{:#010x}", board.memory.ram.origin),
        _ => return None,
    })
}

fn fill(text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    static VARIABLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"( ?)\{(\w+)\}").unwrap());
    let filled = VARIABLE.replace_all(text, |found: &Captures| match value(&found[2]) {
        // An empty value takes its space with it.
        Some(value) if value.is_empty() => value,
        Some(value) => format!("{}{value}", &found[1]),
        None => found[0].into(),
    });
    filled.into_owned()
}

/// A source file as the book shows it, so that line numbers in messages match the reader's.
fn without_anchors(blob: &Blob) -> Blob {
    let Ok(text) = std::str::from_utf8(blob.bytes()) else { return blob.clone() };
    let kept = |line: &&str| !line.contains("ANCHOR:") && !line.contains("ANCHOR_END:");
    Blob::new(text.split_inclusive('\n').filter(kept).collect::<String>())
}

fn built_in_tree(name: &str) -> Files {
    let mut files = Files::new();
    BUILT_IN.get_dir(name).into_iter().for_each(|folder| add_embedded(&mut files, "", folder));
    let inside = |(path, blob): (String, Blob)| Some((path.split_once('/')?.1.into(), blob));
    files
        .into_iter()
        .filter_map(inside)
        .filter(|(name, _): &(String, _)| !is_litter(name))
        .collect()
}
