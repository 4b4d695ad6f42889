//! The `builds` of an exercise, and each one worked out for one board.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::spec::Spec;

/// One way to build an exercise. In file names, `{board}` stands for the board's id.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Build {
    /// An earlier build that supplies whatever is left out here.
    pub like: Option<String>,
    /// The Swift, C, assembly and Rust files to compile.
    /// One with the stem of a board file replaces it.
    pub sources: Option<Vec<String>>,
    /// Editable files to take from the starter, whatever the student did to them.
    pub from_starter: Option<Vec<String>>,
    /// Board files to leave out.
    pub without: Option<Vec<String>>,
    /// Swift's bridging header, instead of `board.h`.
    pub header: Option<String>,
    /// The linker script, instead of `memory.ld`.
    pub script: Option<String>,
    /// What compiles C and assembly.
    pub compiler: Option<Compiler>,
    pub linker: Option<Linker>,
    /// Changes to the flags for `swift`, `c`, `rust`, `link`, or one C or Rust file by its name.
    #[serde(default)]
    pub flags: BTreeMap<String, FlagChanges>,
    /// What differs on one board.
    #[serde(default)]
    pub per_board: BTreeMap<String, Build>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Compiler {
    #[default]
    Clang,
    Gcc,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Linker {
    #[default]
    Lld,
    Gnu,
}

/// How a tool's flags differ from the usual ones.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FlagChanges {
    /// Usual flags to leave out, by how they start. A flag goes together with its value.
    #[serde(default)]
    pub omit: Vec<String>,
    #[serde(default)]
    pub add: Vec<String>,
    /// A file of further flags, which the student may edit.
    pub from: Option<String>,
    /// Regular expressions. Each word of that file must match one of them whole.
    #[serde(default)]
    pub allow: Vec<String>,
}

/// A build for one board, with nothing left to inherit.
#[derive(Debug, Clone)]
pub struct Recipe {
    pub sources: Vec<String>,
    pub from_starter: Vec<String>,
    pub without: Vec<String>,
    pub header: String,
    pub script: String,
    pub compiler: Compiler,
    pub linker: Linker,
    pub flags: BTreeMap<String, FlagChanges>,
}

impl Build {
    fn over(&self, base: Self) -> Self {
        let top = self.clone();
        Self {
            sources: top.sources.or(base.sources),
            from_starter: top.from_starter.or(base.from_starter),
            without: top.without.or(base.without),
            header: top.header.or(base.header),
            script: top.script.or(base.script),
            compiler: top.compiler.or(base.compiler),
            linker: top.linker.or(base.linker),
            flags: base.flags.into_iter().chain(top.flags).collect(),
            ..Self::default()
        }
    }
}

impl Spec {
    /// The build called `name` on `board`. Validation has made sure that every name used exists.
    pub fn recipe(&self, name: &str, board: &str) -> Recipe {
        let build = self.inherited(name, board);
        let file = |name: String| name.replace("{board}", board);
        let files = |names: Option<Vec<String>>| names.into_iter().flatten().map(file).collect();
        let flags = build.flags.into_iter().map(|(tool, changes)| {
            (file(tool), FlagChanges { from: changes.from.map(file), ..changes })
        });
        Recipe {
            sources: files(build.sources),
            from_starter: files(build.from_starter),
            without: files(build.without),
            header: build.header.map_or_else(|| "board.h".to_owned(), file),
            script: build.script.map_or_else(|| "memory.ld".to_owned(), file),
            compiler: build.compiler.unwrap_or_default(),
            linker: build.linker.unwrap_or_default(),
            flags: flags.collect(),
        }
    }

    /// Every build on `board`.
    pub fn recipes<'a>(&'a self, board: &'a str) -> impl Iterator<Item = Recipe> + 'a {
        self.builds.keys().map(move |name| self.recipe(name, board))
    }

    fn inherited(&self, name: &str, board: &str) -> Build {
        let Some(build) = self.builds.get(name) else { return Build::default() };
        let base = build.like.as_ref().map(|like| self.inherited(like, board));
        let shared = build.over(base.unwrap_or_default());
        match build.per_board.get(board) {
            Some(own) => own.over(shared),
            None => shared,
        }
    }
}
