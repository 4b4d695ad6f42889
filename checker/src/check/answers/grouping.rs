//! The largest functions, grouped by the generic that they were made from.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use indexmap::IndexMap;

use super::sheet::Answer;
use crate::check::{Judged, Stop, require};
use crate::firmware::{Firmware, Generic, SymbolKind};

/// The answer is right if some way of breaking the tie for last place gives its counts.
pub fn judge(answer: &Answer, top: usize, elf: &Firmware) -> Judged {
    let mut functions = by_size(elf);
    let top = top.min(functions.len());
    let last_size = functions[..top].last().map_or(0, |&(_, size)| size);
    functions.retain(|&(_, size)| size >= last_size);

    let group_of = |at: usize| group_of(elf, at);
    let mut possible: BTreeMap<&str, RangeInclusive<usize>> = BTreeMap::new();
    for &(at, size) in &functions {
        let is_sure = size > last_size || functions.len() == top;
        let counts = possible.entry(group_of(at)).or_insert(0..=0);
        *counts = counts.start() + usize::from(is_sure)..=counts.end() + 1;
    }

    let generics = elf.generics();
    let mut claimed: BTreeMap<&str, usize> = BTreeMap::new();
    for (typed, count) in pairs(answer)? {
        let mut meant: Vec<&str> = elf.find(&typed).into_iter().map(group_of).collect();
        let enclosing = generics.iter().filter(|generic| elf.names_generic(&typed, generic));
        meant.extend(enclosing.map(|generic: &Generic| generic.name.as_str()));
        require(!meant.is_empty(), || {
            format!("names {typed:.120}, which is not in that build's ELF.")
        })?;
        meant.retain(|group| possible.contains_key(group));
        require(!meant.is_empty(), || {
            format!("names {typed:.120}, which is not among the {top} largest functions.")
        })?;
        meant.retain(|group| !claimed.contains_key(group));
        require(!meant.is_empty(), || format!("names the generic of {typed:.120} twice."))?;
        let group = meant.into_iter().find(|group| possible[group].contains(&count));
        claimed.insert(
            group.ok_or_else(|| Stop::False(format!("has the wrong count for {typed:.120}.")))?,
            count,
        );
    }

    let unclaimed = || {
        possible.iter().filter(|(group, _)| !claimed.contains_key(*group)).map(|(_, counts)| counts)
    };
    let listed: usize = claimed.values().sum();
    let fewest = listed + unclaimed().map(|counts| *counts.start()).sum::<usize>();
    let most = listed + unclaimed().count();
    require(unclaimed().all(|counts| *counts.start() <= 1) && most >= top, || {
        "is right so far, but leaves out a generic that has several bodies there.".to_owned()
    })?;
    require(fewest <= top, || {
        format!("counts more than {top} functions: only some of those that tie for last place fit.")
    })
}

/// A right answer: a function of each group that has to be listed, and the group's count.
pub fn groups(top: usize, elf: &Firmware) -> Vec<(usize, usize)> {
    let mut groups = IndexMap::new();
    for (at, _) in by_size(elf).into_iter().take(top) {
        groups.entry(group_of(elf, at)).or_insert((at, 0)).1 += 1;
    }
    let most = groups.values().map(|&(_, count)| count).max().unwrap_or(0);
    groups.into_values().filter(|&(_, count)| count >= most.min(2)).collect()
}

/// The functions and their sizes, largest first.
fn by_size(elf: &Firmware) -> Vec<(usize, u64)> {
    let mut functions = elf.footprints();
    functions.retain(|&(at, _)| elf.symbols[at].kind == SymbolKind::Function);
    functions.sort_by_key(|&(_, size)| Reverse(size));
    functions
}

/// A function that is no generic's is a group of its own.
fn group_of(elf: &Firmware, at: usize) -> &str {
    elf.symbols[at].generic.as_deref().unwrap_or(&elf.symbols[at].mangled)
}

fn pairs(answer: &Answer) -> Result<Vec<(String, usize)>, Stop> {
    let lines = match answer {
        Answer::Pairs(pairs) => {
            pairs.iter().map(|(name, count)| format!("{name}: {count}")).collect()
        }
        other => other.items(&[])?,
    };
    let pair = |line: &String| {
        let (name, count) = line.rsplit_once(':')?;
        Some((name.trim().to_owned(), count.split_whitespace().next()?.parse().ok()?))
    };
    let unclear = |line: &String| {
        Stop::False(format!("takes lines of the form `name: count`, unlike `{line:.120}`."))
    };
    lines.iter().map(|line| pair(line).ok_or_else(|| unclear(line))).collect()
}
