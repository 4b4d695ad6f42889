//! The ELF container: headers, sections and the symbol table.

use std::sync::OnceLock;

use object::LittleEndian as LE;
use object::elf::{self, FileHeader32, ProgramHeader32, SectionHeader32, Sym32};
use object::read::elf::{
    Crel, FileHeader, ProgramHeader, SectionHeader, SectionTable, Sym, SymbolTable,
};

use super::{Architecture, Firmware, FirmwareError, Machine, Section, Symbol, SymbolKind};
use crate::files::Blob;

type Header = FileHeader32<LE>;

/// Keeps position 0, which debug information uses for "discarded", out of an object's sections.
const FIRST_BASE: u64 = 0x1000;

/// Names may share bytes in the file, but not so much that reading them takes more than linear
/// time.
const NAME_BYTES_PER_FILE_BYTE: usize = 16;

/// A view of the file's tables.
pub(super) struct Tables<'a> {
    pub data: &'a [u8],
    pub header: &'a Header,
    pub sections: SectionTable<'a, Header>,
    pub symbols: SymbolTable<'a, Header>,
}

/// The relocations of one section.
pub(super) struct Relocations {
    /// The header index of the section that they patch.
    pub section: usize,
    /// Whether the addends are in the patched bytes (REL) and not in the entries (RELA).
    pub implicit_addends: bool,
    pub entries: Vec<Crel>,
}

impl<'a> Tables<'a> {
    pub fn parse(data: &'a [u8]) -> Result<Self, FirmwareError> {
        identify(data)?;
        let header = Header::parse(data)?;
        let table_length = u64::from(header.e_shnum(LE)) * u64::from(header.e_shentsize(LE));
        require(data, u64::from(header.e_shoff(LE)) + table_length)?;
        let sections = header.sections(LE, data)?;
        if sections.is_empty() {
            return Err(FirmwareError::Stripped { lacks: "section headers" });
        }
        let mut total = 0;
        for (offset, size) in sections.iter().filter_map(|section| section.file_range(LE)) {
            require(data, offset + size)?;
            total += size;
        }
        if total > data.len() as u64 {
            return Err(FirmwareError::Damaged { reason: "its sections share bytes".into() });
        }
        let symbols = sections.symbols(LE, data, elf::SHT_SYMTAB)?;
        Ok(Self { data, header, sections, symbols })
    }

    /// The relocations of each section whose header index is `wanted`.
    pub fn relocations(
        &self,
        wanted: impl Fn(usize) -> bool,
    ) -> Result<Vec<Relocations>, FirmwareError> {
        let mut found = Vec::new();
        for header in self.sections.iter() {
            let section = header.sh_info(LE) as usize;
            if !wanted(section) || header.link(LE) != self.symbols.section() {
                continue;
            }
            if let Some((entries, _)) = header.rel(LE, self.data)? {
                let entries = entries.iter().map(|rel| Crel::from_rel(rel, LE)).collect();
                found.push(Relocations { section, implicit_addends: true, entries });
            } else if let Some((entries, _)) = header.rela(LE, self.data)? {
                let entries = entries.iter().map(|rela| Crel::from_rela(rela, LE, false)).collect();
                found.push(Relocations { section, implicit_addends: false, entries });
            }
        }
        Ok(found)
    }

    /// For each section header, its index among `allocated`.
    pub fn section_indices(&self, allocated: &[Section]) -> Vec<Option<usize>> {
        let mut indices = vec![None; self.sections.len()];
        for (index, section) in allocated.iter().enumerate() {
            indices[section.header] = Some(index);
        }
        indices
    }

    /// A symbol-table entry, with the header index of its section.
    pub fn entry(&self, index: usize) -> Option<(&'a Sym32<LE>, Option<usize>)> {
        let symbol = self.symbols.symbols().get(index)?;
        let section = self.symbols.symbol_section(LE, symbol, object::SymbolIndex(index)).ok()?;
        Some((symbol, section.map(|section| section.0)))
    }
}

pub(super) fn read(elf: Blob) -> Result<Firmware, FirmwareError> {
    let tables = Tables::parse(elf.bytes())?;
    let architecture = Architecture::read(&tables)?;
    let relocatable = tables.header.e_type(LE) == elf::ET_REL;
    let code_mask = if architecture.machine == Machine::Arm { !1 } else { !0 };
    let mut names = NameReader { budget: tables.data.len() * NAME_BYTES_PER_FILE_BYTE };
    let sections = sections(&tables, relocatable, &mut names)?;
    let (symbols, undefined) = symbols(&tables, &sections, code_mask, &mut names)?;
    Ok(Firmware {
        entry: u64::from(tables.header.e_entry(LE)) & code_mask,
        sections,
        symbols,
        undefined,
        architecture,
        relocatable,
        elf,
        layout: Default::default(),
        debug: OnceLock::new(),
    })
}

/// The little-endian word at `offset`.
pub(super) fn word(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}

fn identify(data: &[u8]) -> Result<(), FirmwareError> {
    let looks_like = match data {
        [0x7f, b'E', b'L', b'F', 2, ..] => return Err(FirmwareError::SixtyFourBit),
        [0x7f, b'E', b'L', b'F', _, 2, ..] => return Err(FirmwareError::BigEndian),
        [0x7f, b'E', b'L', b'F', ..] => return require(data, size_of::<Header>() as u64),
        [] => "empty",
        [b'U', b'F', b'2', b'\n', ..] => "a UF2 image",
        [b':', digit, ..] if digit.is_ascii_hexdigit() => "an Intel HEX image",
        _ if data.starts_with(b"!<arch>") => "an archive of objects",
        [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..] => "a Mach-O file",
        [b'B', b'C', 0xc0, 0xde, ..] => "LLVM bitcode",
        _ if !data.iter().take(512).any(|&byte| byte == 0) => "text",
        _ => "raw data",
    };
    Err(FirmwareError::NotElf { looks_like })
}

fn require(data: &[u8], needs: u64) -> Result<(), FirmwareError> {
    let has = data.len() as u64;
    if has < needs { Err(FirmwareError::Truncated { has, needs }) } else { Ok(()) }
}

struct NameReader {
    budget: usize,
}

impl NameReader {
    fn read(&mut self, bytes: &[u8]) -> Result<String, FirmwareError> {
        let spent = || FirmwareError::Damaged { reason: "its names run into each other".into() };
        self.budget = self.budget.checked_sub(bytes.len()).ok_or_else(spent)?;
        // Checking is much quicker than repairing, which is seldom needed.
        Ok(str::from_utf8(bytes)
            .map_or_else(|_| String::from_utf8_lossy(bytes).into(), String::from))
    }
}

fn sections(
    tables: &Tables,
    relocatable: bool,
    names: &mut NameReader,
) -> Result<Vec<Section>, FirmwareError> {
    let mut loads: Vec<&ProgramHeader32<LE>> = (tables.header.program_headers(LE, tables.data)?)
        .iter()
        .filter(|segment| segment.p_type(LE) == elf::PT_LOAD && segment.p_filesz(LE) > 0)
        .collect();
    loads.sort_by_key(|segment| segment.p_offset(LE));
    let mut sections = Vec::new();
    let mut next_base = FIRST_BASE;
    for (index, header) in tables.sections.iter().enumerate() {
        let flag = |flag: elf::SectionFlags| header.sh_flags(LE).0 & flag.0 != 0;
        if !flag(elf::SHF_ALLOC) {
            continue;
        }
        let (address, size) = (u64::from(header.sh_addr(LE)), u64::from(header.sh_size(LE)));
        let stored = header.sh_type(LE) != elf::SHT_NOBITS;
        let loaded_at = if stored { load_address(header, &loads) } else { None };
        sections.push(Section {
            name: names.read(tables.sections.section_name(LE, header)?)?,
            address,
            load_address: loaded_at.unwrap_or(address),
            size,
            stored,
            writable: flag(elf::SHF_WRITE),
            executable: flag(elf::SHF_EXECINSTR),
            in_ram: false,
            placeholder: false,
            header: index,
            file_offset: header.sh_offset(LE) as usize,
            base: if relocatable { next_base } else { 0 },
        });
        next_base = (next_base + size + 1).next_multiple_of(16);
    }
    Ok(sections)
}

/// Only the program headers know load addresses. `loads` is in order of file offset.
fn load_address(section: &SectionHeader32<LE>, loads: &[&ProgramHeader32<LE>]) -> Option<u64> {
    let offset = section.sh_offset(LE);
    let segment = loads[..loads.partition_point(|load| load.p_offset(LE) <= offset)].last()?;
    let within = offset - segment.p_offset(LE);
    let same_place = segment.p_vaddr(LE).wrapping_add(within) == section.sh_addr(LE);
    let inside = within < segment.p_filesz(LE) || (section.sh_size(LE) == 0 && same_place);
    inside.then(|| u64::from(segment.p_paddr(LE)) + u64::from(within))
}

fn symbols(
    tables: &Tables,
    sections: &[Section],
    code_mask: u64,
    names: &mut NameReader,
) -> Result<(Vec<Symbol>, Vec<String>), FirmwareError> {
    let indices = tables.section_indices(sections);
    let mut defined = Vec::with_capacity(tables.symbols.len());
    let mut undefined = Vec::new();
    for entry in 1..tables.symbols.len() {
        let Some((symbol, header)) = tables.entry(entry) else { continue };
        let kind = match symbol.st_type() {
            elf::STT_FUNC => SymbolKind::Function,
            elf::STT_OBJECT | elf::STT_COMMON => SymbolKind::Data,
            elf::STT_NOTYPE => SymbolKind::Label,
            _ => continue,
        };
        let name = tables.symbols.symbol_name(LE, symbol)?;
        if name.is_empty() || name.starts_with(b".L") || mapping_state(name).is_some() {
            continue;
        }
        let mangled = names.read(name)?;
        if symbol.is_undefined(LE) {
            undefined.extend((!symbol.is_weak()).then_some(mangled));
            continue;
        }
        let section = header.and_then(|header| *indices.get(header)?);
        if header.is_some() && section.is_none() && kind != SymbolKind::Label {
            continue;
        }
        let mask = if kind == SymbolKind::Function { code_mask } else { !0 };
        defined.push(Symbol {
            name: mangled.clone(),
            short: super::names::without_clone_suffix(&mangled).to_owned(),
            mangled,
            address: u64::from(symbol.st_value(LE)) & mask,
            size: symbol.st_size(LE).into(),
            kind,
            section,
            weak: symbol.is_weak(),
            global: !symbol.is_local(),
            generic: None,
            parts: None,
            entry,
        });
    }
    Ok((defined, undefined))
}

/// For a mapping symbol, the letter that says what follows it: `t` for Thumb code, `d` for data.
pub(super) fn mapping_state(name: &[u8]) -> Option<u8> {
    match name {
        [b'$', state @ (b'a' | b't' | b'd' | b'x')]
        | [b'$', state @ (b'a' | b't' | b'd' | b'x'), b'.', ..]
        | [b'$', state @ b'x', b'r', b'v', ..] => Some(*state),
        _ => None,
    }
}
