//! Claims about where sections and symbols are, judged by the chip's real addresses.

use super::symbols::named;
use super::{Judge, Judged, Stop, require};
use crate::course::claim::{SectionClaim, SymbolClaim};
use crate::course::measure::Place;
use crate::firmware::{Firmware, Section};
use crate::{pattern, text};

impl Judge<'_> {
    pub(super) fn fits_chip(&self, build: &str) -> Judged {
        let elf = self.linked(build)?;
        let memory = self.project.board.memory;
        for section in
            elf.sections.iter().filter(|section| section.size > 0 && !section.placeholder)
        {
            let Section { name, address, size, .. } = section;
            require(
                memory.flash.holds(*address, *size) || memory.ram.holds(*address, *size),
                || {
                    format!(
                        "{name} is at {address:#010x}..{:#010x}, where the {} has no memory. \
                         It has {}, and {}.",
                        address + size,
                        self.project.board.id,
                        self.describe(Place::Flash),
                        self.describe(Place::Ram),
                    )
                },
            )?;
        }
        self.image(build).map(drop)
    }

    pub(super) fn section(&self, claim: &SectionClaim, build: &str) -> Judged {
        let (elf, name) = (self.linked(build)?, &claim.name);
        let section = elf.section(name).ok_or_else(|| {
            let names = text::list(elf.sections.iter().map(|section| &section.name));
            Stop::False(format!("The ELF has no section {name}. Those that it has are: {names}."))
        })?;
        self.lies_in(name, section.address, section.size, claim.place)?;
        self.is_stored(name, Some(section), claim.stored_in_flash)
    }

    pub(super) fn symbol(&self, claim: &SymbolClaim, build: &str) -> Judged {
        let (file, name) = (self.file(claim.object.as_deref(), build)?, &claim.name.to_string());
        let symbol = named(&file, &claim.name)
            .ok_or_else(|| Stop::False(not_defined(&file, name, claim.object.as_deref())))?;
        let section = symbol.section.map(|index| &file.sections[index]);
        let section_name = section.map_or("no section", |section| &section.name);
        if let Some(wanted) = &claim.section {
            require(pattern::spans(wanted, section_name), || {
                format!("{name} is in {section_name}. It must be in {wanted}.")
            })?;
        }
        self.lies_in(name, symbol.address, symbol.size, claim.place)?;
        self.is_stored(name, section, claim.stored_in_flash)?;
        if let Some(alignment) = claim.aligned_to {
            require(symbol.address % u64::from(alignment.get()) == 0, || {
                format!(
                    "{name} is at {:#010x}, which is not a multiple of {alignment}.",
                    symbol.address
                )
            })?;
        }
        require(claim.weak.is_none_or(|weak| weak == symbol.weak), || match symbol.weak {
            true => format!("{name} is a weak definition. It must be an ordinary one."),
            false => format!("{name} is an ordinary definition. It must be a weak one."),
        })
    }

    fn lies_in(&self, name: &str, address: u64, size: u64, place: Option<Place>) -> Judged {
        let Some(place) = place else { return Ok(()) };
        require(self.region(place).holds(address, size), || {
            let board = &self.project.board.id;
            format!(
                "{name} is at {address:#010x}. It must lie in the {board}'s {}.",
                self.describe(place)
            )
        })
    }

    fn is_stored(&self, name: &str, section: Option<&Section>, wanted: Option<bool>) -> Judged {
        let flash = self.region(Place::Flash);
        let stored = section.filter(|section| section.stored);
        let in_flash =
            stored.is_some_and(|section| flash.holds(section.load_address, section.size));
        require(wanted.is_none_or(|wanted| wanted == in_flash), || match stored {
            Some(section) if in_flash => {
                format!(
                    "{name} takes room in flash, as part of {}. It should take none.",
                    section.name
                )
            }
            Some(section) => format!(
                "The load address of {} is {:#010x}, which is not in flash, so the bytes of {name} \
                 never reach the chip.",
                section.name, section.load_address
            ),
            None => {
                format!("The image holds no bytes for {name}, so it cannot have a first value.")
            }
        })
    }

    fn describe(&self, place: Place) -> String {
        let region = self.region(place);
        format!("{place} at {:#010x}..{:#010x}", region.origin, region.end())
    }
}

fn not_defined(file: &Firmware, name: &str, object: Option<&str>) -> String {
    let place = object.unwrap_or("The ELF");
    let name = name.trim_start_matches('=');
    let mangled = file.find(name).first().map(|&at| &file.symbols[at].mangled);
    let similar = || text::closest(name, file.symbols.iter().map(|symbol| symbol.mangled.as_str()));
    match mangled.map(String::as_str).or_else(similar) {
        Some(other) => format!("{place} defines no symbol {name}. The nearest is {other:.120}."),
        None => format!("{place} defines no symbol {name}."),
    }
}
