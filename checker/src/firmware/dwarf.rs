//! Reading DWARF: the lines of addresses, and where functions and variables are defined.

use std::path::PathBuf;
use std::sync::Arc;

use gimli::{AttributeValue, EndianArcSlice, LittleEndian, Operation, Reader as _, UnitOffset};
use object::LittleEndian as LE;
use object::elf;
use object::read::elf::{SectionHeader, Sym};

use super::elf::{Tables, word};
use super::{Firmware, Machine, SourceLine, Symbol, SymbolKind};

type Reader = EndianArcSlice<LittleEndian>;
type Unit = gimli::Unit<Reader>;
type Entry = gimli::DebuggingInformationEntry<Reader>;

/// How many entries may stand between a definition and the one that has its line.
const LONGEST_DETOUR: usize = 4;

pub(super) struct DebugInfo {
    dwarf: Arc<gimli::Dwarf<Reader>>,
    lines: Option<Option<addr2line::Context<Reader>>>,
    definitions: Option<Definitions>,
}

/// Where each function and variable is described, by position.
#[derive(Default)]
struct Definitions {
    units: Vec<Unit>,
    /// In order of position.
    entries: Vec<Definition>,
}

struct Definition {
    position: u64,
    is_function: bool,
    unit: usize,
    offset: UnitOffset,
    /// Its file's number in its unit, if the entry itself has one.
    file: Option<u64>,
}

impl DebugInfo {
    pub fn load(firmware: &Firmware) -> Option<Self> {
        let tables = Tables::parse(firmware.elf.bytes()).ok()?;
        tables.sections.section_by_name(LE, b".debug_info")?;
        let dwarf = gimli::Dwarf::load(|id| {
            use gimli::SectionId::{DebugLoc, DebugLocLists};
            let wanted = !matches!(id, DebugLoc | DebugLocLists);
            let bytes = wanted.then(|| debug_section(firmware, &tables, id.name())).flatten();
            Ok::<_, ()>(Reader::new(bytes.unwrap_or_default(), LittleEndian))
        });
        Some(Self { dwarf: Arc::new(dwarf.ok()?), lines: None, definitions: None })
    }

    pub fn frames(&mut self, position: u64) -> Vec<SourceLine> {
        let Some(context) = self.lines() else { return Vec::new() };
        let Ok(mut frames) = context.find_frames(position).skip_all_loads() else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        while let Ok(Some(frame)) = frames.next() {
            lines.extend(frame.location.and_then(|at| SourceLine::new(at.file?, at.line?)));
        }
        lines
    }

    /// The name of the innermost function, perhaps inlined, at `position`.
    pub fn innermost_name(&mut self, position: u64) -> Option<String> {
        let frame = self.lines()?.find_frames(position).skip_all_loads().ok()?.next().ok()??;
        Some(frame.function?.raw_name().ok()?.into_owned())
    }

    fn lines(&mut self) -> Option<&addr2line::Context<Reader>> {
        let read = || addr2line::Context::from_arc_dwarf(self.dwarf.clone()).ok();
        self.lines.get_or_insert_with(read).as_ref()
    }

    pub fn file_key(&mut self, position: u64, symbol: &Symbol) -> Option<(usize, u64)> {
        let definitions = self.definitions.get_or_insert_with(|| Definitions::index(&self.dwarf));
        let definition = definitions.of(position, symbol)?;
        Some((definition.unit, definition.file?))
    }

    pub fn declaration(&mut self, position: u64, symbol: &Symbol) -> Option<SourceLine> {
        let dwarf = &*self.dwarf;
        let definitions = self.definitions.get_or_insert_with(|| Definitions::index(dwarf));
        let &Definition { unit, mut offset, .. } = definitions.of(position, symbol)?;
        let mut unit = &definitions.units[unit];
        let (mut path, mut line) = (None, None);
        for _ in 0..LONGEST_DETOUR {
            let entry = unit.entry(offset).ok()?;
            line = line.or_else(|| entry.attr_value(gimli::DW_AT_decl_line)?.udata_value());
            path = path.or_else(|| declared_file(dwarf, unit, &entry));
            if let (Some(path), Some(line)) = (&path, line) {
                return SourceLine::new(path, line.try_into().ok()?);
            }
            let origin = entry.attr_value(gimli::DW_AT_abstract_origin);
            (unit, offset) = match origin.or(entry.attr_value(gimli::DW_AT_specification))? {
                AttributeValue::UnitRef(offset) => (unit, offset),
                AttributeValue::DebugInfoRef(offset) => (definitions.units.iter())
                    .find_map(|unit| Some((unit, offset.to_unit_offset(&unit.header)?)))?,
                _ => return None,
            };
        }
        None
    }
}

impl Definitions {
    fn index(dwarf: &gimli::Dwarf<Reader>) -> Self {
        let mut found = Self::default();
        let mut headers = dwarf.units();
        while let Ok(Some(header)) = headers.next() {
            let Ok(unit) = dwarf.unit(header) else { continue };
            // A unit that is damaged part of the way keeps what was read of it.
            let _ = found.index_unit(dwarf, &unit);
            found.units.push(unit);
        }
        found.entries.sort_by_key(|entry| (entry.position, entry.is_function));
        found
    }

    fn of(&self, position: u64, symbol: &Symbol) -> Option<&Definition> {
        let wanted = (position, symbol.kind == SymbolKind::Function);
        let key = |entry: &Definition| (entry.position, entry.is_function);
        let first = self.entries.partition_point(|entry| key(entry) < wanted);
        self.entries.get(first).filter(|entry| key(entry) == wanted)
    }

    fn index_unit(&mut self, dwarf: &gimli::Dwarf<Reader>, unit: &Unit) -> gimli::Result<()> {
        let mut entries = unit.entries_raw(None)?;
        while !entries.is_empty() {
            let offset = entries.next_offset();
            let Some(shape) = entries.read_abbreviation()? else { continue };
            let is_function = shape.tag() == gimli::DW_TAG_subprogram;
            if !is_function && shape.tag() != gimli::DW_TAG_variable {
                entries.skip_attributes(shape.attributes())?;
                continue;
            }
            let (mut position, mut file) = (None, None);
            for spec in shape.attributes() {
                use gimli::{DW_AT_decl_file, DW_AT_location, DW_AT_low_pc};
                if ![DW_AT_low_pc, DW_AT_location, DW_AT_decl_file].contains(&spec.name()) {
                    entries.skip_attributes(std::slice::from_ref(spec))?;
                    continue;
                }
                match entries.read_attribute(*spec)?.value() {
                    AttributeValue::FileIndex(index) => file = Some(index),
                    AttributeValue::Exprloc(steps) => position = fixed_address(dwarf, unit, steps),
                    value => position = dwarf.attr_address(unit, value)?,
                }
            }
            // Linkers put what they discard at 0.
            if let Some(position) = position.filter(|&position| position != 0) {
                let unit = self.units.len();
                self.entries.push(Definition { position, is_function, unit, offset, file });
            }
        }
        Ok(())
    }
}

/// The address of a static variable, which may be an offset into a block of merged ones.
fn fixed_address(
    dwarf: &gimli::Dwarf<Reader>,
    unit: &Unit,
    expression: gimli::Expression<Reader>,
) -> Option<u64> {
    let mut operations = expression.operations(unit.encoding());
    let base = match operations.next().ok()?? {
        Operation::Address { address } => address,
        Operation::AddressIndex { index } => dwarf.address(unit, index).ok()?,
        _ => return None,
    };
    match operations.next().ok()? {
        None | Some(Operation::Piece { .. }) => Some(base),
        Some(Operation::PlusConstant { value }) => base.checked_add(value),
        _ => None,
    }
}

fn declared_file(dwarf: &gimli::Dwarf<Reader>, unit: &Unit, entry: &Entry) -> Option<String> {
    let AttributeValue::FileIndex(index) = entry.attr_value(gimli::DW_AT_decl_file)? else {
        return None;
    };
    let header = unit.line_program.as_ref()?.header();
    let file = header.file(index)?;
    let text =
        |value| Some(dwarf.attr_string(unit, value).ok()?.to_string_lossy().ok()?.into_owned());
    let name: String = text(file.path_name())?;
    // Each part is relative to the one before, and folder 0 is the compiler's own.
    let base = unit.comp_dir.as_ref().filter(|_| file.directory_index() != 0);
    let base = base.and_then(|folder| Some(folder.to_string_lossy().ok()?.into_owned()));
    let parts = [base, file.directory(header).and_then(text), Some(name)];
    Some(PathBuf::from_iter(parts.into_iter().flatten()).to_string_lossy().into_owned())
}

/// A debug section's bytes. In an object they are relocated, to positions.
fn debug_section(firmware: &Firmware, tables: &Tables, name: &str) -> Option<Arc<[u8]>> {
    let (index, header) = tables.sections.section_by_name(LE, name.as_bytes())?;
    let data = header.data(LE, tables.data).ok()?;
    if header.sh_flags(LE).0 & elf::SHF_COMPRESSED.0 != 0 {
        return None;
    }
    if !firmware.relocatable {
        return Some(data.into());
    }
    let mut bytes = data.to_vec();
    let indices = tables.section_indices(&firmware.sections);
    for relocations in tables.relocations(|section| section == index.0).ok()? {
        for relocation in &relocations.entries {
            let Some((symbol, home)) = tables.entry(relocation.r_sym as usize) else { continue };
            let home = home.and_then(|header| *indices.get(header)?);
            let base = home.map_or(0, |home| firmware.sections[home].base as u32);
            let value =
                base.wrapping_add(symbol.st_value(LE)).wrapping_add(relocation.r_addend as u32);
            let at = relocation.r_offset as usize;
            let Some(old) = word(&bytes, at) else { continue };
            let in_low_half = |half: u32| old & 0xffff_0000 | half & 0xffff;
            let new = match (firmware.architecture.machine, relocation.r_type) {
                (Machine::Arm, elf::R_ARM_ABS32) => old.wrapping_add(value),
                (Machine::RiscV, elf::R_RISCV_32) => value,
                (Machine::RiscV, elf::R_RISCV_ADD32) => old.wrapping_add(value),
                (Machine::RiscV, elf::R_RISCV_SUB32) => old.wrapping_sub(value),
                (Machine::RiscV, elf::R_RISCV_ADD16) => in_low_half(old.wrapping_add(value)),
                (Machine::RiscV, elf::R_RISCV_SUB16) => in_low_half(old.wrapping_sub(value)),
                _ => continue,
            };
            bytes[at..at + 4].copy_from_slice(&new.to_le_bytes());
        }
    }
    Some(bytes.into())
}
