//! Each case in `cases/` makes real tools fail, and names the catalogue entry that must answer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use bytelab::build::diagnostics::parse;
use bytelab::explain;
use bytelab::toolchain::{Limits, Tool, confinement_available};
use serde::Deserialize;

use super::bench::Bench;
use crate::support::text::utf16;
use crate::support::{COURSE, TOOLS, repository};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    /// The entry that must come first.
    entry: Option<String>,
    /// Entries that must all be chosen, where their order depends on the compiler.
    #[serde(default)]
    among: Vec<String>,
    board: Option<String>,
    #[serde(default)]
    files: BTreeMap<String, String>,
    encoding: Option<Encoding>,
    memory_mib: Option<u64>,
    cpu_seconds: Option<u32>,
    /// The error exists only on a system where builds are confined.
    #[serde(default)]
    needs_confinement: bool,
    /// The version of Swift from which the entry must no longer be chosen.
    before_swift: Option<String>,
    /// Commands that must succeed first.
    #[serde(default)]
    prepare: Vec<String>,
    /// Commands, each of whose tools must lead to the entry.
    provoke: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
enum Encoding {
    #[serde(rename = "utf-16")]
    Utf16,
    #[serde(rename = "latin-1")]
    Latin1,
}

impl Case {
    fn bench(&self) -> Bench {
        let mut bench = Bench::new(self.board.as_deref().unwrap_or("pico"));
        for (name, text) in &self.files {
            bench.write(name, encode(text, self.encoding));
        }
        self.prepare.iter().for_each(|command| bench.prepare(command));
        bench.limits = self.cpu_seconds.map_or(bench.limits, Limits::with_seconds);
        bench.limits.memory = self.memory_mib.map_or(bench.limits.memory, |mib| mib << 20);
        bench
    }

    fn complaint(&self, command: &str, log: &str) -> Option<String> {
        let found = parse(log);
        let causes = explain::causes(&found);
        let chosen: Vec<_> = causes.iter().map(|cause| cause.entry.map(|it| &it.id)).collect();
        let first_is_right = self.entry.iter().all(|id| chosen.first() == Some(&Some(id)));
        let all_are_there = self.among.iter().all(|id| chosen.contains(&Some(id)));
        let start: String = log.chars().take(1200).collect();
        let is_outdated = self.before_swift.as_deref().is_some_and(has_swift);
        ((first_is_right && all_are_there) == is_outdated).then(|| {
            format!(
                "`{command}`: wanted {:?} {:?}, chose {chosen:?} for\n{start}",
                self.entry, self.among
            )
        })
    }
}

/// Whether the Swift that is installed has this version or a later one.
fn has_swift(version: &str) -> bool {
    let numbers = |text: &str| -> Vec<u32> {
        text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    };
    let swiftc = TOOLS.program(Tool::Swiftc, COURSE.board("pico").unwrap()).unwrap();
    numbers(&swiftc.version) >= numbers(version)
}

fn encode(text: &str, encoding: Option<Encoding>) -> Vec<u8> {
    match encoding {
        None => text.into(),
        Some(Encoding::Latin1) => encoding_rs::WINDOWS_1252.encode(text).0.into(),
        Some(Encoding::Utf16) => utf16(text),
    }
}

fn cases(topic: &str) -> Vec<Case> {
    let path = repository().join(format!("checker/tests/explain/cases/{topic}.yaml"));
    serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn provoke(topic: &str) {
    let mut complaints = Vec::new();
    for case in cases(topic).iter().filter(|it| !it.needs_confinement || confinement_available()) {
        let bench = case.bench();
        for command in &case.provoke {
            let logs = bench.logs(command);
            complaints.extend(logs.iter().filter_map(|log| case.complaint(command, log)));
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

macro_rules! topics {
    ($($topic:ident),*) => {
        const TOPICS: &[&str] = &[$(stringify!($topic)),*];
        $(#[test] fn $topic() { provoke(stringify!($topic)) })*
    };
}

topics!(flags, text, swift, c, rust, symbols, script, objects, crashes);

#[test]
fn every_entry_is_provoked_or_says_why_it_cannot_be() {
    let cases = TOPICS.iter().flat_map(|topic| cases(topic)).filter(|it| !it.provoke.is_empty());
    let provoked: BTreeSet<String> =
        cases.flat_map(|case| case.entry.into_iter().chain(case.among)).collect();
    let provokable = explain::entries().filter(|entry| entry.only_with.is_none());
    let provokable: BTreeSet<String> = provokable.map(|entry| entry.id.clone()).collect();
    let odd: Vec<_> = provoked.symmetric_difference(&provokable).collect();
    assert!(odd.is_empty(), "these have an entry or a case, but not both: {odd:?}");
}
