//! Answers that name symbols: a set, some new ones, or a chain.

use std::collections::{BTreeSet, HashSet};

use super::sheet::Answer;
use crate::check::symbols::matching;
use crate::check::{Judged, Stop, require};
use crate::course::claim::Route;
use crate::course::question::NewSymbols;
use crate::firmware::{Firmware, References};
use crate::text::{self, count};

/// The answer lists all of `right` and nothing else.
pub fn exactly(answer: &Answer, right: &[String]) -> Judged {
    let words = answer.words()?;
    let bare = words.iter().map(|word| word.trim_start_matches("U ").trim_end_matches("()"));
    let typed: BTreeSet<&str> = bare.filter(|word| *word != "U").collect();
    let extra: Vec<&str> =
        typed.iter().copied().filter(|name| !right.iter().any(|one| one == name)).collect();
    require(extra.is_empty(), || format!("should not list {:.200}.", text::list(&extra)))?;
    require(right.iter().all(|name| typed.contains(name.as_str())), || {
        "is right so far, but not complete.".to_owned()
    })
}

/// The answer lists enough different symbols that `after` has and `before` lacks.
pub fn new_symbols(
    answer: &Answer,
    wanted: &NewSymbols,
    after: &Firmware,
    before: &Firmware,
) -> Judged {
    let old: HashSet<&str> = before.symbols.iter().map(|symbol| symbol.stable_name()).collect();
    let mut distinct = BTreeSet::new();
    for typed in answer.items(&[", "])? {
        let mut found = lookup(after, &typed)?;
        found.retain(|&at| !old.contains(after.symbols[at].stable_name()));
        require(!found.is_empty(), || {
            format!("lists {typed:.120}, which the build `{}` has too.", wanted.since)
        })?;
        let largest =
            found.iter().copied().max_by_key(|&at| after.symbols[at].size).unwrap_or_default();
        require(after.symbols[largest].size >= wanted.min_size, || {
            format!(
                "lists {typed:.120}, which is new but smaller than {}.",
                count(wanted.min_size, "byte")
            )
        })?;
        distinct.insert(after.principal(largest));
    }
    require(distinct.len() >= wanted.at_least, || {
        format!(
            "lists {}, and needs {}.",
            count(distinct.len(), "different symbol"),
            wanted.at_least
        )
    })
}

/// Each name in the answer refers to the next, from one end of the route to the other.
pub fn chain(answer: &Answer, route: &Route, elf: &Firmware, references: &References) -> Judged {
    let names = answer.items(&["→", " -> ", ", "])?;
    let steps = names.iter().map(|typed| lookup(elf, typed)).collect::<Result<Vec<_>, _>>()?;
    let (starts, ends) = (matching(elf, &route.from), matching(elf, &route.to));
    let among = |step: Option<&Vec<usize>>, wanted: &[usize]| -> Vec<usize> {
        step.into_iter().flatten().copied().filter(|at| wanted.contains(at)).collect()
    };
    let mut reached = among(steps.first(), &starts);
    require(!reached.is_empty(), || format!("must start at {}.", route.from))?;
    for (index, pair) in steps.windows(2).enumerate() {
        // One name may cover several symbols, such as a function and its specialisation.
        let mut grown = 0;
        while grown < reached.len() {
            let within = references.from(reached[grown]).iter().filter(|at| pair[0].contains(at));
            reached.extend(within.copied().filter(|at| !reached.contains(at)).collect::<Vec<_>>());
            grown += 1;
        }
        let is_next = |at: &usize| {
            reached.contains(at) || reached.iter().any(|&from| references.from(from).contains(at))
        };
        reached = pair[1].iter().copied().filter(is_next).collect();
        require(!reached.is_empty(), || {
            format!(
                "breaks after step {}: {:.120} does not refer directly to {:.120}.",
                index + 1,
                names[index],
                names[index + 1]
            )
        })?;
    }
    require(!among(Some(&reached), &ends).is_empty(), || {
        format!("is right so far, but must end at {}.", route.to)
    })
}

fn lookup(elf: &Firmware, typed: &str) -> Result<Vec<usize>, Stop> {
    let found = elf.find(typed);
    require(!found.is_empty(), || {
        format!("names {typed:.120}, which is not in that build's ELF.")
    })?;
    Ok(found)
}
