//! What refers to what, and so why the linker kept it.

mod arm;
mod graph;
mod sites;

use std::collections::{HashSet, VecDeque};
use std::sync::OnceLock;

use super::{Firmware, SourceLine};

/// The references between a file's symbols.
///
/// Its nodes are the symbols, then the pieces of data that have no name, such as Rust's vtables.
/// Last come blocks of merged variables. Chains pass through those two kinds without listing them.
pub struct References {
    edges: Vec<Vec<Edge>>,
    /// For each symbol, the node that has the edges of all the names of its bytes.
    principals: Vec<usize>,
    aliases: Vec<Vec<usize>>,
    /// The section of each nameless piece.
    piece_sections: Vec<Option<usize>>,
    is_code: Vec<bool>,
    entry: Option<usize>,
    direct: Vec<OnceLock<Vec<usize>>>,
}

#[derive(Clone, Copy)]
struct Edge {
    to: usize,
    /// The position of the instruction or word that refers.
    site: u64,
}

/// Where a chain that keeps a symbol starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Root {
    /// The chain's first symbol is the entry point.
    Entry,
    /// Nothing refers to the chain's first symbol: it was kept, as a vector table is.
    Kept,
    /// Kept data with no name, in this section, refers to the chain's first symbol.
    KeptSection(usize),
}

impl References {
    /// The symbols that `symbol` refers to, under all their names, in order of index.
    pub fn from(&self, symbol: usize) -> &[usize] {
        let symbol = self.principals[symbol];
        self.direct[symbol].get_or_init(|| {
            let targets = self.targets(symbol).into_iter().map(|edge| edge.to);
            let mut all: Vec<usize> =
                targets.flat_map(|to| self.aliases[to].iter().copied().chain([to])).collect();
            all.sort_unstable();
            all
        })
    }

    /// The address at which `from` first refers to `to`.
    pub fn site(&self, from: usize, to: usize) -> Option<u64> {
        let edges = self.targets(self.principals[from]);
        edges.iter().find(|edge| edge.to == self.principals[to]).map(|edge| edge.site)
    }

    /// The line at which `from` refers to `to`, then the lines that it was inlined into. Compilers
    /// give many calls no line, so the first reference that has one is taken.
    pub fn lines(&self, firmware: &Firmware, from: usize, to: usize) -> Vec<SourceLine> {
        let (node, goal) = (self.principals[from], self.principals[to]);
        let direct = self.edges[node].iter().filter(|edge| edge.to == goal).map(|edge| edge.site);
        let mut lines = direct.chain(self.site(from, to)).map(|site| firmware.frames_at(site));
        lines.find(|lines| !lines.is_empty()).unwrap_or_default()
    }

    /// A shortest chain from one of `from` to one of `to`, with both ends.
    pub fn chain(&self, from: &[usize], to: &[usize]) -> Option<Vec<usize>> {
        let mut chain = self.search(from.iter().map(|&symbol| self.principals[symbol]), to)?;
        chain.retain(|&node| self.is_symbol(node));
        if chain.len() > 1 {
            chain[0] = self.as_named(chain[0], from);
        }
        Some(chain)
    }

    /// A chain that keeps one of `to` in the file: from the entry point if there is one, else from
    /// a kept table, else from anything that nothing refers to.
    pub fn chain_from_root(&self, to: &[usize]) -> Option<(Root, Vec<usize>)> {
        if let Some(chain) = self.chain(self.entry.as_slice(), to) {
            return Some((Root::Entry, chain));
        }
        let mut referred = vec![false; self.edges.len()];
        self.edges.iter().flatten().for_each(|edge| referred[edge.to] = true);
        let kept = || {
            let is_principal = |node: usize| self.principals.get(node).is_none_or(|&p| p == node);
            let referred = &referred;
            (0..self.edges.len()).filter(move |&node| !referred[node] && is_principal(node))
        };
        let tables = kept().filter(|&node| self.is_code.get(node) != Some(&true));
        let mut chain = self.search(tables, to).or_else(|| self.search(kept(), to))?;
        let root = match chain[0].checked_sub(self.principals.len()) {
            Some(piece) => self
                .piece_sections
                .get(piece)
                .copied()
                .flatten()
                .map_or(Root::Kept, Root::KeptSection),
            None => Root::Kept,
        };
        chain.retain(|&node| self.is_symbol(node));
        Some((root, chain))
    }

    fn is_symbol(&self, node: usize) -> bool {
        node < self.principals.len()
    }

    fn as_named(&self, node: usize, names: &[usize]) -> usize {
        names.iter().copied().find(|&name| self.principals[name] == node).unwrap_or(node)
    }

    /// The symbols that a node reaches directly or through nameless data, each with its first site.
    fn targets(&self, node: usize) -> Vec<Edge> {
        let mut seen = HashSet::from([node]);
        let mut waiting: VecDeque<Edge> = self.edges[node].iter().copied().collect();
        let mut found = Vec::new();
        while let Some(edge) = waiting.pop_front() {
            if !seen.insert(edge.to) {
                continue;
            }
            if self.is_symbol(edge.to) {
                found.push(edge);
            } else {
                waiting.extend(self.edges[edge.to].iter().map(|next| Edge { to: next.to, ..edge }));
            }
        }
        found
    }

    /// A reference to a block may not mean every variable in it, so blocks are the last resort.
    fn search(&self, starts: impl Iterator<Item = usize>, to: &[usize]) -> Option<Vec<usize>> {
        let starts: Vec<usize> = starts.collect();
        let first_block = self.principals.len() + self.piece_sections.len();
        self.search_below(first_block, &starts, to)
            .or_else(|| self.search_below(self.edges.len(), &starts, to))
    }

    /// Breadth first among the nodes below `limit`. A step out of nameless data is free.
    fn search_below(&self, limit: usize, starts: &[usize], to: &[usize]) -> Option<Vec<usize>> {
        let goals: HashSet<usize> = to.iter().map(|&symbol| self.principals[symbol]).collect();
        let mut parents: Vec<Option<usize>> = vec![None; self.edges.len()];
        let mut waiting: VecDeque<usize> = starts.iter().copied().collect();
        waiting.iter().for_each(|&start| parents[start] = Some(start));
        while let Some(mut node) = waiting.pop_front() {
            if goals.contains(&node) {
                let mut chain = vec![self.as_named(node, to)];
                while let Some(parent) = parents[node].filter(|&parent| parent != node) {
                    chain.push(parent);
                    node = parent;
                }
                chain.reverse();
                return Some(chain);
            }
            for &Edge { to: next, .. } in &self.edges[node] {
                if next >= limit || parents[next].is_some() {
                    continue;
                }
                parents[next] = Some(node);
                if self.is_symbol(next) {
                    waiting.push_back(next)
                } else {
                    waiting.push_front(next)
                }
            }
        }
        None
    }
}
