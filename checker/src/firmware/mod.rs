//! An ELF executable or object as facts: sections, symbols, references, source lines and images.

mod architecture;
mod demangle;
mod dwarf;
mod elf;
mod error;
mod find;
mod generics;
mod image;
mod layout;
mod names;
mod placement;
mod references;
mod source;
mod uf2;

use std::ops::Range;
use std::sync::OnceLock;

use parking_lot::Mutex;

pub use architecture::{Architecture, FloatAbi, Machine};
pub use error::FirmwareError;
pub use generics::Generic;
pub use image::Image;
pub use names::is_swift;
pub use references::{References, Root};
pub use source::SourceLine;
pub use uf2::uf2_family;

use crate::chip::Region;
use crate::files::Blob;
use layout::Layout;
use names::Name;

/// A 32-bit Arm or RISC-V executable or relocatable object.
pub struct Firmware {
    /// The sections that take room on the chip, in the file's order.
    pub sections: Vec<Section>,
    /// Everything defined, sizeless labels too, but no mapping symbols or `.L` labels.
    pub symbols: Vec<Symbol>,
    /// The mangled names that the file needs from elsewhere. Weak ones are not needed.
    pub undefined: Vec<String>,
    /// The entry point, without the Thumb bit.
    pub entry: u64,
    pub architecture: Architecture,
    /// Whether this is an object, whose sections all start at 0, and not a linked program.
    pub relocatable: bool,
    elf: Blob,
    layout: Layout,
    debug: OnceLock<Option<Mutex<dwarf::DebugInfo>>>,
}

/// An allocated section.
#[derive(Debug, Clone)]
pub struct Section {
    pub name: String,
    /// Where it is while the program runs: its VMA.
    pub address: u64,
    /// Where its bytes are stored: its LMA. For a section that stores nothing, its address.
    pub load_address: u64,
    pub size: u64,
    /// Whether it has bytes in the image.
    pub stored: bool,
    pub writable: bool,
    pub executable: bool,
    /// Whether it takes RAM, going by where it lies and not only by its flags.
    pub in_ram: bool,
    /// Whether it only holds a place for other sections, and so costs nothing itself.
    pub placeholder: bool,
    /// Its index among the file's section headers.
    header: usize,
    file_offset: usize,
    /// Added to its addresses to give positions, which differ between the sections of an object.
    base: u64,
}

/// What a symbol names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SymbolKind {
    Function,
    Data,
    /// An address with no type, from assembly or from the linker script.
    Label,
}

/// A defined symbol.
#[derive(Debug, Clone)]
pub struct Symbol {
    pub mangled: String,
    /// The full demangled name.
    pub name: String,
    /// The name without module, types or parameters: `stats`, `Array.append`.
    pub short: String,
    /// Its address, without the Thumb bit. In an object, its offset in its section.
    pub address: u64,
    pub size: u64,
    pub kind: SymbolKind,
    /// An index into `sections`; none for an absolute or common symbol.
    pub section: Option<usize>,
    pub weak: bool,
    /// Whether other files can refer to it.
    pub global: bool,
    /// The name of the generic that it was made from, which no other generic in the file has.
    pub generic: Option<String>,
    /// The parts of a demangled name; none for a C name.
    parts: Option<Box<Name>>,
    /// Its index in the file's symbol table.
    entry: usize,
}

impl Section {
    /// Whether start-up has to copy it from where it is stored.
    pub fn is_copied(&self) -> bool {
        self.stored && self.load_address != self.address
    }

    fn positions(&self) -> Range<u64> {
        self.base + self.address..self.base + self.address + self.size
    }
}

impl Symbol {
    /// The short name, with what tells the bodies of a generic apart: `stats<UInt8>`.
    pub fn label(&self) -> String {
        let Some(parts) = &self.parts else { return self.mangled.clone() };
        let merged = if parts.merged { "merged " } else { "" };
        match &parts.arguments {
            Some(arguments) => format!("{merged}{}<{arguments}>", self.short),
            None => format!("{merged}{}", self.short),
        }
    }

    /// Its name without the hashes and serial numbers that change from one build to the next.
    pub fn stable_name(&self) -> &str {
        if self.parts.is_some() { &self.name } else { &self.short }
    }

    /// [`Self::label`] with a Swift function's argument labels: `create(capacity:)`.
    pub fn label_with_parameters(&self) -> String {
        match self.parts.as_ref().and_then(|parts| parts.labels.as_ref()) {
            Some(labels) => format!("{}({labels})", self.label()),
            None => self.label(),
        }
    }

    /// The Swift module or Rust crate that defines it.
    pub fn module(&self) -> Option<&str> {
        self.parts.as_ref().map(|parts| parts.module.as_str()).filter(|name| !name.is_empty())
    }

    /// Whether its name is Swift's and has not been through the demangler.
    pub fn awaits_demangling(&self) -> bool {
        self.parts.is_none() && names::is_swift(&self.mangled)
    }

    /// Swift leaves a function that can never be called with no code, at the next one's address.
    fn is_empty_function(&self) -> bool {
        self.size == 0 && names::is_swift(&self.mangled)
    }
}

impl Firmware {
    /// Reads an ELF. Rust names are demangled at once; Swift's wait for [`Self::demangle`].
    pub fn parse(elf: Blob) -> Result<Self, FirmwareError> {
        let mut firmware = elf::read(elf)?;
        demangle::rust_names(&mut firmware.symbols);
        firmware.layout = Layout::of(&firmware);
        placement::decide(&mut firmware);
        generics::name_families(&mut firmware.symbols);
        Ok(firmware)
    }

    /// The bytes that the image stores, without the padding between sections.
    pub fn flash_bytes(&self) -> u64 {
        self.sections.iter().filter(|section| section.stored).map(|section| section.size).sum()
    }

    /// The bytes of RAM that sections take. Where sections overlap, a byte counts once.
    pub fn ram_bytes(&self) -> u64 {
        let in_ram = self.sections.iter().filter(|section| section.in_ram);
        placement::merge(in_ram.map(Section::positions), 0).iter().map(|r| r.end - r.start).sum()
    }

    /// The section of this name, if it takes room on the chip.
    pub fn section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.name == name)
    }

    /// The function or variable that holds `address`, or the assembly label that it follows.
    pub fn symbol_at(&self, address: u64) -> Option<&Symbol> {
        self.layout.owner(address).map(|index| &self.symbols[index])
    }

    /// Each function and variable with the bytes that are its alone. Of several names for the
    /// same bytes only one is listed, so the figures add up.
    pub fn footprints(&self) -> Vec<(usize, u64)> {
        let mut bytes = vec![0; self.symbols.len()];
        for span in self.layout.spans() {
            bytes[span.symbol] += span.range.end - span.range.start;
        }
        let sized = |&(index, bytes): &(usize, u64)| bytes > 0 && self.symbols[index].size > 0;
        bytes.into_iter().enumerate().filter(sized).collect()
    }

    /// The symbol that stands for this one and all other names of the same bytes.
    pub fn principal(&self, symbol: usize) -> usize {
        self.layout.principal(symbol)
    }

    /// The end of static data in `ram`, not counting a section that reserves the stack itself.
    pub fn stack_floor(&self, ram: Region) -> Option<u64> {
        let top = self.symbols.iter().find(|symbol| symbol.mangled == "_estack");
        let reserves_stack = |section: &Section| {
            let named = section.name.contains("stack") && !section.name.starts_with(".bss");
            let under_top = top.is_some_and(|top| top.address == section.address + section.size);
            !section.stored && (named || (under_top && !self.holds_symbols(section)))
        };
        self.sections
            .iter()
            .filter(|section| section.size > 0 && ram.contains(section.address))
            .filter(|section| !section.placeholder && !reserves_stack(section))
            .map(|section| section.address + section.size)
            .max()
    }

    /// The bytes that a section stores.
    pub fn contents(&self, section: &Section) -> &[u8] {
        let length = if section.stored { section.size as usize } else { 0 };
        self.elf.bytes().get(section.file_offset..section.file_offset + length).unwrap_or_default()
    }

    fn position(&self, symbol: &Symbol) -> Option<u64> {
        Some(self.sections.get(symbol.section?)?.base + symbol.address)
    }

    /// Whether this is a label such as `_sdata`, which says nothing about what happens to come
    /// first.
    fn is_boundary(&self, symbol: &Symbol) -> bool {
        let section = symbol.section.map(|at| &self.sections[at]);
        symbol.kind == SymbolKind::Label
            && section.is_some_and(|s| s.is_copied() && s.address == symbol.address)
    }

    fn holds_symbols(&self, section: &Section) -> bool {
        self.layout.touches(section.positions())
    }
}
