//! Turning the referring places of a file into edges between its symbols.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::sites::{self, Target};
use super::{Edge, References};
use crate::firmware::{Firmware, FirmwareError, SymbolKind};

impl Firmware {
    /// Reads the references from the relocations, which an executable has after `--emit-relocs`.
    pub fn references(&self) -> Result<References, FirmwareError> {
        if self.symbols.is_empty() && !self.relocatable {
            return Err(FirmwareError::Stripped { lacks: "symbols" });
        }
        let sites = sites::collect(self)?;
        let pieces = Pieces::new(self, &sites);
        let count = self.symbols.len();
        let principals: Vec<usize> = (0..count).map(|symbol| self.principal(symbol)).collect();
        let first_block = count + pieces.starts.len();
        let blocks = blocks(&sites, first_block);
        let mut edges = vec![Vec::new(); first_block + blocks.len()];
        let mut link = |from: usize, to: usize, site: u64| {
            if from != to {
                edges[from].push(Edge { to, site });
            }
        };
        for &(site, target) in &sites {
            let to = match target {
                Target::Symbol(symbol) => Some(principals[symbol]),
                Target::Position(position) => pieces.node(position),
                Target::Block(start, _) => blocks.get(&start).map(|block| block.1),
            };
            if let (Some(from), Some(to)) = (pieces.node(site), to) {
                link(from, to, site);
            }
        }
        for (from, to, site) in implied_by_labels(self, &pieces) {
            link(from, to, site);
        }
        for span in self.layout.spans() {
            let start = span.range.start;
            if let Some((_, &(_, node))) =
                blocks.range(..=start).next_back().filter(|(_, block)| start < block.0)
            {
                link(node, span.symbol, start);
            }
        }
        let mut aliases = vec![Vec::new(); count];
        for (symbol, &principal) in principals.iter().enumerate().filter(|(s, p)| s != *p) {
            aliases[principal].push(symbol);
        }
        Ok(References {
            edges,
            principals,
            aliases,
            is_code: self.symbols.iter().map(|s| s.kind == SymbolKind::Function).collect(),
            entry: self.layout.owner(self.entry).filter(|_| !self.relocatable),
            direct: vec![OnceLock::new(); count],
            piece_sections: pieces.starts.iter().map(|start| start.1).collect(),
        })
    }
}

/// The end and the node of each block of merged variables, by its start.
fn blocks(sites: &[(u64, Target)], first_node: usize) -> BTreeMap<u64, (u64, usize)> {
    let mut blocks = BTreeMap::new();
    for (_, target) in sites {
        if let Target::Block(start, end) = *target {
            let node = first_node + blocks.len();
            blocks.entry(start).or_insert((end, node));
        }
    }
    blocks
}

/// The bytes that no symbol owns, cut wherever something points into them.
struct Pieces<'a> {
    firmware: &'a Firmware,
    /// In order, each with its section.
    starts: Vec<(u64, Option<usize>)>,
}

impl<'a> Pieces<'a> {
    fn new(firmware: &'a Firmware, sites: &[(u64, Target)]) -> Self {
        let mut sections: Vec<_> = (firmware.sections.iter().enumerate())
            .filter(|(_, section)| section.size > 0 && !section.placeholder)
            .map(|(index, section)| (section.positions().start, index))
            .collect();
        sections.sort_unstable();
        let pointed_at = sites.iter().filter_map(|(_, target)| match target {
            Target::Position(position) => Some(*position),
            _ => None,
        });
        let labels = firmware.symbols.iter().filter(|symbol| symbol.size == 0);
        let mut starts: Vec<u64> = pointed_at
            .chain(labels.filter_map(|symbol| firmware.position(symbol)))
            .chain(firmware.layout.spans().iter().map(|span| span.range.end))
            .chain(sections.iter().map(|section| section.0))
            .filter(|&position| firmware.layout.owner(position).is_none())
            .collect();
        starts.sort_unstable();
        starts.dedup();
        let section_of = |start| {
            sections[..sections.partition_point(|s| s.0 <= start)].last().map(|section| section.1)
        };
        Self { firmware, starts: starts.iter().map(|&start| (start, section_of(start))).collect() }
    }

    fn node(&self, position: u64) -> Option<usize> {
        self.firmware.layout.owner(position).or_else(|| {
            let piece = self.starts.partition_point(|start| start.0 <= position).checked_sub(1)?;
            Some(self.firmware.symbols.len() + piece)
        })
    }
}

/// The edges that need no relocation: from a label to what it marks, and from code to the label or
/// inner symbol that it runs into.
fn implied_by_labels(firmware: &Firmware, pieces: &Pieces) -> Vec<(usize, usize, u64)> {
    let mut found = Vec::new();
    for (index, symbol) in firmware.symbols.iter().enumerate() {
        let (Some(position), Some(section)) = (firmware.position(symbol), symbol.section) else {
            continue;
        };
        let inside = firmware.sections[section].positions();
        if firmware.principal(index) != index
            || !inside.contains(&position)
            || symbol.is_empty_function()
        {
            continue;
        }
        let before = firmware.layout.owner(position.wrapping_sub(1)).filter(|&before| {
            let before = &firmware.symbols[before];
            let runs_on = before.size == 0 && symbol.size == 0 && !symbol.global;
            before.section == symbol.section
                && (runs_on || before.address + before.size > symbol.address)
        });
        found.extend(before.map(|before| (before, index, position)));
        // A label such as `_sbss` lies where a variable does, yet says nothing about it.
        let marks =
            |&node: &usize| firmware.symbols.get(node).is_none_or(|s| s.kind != SymbolKind::Data);
        if symbol.size == 0 && !firmware.is_boundary(symbol) {
            found.extend(pieces.node(position).filter(marks).map(|node| (index, node, position)));
        }
    }
    found
}
