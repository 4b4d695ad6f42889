//! Claims about the student's linker scripts themselves.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::{Judge, Judged, Stop, require};
use crate::build::diagnostics::{self, Kind};

/// Scripts are compared by their runs of this many tokens.
const RUN: usize = 4;
/// A script with this share of another's runs is a copy. The usual rules, which all scripts have
/// in common, make up about two thirds of the board's.
const COPY_PERCENT: usize = 80;

/// Comments, and the rules at address 0 for debuggers, which everybody takes from somewhere.
static NO_LAYOUT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)/\*.*?\*/|\.[\w.]+\s+0\s*:\s*\{[^}]*\}").unwrap());
static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\w.]+|\S").unwrap());

impl Judge<'_> {
    pub(super) fn has_rule(&self, name: &str, build: &str) -> Judged {
        self.linked(build)?;
        let mut found = diagnostics::parse(&self.lab.build(build)?.link_log).into_iter();
        let is_orphan =
            found.any(|it| matches!(it.kind, Kind::Orphan { section, .. } if section == name));
        require(!is_orphan, || {
            format!("No rule of the script matches {name}, so the linker chose its place.")
        })
    }

    pub(super) fn not_copied_from(&self, name: &str) -> Judged {
        let board = self.project.board;
        let given = (board.files.get(name))
            .ok_or_else(|| Stop::Broken(format!("The {} has no file {name}.", board.id)))?;
        let (given, own) = (tokens(&given.text()), self.own_tokens());
        let runs: HashSet<&[String]> = given.windows(RUN).collect();
        let shared: HashSet<&[String]> = own.windows(RUN).filter(|it| runs.contains(it)).collect();
        require(shared.len() * 100 < runs.len() * COPY_PERCENT, || {
            format!(
                "Your script is the board's {name}, or nearly so, down to rules that this program \
                 has no use for."
            )
        })
    }

    /// The region that `name` stands for, if a `REGION_ALIAS` of the student's makes it one.
    pub(super) fn aliased_region(&self, name: &str) -> Option<String> {
        let mut tokens = self.own_tokens();
        tokens.retain(|token| token != "\"");
        let alias = tokens.windows(5).find(|it| it[..4] == ["REGION_ALIAS", "(", name, ","])?;
        Some(alias[4].clone())
    }

    /// All of the student's scripts, one after the other.
    fn own_tokens(&self) -> Vec<String> {
        let scripts = self.project.work.iter().filter(|(name, _)| name.ends_with(".ld"));
        scripts.flat_map(|(_, file)| file).flat_map(|script| tokens(&script.text())).collect()
    }
}

fn tokens(script: &str) -> Vec<String> {
    let layout = NO_LAYOUT.replace_all(script, " ");
    TOKEN.find_iter(&layout).map(|token| token.as_str().to_owned()).collect()
}
