//! Where a firmware's bytes went: the figures behind every format of `size`.

use std::cmp::Reverse;

use serde::Serialize;

use super::origin::{Origin, Origins};
use crate::board::Board;
use crate::chip::Memory;
use crate::firmware::{Firmware, FirmwareError, Section, SourceLine, SymbolKind};
use crate::text::count;

/// The version of the JSON that `size`, `diff` and `why` print.
pub(super) const JSON_FORMAT: u32 = 1;

/// The sizes of one firmware. Serialised, it is the JSON of `size`.
#[derive(Serialize)]
pub struct Sizes<'a> {
    format: u32,
    pub architecture: String,
    pub board: Option<&'a str>,
    #[serde(skip)]
    pub board_title: Option<&'a str>,
    /// The board's real memories.
    pub memory: Option<Memory>,
    pub flash: u64,
    pub ram: u64,
    pub sections: Vec<SectionSize<'a>>,
    pub origins: Vec<OriginSize>,
    /// The largest first.
    pub generics: Vec<GenericSize>,
    /// The largest first, as many as were asked for. Aliases are listed once.
    pub symbols: Vec<SymbolSize<'a>>,
    /// How many there are in all.
    pub symbol_count: usize,
    /// What is wrong with the file or missing from it.
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct SectionSize<'a> {
    pub name: &'a str,
    pub address: u64,
    pub load_address: u64,
    pub size: u64,
    pub flash: u64,
    pub ram: u64,
}

#[derive(Serialize)]
pub struct OriginSize {
    pub origin: Origin,
    pub flash: u64,
    pub ram: u64,
}

#[derive(Serialize)]
pub struct GenericSize {
    pub name: String,
    pub bodies: usize,
    pub size: u64,
}

#[derive(Serialize)]
pub struct SymbolSize<'a> {
    pub name: &'a str,
    pub short: String,
    pub mangled: &'a str,
    pub address: u64,
    pub size: u64,
    pub kind: SymbolKind,
    pub section: &'a str,
    pub in_flash: bool,
    pub in_ram: bool,
    pub origin: Origin,
    pub generic: Option<&'a str>,
    pub source: Option<SourceLine>,
}

impl SectionSize<'_> {
    /// The memories that it takes.
    pub(super) fn takes(&self) -> &'static str {
        match (self.flash > 0, self.ram > 0) {
            (true, true) => "flash and RAM",
            (true, false) => "flash",
            (false, true) => "RAM",
            (false, false) => "nothing: it only holds a place",
        }
    }
}

impl<'a> Sizes<'a> {
    /// Measures `firmware`, listing its `most` largest symbols.
    pub fn of(firmware: &'a Firmware, board: Option<&'a Board>, most: usize) -> Self {
        let mut symbols = placed_symbols(firmware, board);
        let origins = origins(firmware, &symbols);
        let symbol_count = symbols.len();
        let rank = |placed: &Placed| (Reverse(placed.size), placed.symbol);
        if most < symbol_count {
            symbols.select_nth_unstable_by_key(most, rank);
            symbols.truncate(most);
        }
        symbols.sort_unstable_by_key(rank);
        let generics = firmware.generics().into_iter().map(|generic| GenericSize {
            bodies: generic.bodies.len(),
            size: generic.bytes,
            name: generic.name,
        });
        Self {
            format: JSON_FORMAT,
            architecture: firmware.architecture.to_string(),
            board: board.map(|board| board.id.as_str()),
            board_title: board.map(|board| board.title.as_str()),
            memory: board.map(|board| board.memory),
            flash: firmware.flash_bytes(),
            ram: firmware.ram_bytes(),
            sections: firmware.sections.iter().filter(|s| s.size > 0).map(section_size).collect(),
            origins,
            generics: generics.collect(),
            symbols: symbols.iter().map(|placed| symbol_size(firmware, placed)).collect(),
            symbol_count,
            warnings: warnings(firmware, board),
        }
    }

    /// Flash and RAM: each one's name, the bytes used, and the bytes that the board has.
    pub(super) fn totals(&self) -> [(&'static str, u64, Option<u64>); 2] {
        [
            ("Flash", self.flash, self.memory.map(|memory| memory.flash.length)),
            ("RAM", self.ram, self.memory.map(|memory| memory.ram.length)),
        ]
    }
}

/// A symbol with the bytes that are its alone.
pub(super) struct Placed<'a> {
    pub symbol: usize,
    pub size: u64,
    pub section: &'a Section,
    pub origin: Origin,
}

pub(super) fn placed_symbols<'a>(firmware: &'a Firmware, board: Option<&Board>) -> Vec<Placed<'a>> {
    let mut origins = Origins::new(firmware, board);
    let place = |(index, size): (usize, u64)| {
        let symbol = &firmware.symbols[index];
        let origin = origins.of(symbol);
        Some(Placed { symbol: index, size, section: &firmware.sections[symbol.section?], origin })
    };
    firmware.footprints().into_iter().filter_map(place).collect()
}

/// One row for each origin, which together add up to the totals.
pub(super) fn origins(firmware: &Firmware, symbols: &[Placed]) -> Vec<OriginSize> {
    let mut rows = Origin::ALL.map(|origin| OriginSize { origin, flash: 0, ram: 0 });
    let (mut flash, mut ram) = (firmware.flash_bytes(), firmware.ram_bytes());
    for placed in symbols {
        let row = &mut rows[placed.origin as usize];
        if placed.section.stored {
            row.flash += placed.size;
            flash = flash.saturating_sub(placed.size);
        }
        if placed.section.in_ram {
            row.ram += placed.size;
            ram = ram.saturating_sub(placed.size);
        }
    }
    rows[Origin::Unnamed as usize] = OriginSize { origin: Origin::Unnamed, flash, ram };
    rows.into()
}

fn section_size(section: &Section) -> SectionSize<'_> {
    SectionSize {
        name: &section.name,
        address: section.address,
        load_address: section.load_address,
        size: section.size,
        flash: if section.stored { section.size } else { 0 },
        ram: if section.in_ram { section.size } else { 0 },
    }
}

fn symbol_size<'a>(firmware: &'a Firmware, placed: &Placed<'a>) -> SymbolSize<'a> {
    let symbol = &firmware.symbols[placed.symbol];
    SymbolSize {
        name: &symbol.name,
        short: symbol.label(),
        mangled: &symbol.mangled,
        address: symbol.address,
        size: placed.size,
        kind: symbol.kind,
        section: &placed.section.name,
        in_flash: placed.section.stored,
        in_ram: placed.section.in_ram,
        origin: placed.origin,
        generic: symbol.generic.as_deref(),
        source: firmware.declared_at(symbol),
    }
}

fn warnings(firmware: &Firmware, board: Option<&Board>) -> Vec<String> {
    let mut warnings = Vec::new();
    if firmware.relocatable {
        warnings.push("it is an object, and the linker will discard what nothing refers to".into());
    } else if firmware.symbols.is_empty() {
        warnings.push(FirmwareError::Stripped { lacks: "symbols" }.to_string());
    }
    let Some(board) = board else { return warnings };
    warnings.extend(firmware.architecture.runs_on(board.chip).err());
    if firmware.relocatable {
        return warnings;
    }
    warnings.extend(firmware.check_stored_in(board.memory.flash).err().map(|e| e.to_string()));
    let ram = board.memory.ram;
    let mut starting_inside = firmware.sections.iter().filter(|s| ram.contains(s.address));
    if let Some(section) = starting_inside.find(|s| !ram.holds(s.address, s.size)) {
        let over = count(section.address + section.size - ram.end(), "byte");
        warnings.push(format!("section {} ends {over} past the end of RAM", section.name));
    }
    warnings
}
