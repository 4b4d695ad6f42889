//! The bodies that the compiler made from each generic function.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;

use super::names::{Name, is_swift};
use super::{Firmware, References, Symbol, SymbolKind};

/// A thunk loads a few arguments and jumps. Anything larger does work of its own.
const LARGEST_THUNK: u64 = 64;
const MOST_DETAIL: u8 = 3;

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
        let mut families: IndexMap<&str, Vec<usize>> = IndexMap::new();
        for (index, symbol) in self.symbols.iter().enumerate() {
            if let Some(name) = &symbol.generic {
                families.entry(name).or_default().push(index);
            }
        }
        let references = LazyCell::new(|| self.references().ok());
        let mut generics = Vec::new();
        for (name, members) in families {
            let mut distinct = members.clone();
            distinct.sort_by_key(|&at| self.principal(at));
            distinct.dedup_by_key(|at| self.principal(*at));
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
        if family.len() == 1 {
            return family.to_vec();
        }
        let named = || family.iter().filter_map(|&at| Some((at, self.symbols[at].parts.as_ref()?)));
        let size = |at: usize| self.symbols[at].size;
        let merged: HashSet<usize> = named().filter(|(_, n)| n.merged).map(|(at, _)| at).collect();
        let largest_merged = merged.iter().map(|&at| size(at)).max().unwrap_or(0);
        // Swift may make several symbols for the same types, of which one has the code.
        let mut main = BTreeMap::new();
        for (at, name) in named() {
            let rank = (name.merged, name.tailored, size(at), at);
            main.entry(&name.arguments).and_modify(|best| *best = rank.max(*best)).or_insert(rank);
        }
        let is_thunk = |at: usize, name: &Name| {
            if name.merged || !is_swift(&self.symbols[at].mangled) {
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
    let mut families: IndexMap<&str, (&Symbol, &Name, Vec<usize>)> = IndexMap::new();
    for (index, symbol) in symbols.iter().enumerate() {
        if let Some(name) = symbol.parts.as_deref().filter(|name| !name.forwarder)
            && let Some(family) = &name.family
            && symbol.kind == SymbolKind::Function
            && symbol.size > 0
        {
            families.entry(family).or_insert((symbol, name, Vec::new())).2.push(index);
        }
    }
    let mut unnamed: Vec<_> = families.into_values().collect();
    unnamed.retain(|(_, name, members)| name.specialised || members.len() > 1);
    let mut named: Vec<(String, Vec<usize>)> = Vec::new();
    for detail in 0..=MOST_DETAIL {
        if unnamed.is_empty() {
            break;
        }
        let names: Vec<String> =
            unnamed.iter().map(|(symbol, name, _)| family_name(symbol, name, detail)).collect();
        let mut uses: HashMap<&str, usize> = HashMap::with_capacity(names.len());
        for name in names.iter().chain(named.iter().map(|family| &family.0)) {
            *uses.entry(name).or_default() += 1;
        }
        let unique: Vec<bool> = names.iter().map(|name| uses[name.as_str()] == 1).collect();
        for ((family, name), unique) in
            std::mem::take(&mut unnamed).into_iter().zip(names).zip(unique)
        {
            if unique || detail == MOST_DETAIL {
                named.push((name, family.2));
            } else {
                unnamed.push(family);
            }
        }
    }
    for (name, members) in named {
        members.into_iter().for_each(|member| symbols[member].generic = Some(name.clone()));
    }
}

/// A name for the family of `symbol`, which says more as `detail` rises to [`MOST_DETAIL`].
fn family_name(symbol: &Symbol, name: &Name, detail: u8) -> String {
    match (detail, &name.labels, &name.family) {
        (0, ..) => symbol.short.clone(),
        (1, Some(labels), _) => format!("{}({labels})", symbol.short),
        (1, None, _) => format!("{}{}", name.role, name.path),
        (2, _, Some(signature)) if is_swift(&symbol.mangled) => signature.clone(),
        (2, ..) => symbol.name.clone(),
        _ => symbol.mangled.clone(),
    }
}
