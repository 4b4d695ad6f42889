//! Reading a number off a build.

use std::collections::BTreeSet;

use super::builds::overflow_of;
use super::symbols::{matching, named};
use super::{Judge, Stop};
use crate::build::diagnostics;
use crate::chip::Region;
use crate::course::measure::{ImageFormat, Measure, Other, Place};
use crate::course::symbol::{Spelling, SymbolName};
use crate::firmware::{Firmware, Generic, Image, Section, Symbol};
use crate::text;

impl Judge<'_> {
    /// A measure of a build, less another if there is one.
    pub(super) fn difference(
        &self,
        of: &Measure,
        build: &str,
        minus: Option<&Other>,
    ) -> Result<i64, Stop> {
        let less = minus.map_or(Ok(0), |other| self.other(other, of, build))?;
        Ok(self.measure(of, build)?.saturating_sub(less))
    }

    /// The number that `other` means, beside the measure `of` a build.
    pub(super) fn other(&self, other: &Other, of: &Measure, build: &str) -> Result<i64, Stop> {
        self.measure(other.of.as_ref().unwrap_or(of), other.build.as_deref().unwrap_or(build))
    }

    pub(super) fn region(&self, place: Place) -> Region {
        let memory = self.project.board.memory;
        if place == Place::Flash { memory.flash } else { memory.ram }
    }

    /// What a build puts in the chip's flash.
    pub(super) fn image(&self, build: &str) -> Result<Image, Stop> {
        self.linked(build)?.flash_image(self.region(Place::Flash)).map_err(|error| {
            self.blame(build, format!("No flash image can be made from the ELF: {error}."))
        })
    }

    fn measure(&self, measure: &Measure, build: &str) -> Result<i64, Stop> {
        let elf = || self.linked(build);
        let lacks = |what: String| self.blame(build, format!("The build `{build}` has no {what}."));
        let of_section = |name: &str, read: fn(&Section) -> u64| {
            elf()?.section(name).map(read).ok_or_else(|| lacks(format!("section {name}")))
        };
        let of_symbol = |name: &SymbolName, read: fn(&Firmware, &Symbol) -> u64| {
            let elf = elf()?;
            let symbol = named(&elf, name).ok_or_else(|| lacks(format!("symbol {name}")))?;
            Ok::<u64, Stop>(read(&elf, symbol))
        };
        let value = match measure {
            Measure::Constant(value) => return Ok(*value),
            Measure::StartOf(place) => self.region(*place).origin,
            Measure::EndOf(place) => self.region(*place).end(),
            Measure::Flash => elf()?.flash_bytes(),
            Measure::Ram => elf()?.ram_bytes(),
            Measure::SectionSize(name) => elf()?.section(name).map_or(0, |found| found.size),
            Measure::SectionAddress(name) => of_section(name, |found| found.address)?,
            Measure::SectionLoadAddress(name) => of_section(name, |found| found.load_address)?,
            Measure::SymbolSize(name) => of_symbol(name, |_, symbol| symbol.size)?,
            Measure::SymbolAddress(name) => of_symbol(name, |_, symbol| symbol.address)?,
            Measure::SymbolLoadAddress(name) => of_symbol(name, load_address)?,
            Measure::SymbolCount(pattern) => {
                let elf = elf()?;
                let distinct = matching(&elf, pattern).into_iter().map(|at| elf.principal(at));
                distinct.collect::<BTreeSet<_>>().len() as u64
            }
            Measure::Bodies(name) => {
                let generics = generics_named(&*elf()?, name);
                generics.iter().map(|generic| generic.bodies.len() as u64).max().unwrap_or(0)
            }
            Measure::ExtraBodies => {
                let generics = elf()?.generics();
                generics.iter().map(|generic| generic.bodies.len().saturating_sub(1) as u64).sum()
            }
            Measure::Overflow(region) => overflow_of(&*self.compiled(build)?, region).unwrap_or(0),
            Measure::RegionLength(region) => self.region_length(region, build)?,
            Measure::Stack(cases) => self.deepest_stack(cases, build)?,
            Measure::ImageSize(format) => {
                let image = self.image(build)?;
                let length = match format {
                    ImageFormat::Bin => image.bytes.len(),
                    ImageFormat::Uf2 => image.to_uf2(self.project.board.chip).len(),
                    ImageFormat::Hex => image.to_hex().len(),
                };
                length as u64
            }
            Measure::ImageWord(offset) => {
                let image = self.image(build)?;
                let word = image.bytes.get(*offset as usize..).and_then(<[u8]>::first_chunk);
                let word =
                    word.ok_or_else(|| lacks(format!("word at offset {offset:#x} of its image")))?;
                u32::from_le_bytes(*word).into()
            }
        };
        Ok(i64::try_from(value).unwrap_or(i64::MAX))
    }

    fn region_length(&self, region: &str, build: &str) -> Result<u64, Stop> {
        let built = self.compiled(build)?;
        let usage = diagnostics::memory_usage(&built.link_log);
        let length_of = |name: &str| Some(usage.iter().find(|usage| usage.name == name)?.length);
        length_of(region).or_else(|| length_of(&self.aliased_region(region)?)).ok_or_else(|| {
            let names = text::list(usage.iter().map(|usage| &usage.name));
            match built.stopped {
                Some(_) => self.unbuilt(build, &built),
                None => self.blame(
                    build,
                    format!("The script has no region called {region}. It has: {names}."),
                ),
            }
        })
    }
}

fn load_address(elf: &Firmware, symbol: &Symbol) -> u64 {
    // A script can give a symbol a bare address, which belongs to no section but may lie in one.
    let holds_it = |section: &&Section| {
        (section.address..section.address + section.size).contains(&symbol.address)
    };
    let own = symbol.section.map(|index| &elf.sections[index]);
    let section = own.or_else(|| elf.sections.iter().find(holds_it));
    section.map_or(symbol.address, |section| {
        section.load_address.wrapping_add(symbol.address.wrapping_sub(section.address))
    })
}

/// The generics that a name or a pattern means.
pub fn generics_named(elf: &Firmware, name: &SymbolName) -> Vec<Generic> {
    let symbols = matching(elf, name);
    let mut generics = elf.generics();
    generics.retain(|generic| {
        let names_it = |spelling| match spelling {
            Spelling::Human(name) => elf.names_generic(name, generic),
            _ => false,
        };
        generic.members.iter().any(|member| symbols.contains(member))
            || name.spellings().any(names_it)
    });
    generics
}
