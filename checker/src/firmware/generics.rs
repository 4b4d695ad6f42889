//! The bodies that the compiler made from each generic function.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::names::Name;
use super::{Firmware, References, Symbol, SymbolKind};

/// A thunk loads a few arguments and jumps. Anything larger does work of its own.
const LARGEST_THUNK: u64 = 64;

/// One generic function, and what it became.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generic {
    /// Its short name, with as much of its signature as tells it from the file's other generics.
    pub name: String,
    /// The copies of its code. Aliases, and thunks that lead to a body, count with that body.
    pub bodies: Vec<usize>,
    /// All its symbols, aliases and thunks too.
    pub members: Vec<usize>,
    /// The bytes of its bodies and thunks.
    pub bytes: u64,
}

impl Firmware {
    /// Every generic that has code in the file, the largest first.
    pub fn generics(&self) -> Vec<Generic> {
        let mut families: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (index, symbol) in self.symbols.iter().enumerate() {
            if let Some(name) = &symbol.generic {
                families.entry(name).or_default().push(index);
            }
        }
        let references = LazyCell::new(|| self.references().ok());
        let mut generics = Vec::new();
        for (name, members) in families {
            let mut seen = HashSet::new();
            let distinct: Vec<usize> =
                members.iter().copied().filter(|&at| seen.insert(self.principal(at))).collect();
            generics.push(Generic {
                name: name.to_owned(),
                bytes: distinct.iter().map(|&at| self.symbols[at].size).sum(),
                bodies: self.without_thunks(&distinct, || references.as_ref()),
                members,
            });
        }
        generics.sort_by_key(|generic| Reverse(generic.bytes));
        generics
    }

    fn without_thunks<'a>(
        &self,
        family: &[usize],
        references: impl Fn() -> Option<&'a References>,
    ) -> Vec<usize> {
        let named = || family.iter().filter_map(|&at| Some((at, self.symbols[at].parts.as_ref()?)));
        let size = |at: usize| self.symbols[at].size;
        let merged: HashSet<usize> = named().filter(|(_, n)| n.merged).map(|(at, _)| at).collect();
        let largest_merged = merged.iter().map(|&at| size(at)).max().unwrap_or(0);
        // Swift may make several symbols for the same types, of which one has the code.
        let mut main: HashMap<&Option<String>, (bool, bool, u64, usize)> = HashMap::new();
        for (at, name) in named() {
            let rank = (name.merged, name.tailored, size(at), at);
            main.entry(&name.arguments).and_modify(|best| *best = rank.max(*best)).or_insert(rank);
        }
        let is_thunk = |at: usize, name: &Name| {
            if name.merged || !super::names::is_swift(&self.symbols[at].mangled) {
                return false;
            }
            if !name.tailored && main[&name.arguments].3 != at && size(at) <= LARGEST_THUNK {
                return true;
            }
            !merged.is_empty()
                && size(at) <= LARGEST_THUNK
                && references().map_or(size(at) * 2 <= largest_merged, |references| {
                    references.from(at).iter().any(|target| merged.contains(target))
                })
        };
        named().filter(|(at, name)| !is_thunk(*at, name)).map(|(at, _)| at).collect()
    }
}

/// Sets each symbol's `generic` to the shortest name that only its own family has.
pub(super) fn name_families(symbols: &mut [Symbol]) {
    let mut families: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, symbol) in symbols.iter().enumerate() {
        let name = symbol.parts.as_ref().filter(|name| !name.forwarder && symbol.size > 0);
        if let (Some(family), SymbolKind::Function) =
            (name.and_then(|n| n.family.as_ref()), symbol.kind)
        {
            families.entry(family).or_default().push(index);
        }
    }
    let mut unnamed: Vec<(Vec<usize>, [String; 4])> = Vec::new();
    for (family, members) in families {
        let first = &symbols[members[0]];
        let Some(name) = first.parts.as_ref().filter(|name| name.specialised || members.len() > 1)
        else {
            continue;
        };
        let labelled = match &name.labels {
            Some(labels) => format!("{}({labels})", first.short),
            None => name.path.clone(),
        };
        let is_swift = super::names::is_swift(&first.mangled);
        let full = if is_swift { family } else { &first.name };
        unnamed
            .push((members, [first.short.clone(), labelled, full.into(), first.mangled.clone()]));
    }
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for (_, choices) in &unnamed {
        for choice in choices.iter().collect::<HashSet<_>>() {
            *uses.entry(choice).or_default() += 1;
        }
    }
    for (members, choices) in &unnamed {
        let name = choices.iter().find(|choice| uses[choice.as_str()] == 1).unwrap_or(&choices[3]);
        for &member in members {
            symbols[member].generic = Some(name.clone());
        }
    }
}
