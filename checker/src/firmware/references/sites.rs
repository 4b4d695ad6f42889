//! Every place in a file that refers to something, and what it refers to.

use std::collections::HashMap;

use object::LittleEndian as LE;
use object::elf;
use object::read::elf::{Crel, Sym};

use super::arm;
use crate::firmware::elf::Tables;
use crate::firmware::{Firmware, FirmwareError, Machine, Section};

#[derive(Clone, Copy)]
pub enum Target {
    Symbol(usize),
    /// For a relocation against a section or a `.L` label.
    Position(u64),
    /// The start and end of variables that LLVM merged, so as to reach them all from one address.
    /// Which of them is meant shows only in the instructions.
    Block(u64, u64),
}

/// Each referring position, with its target.
pub fn collect(firmware: &Firmware) -> Result<Vec<(u64, Target)>, FirmwareError> {
    let tables = Tables::parse(firmware.elf.bytes())?;
    let indices = tables.section_indices(&firmware.sections);
    let section_at = |header: usize| Some(&firmware.sections[(*indices.get(header)?)?]);
    let relocated = tables.relocations(|header| section_at(header).is_some())?;
    if relocated.is_empty() && !firmware.relocatable {
        return Err(FirmwareError::NoRelocations);
    }
    let mut named = vec![None; tables.symbols.len()];
    for (index, symbol) in firmware.symbols.iter().enumerate() {
        named[symbol.entry] = Some(index);
    }
    let machine = firmware.architecture.machine;
    let mut sites = Vec::new();
    for relocations in &relocated {
        let Some(section) = section_at(relocations.section).filter(|s| !is_unwind_table(s)) else {
            continue;
        };
        let mut code = arm::Patched::new(firmware.contents(section), section.address);
        for relocation in relocations.entries.iter().filter(|r| is_reference(machine, r)) {
            let site = section.base + relocation.r_offset;
            let entry = relocation.r_sym as usize;
            if let Some(&Some(symbol)) = named.get(entry) {
                sites.push((site, Target::Symbol(symbol)));
                continue;
            }
            let Some((label, Some(home))) = tables.entry(entry) else { continue };
            let Some(home) = section_at(home) else { continue };
            let value = label.st_value(LE);
            if tables
                .symbols
                .symbol_name(LE, label)
                .is_ok_and(|name| name.starts_with(b".L_MergedGlobals"))
            {
                let start = home.base + u64::from(value);
                sites.push((site, Target::Block(start, start + u64::from(label.st_size(LE)))));
                continue;
            }
            let address = if !relocations.implicit_addends {
                Some(value.wrapping_add(relocation.r_addend as u32))
            } else if label.st_type() != elf::STT_SECTION {
                Some(value)
            } else if firmware.relocatable {
                Some(code.addend(relocation))
            } else {
                code.target(relocation)
            };
            let position = address.map(|address| home.base + u64::from(address));
            if let Some(position) = position.filter(|position| home.positions().contains(position))
            {
                sites.push((site, Target::Position(position)));
            }
        }
    }
    if machine == Machine::Arm {
        sites.extend(arm::branches(firmware, &tables));
        sites.extend(linker_thunks(firmware));
    }
    Ok(sites)
}

/// These describe functions without keeping them.
fn is_unwind_table(section: &Section) -> bool {
    section.name.starts_with(".ARM.exidx") || section.name.starts_with(".eh_frame")
}

fn is_reference(machine: Machine, relocation: &Crel) -> bool {
    let subtracts = (elf::R_RISCV_SUB8..=elf::R_RISCV_SUB64).contains(&relocation.r_type);
    relocation.r_sym != 0 && !(machine == Machine::RiscV && subtracts)
}

/// The code that a linker adds for a far call has no relocations, but it is named after its target.
fn linker_thunks(firmware: &Firmware) -> Vec<(u64, Target)> {
    let mut thunks: HashMap<&str, Vec<u64>> = HashMap::new();
    for symbol in &firmware.symbols {
        let Some(name) = symbol.mangled.strip_prefix("__") else { continue };
        let target = (name.split_once("Thunk_").map(|(_, target)| target)).or_else(|| {
            ["_veneer", "_from_thumb", "_from_arm"].iter().find_map(|s| name.strip_suffix(s))
        });
        if let (Some(target), Some(position)) = (target, firmware.position(symbol)) {
            thunks.entry(target).or_default().push(position);
        }
    }
    let mut sites = Vec::new();
    for (index, symbol) in firmware.symbols.iter().enumerate() {
        let positions = thunks.remove(symbol.mangled.as_str()).unwrap_or_default();
        sites.extend(positions.into_iter().map(|position| (position, Target::Symbol(index))));
    }
    sites
}
