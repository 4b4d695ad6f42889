//! Which sections take RAM, on a chip whose memories are not known.
//!
//! Flags mislead: a `.got` in flash is writable, a reserved stack may be read-only, and `.data` may
//! be executable. Addresses do not. Sections that lie close together share a memory, and what a
//! memory holds shows which kind it is.

use std::ops::Range;

use super::{Firmware, Section};

/// Sections further apart than this are in different memories.
const WIDEST_GAP: u64 = 4 << 20;

/// What one memory is seen to hold.
#[derive(Default, Clone, Copy, PartialEq)]
struct Evidence {
    /// Read-only bytes used where they are stored, or the source of a copy.
    constants: bool,
    /// Zeroed variables, or the destination of a copy.
    variables: bool,
}

pub(super) fn decide(firmware: &mut Firmware) {
    if firmware.relocatable {
        firmware.sections.iter_mut().for_each(|section| section.in_ram = by_flags(section));
        return;
    }
    mark_placeholders(firmware);
    let real = || firmware.sections.iter().filter(|s| s.size > 0 && !s.placeholder);
    let stores = real().map(|section| section.load_address..section.load_address + section.size);
    let memories = merge(real().map(Section::positions).chain(stores), WIDEST_GAP);
    let memory_of = |address: u64| memories.partition_point(|memory| memory.end < address);
    let mut evidence = vec![Evidence::default(); memories.len() + 1];
    for section in real() {
        if section.is_copied() || (section.stored && !section.writable) {
            evidence[memory_of(section.load_address)].constants = true;
        }
        if section.is_copied() || (!section.stored && section.writable) {
            evidence[memory_of(section.address)].variables = true;
        }
    }
    let flash_elsewhere = evidence.contains(&Evidence { constants: true, variables: false });
    for section in firmware.sections.iter_mut().filter(|section| !section.placeholder) {
        section.in_ram = match evidence[memory_of(section.address)] {
            Evidence { constants: false, .. } => true,
            Evidence { variables: false, .. } => false,
            _ => flash_elsewhere || by_flags(section),
        };
    }
    // lld fills a reserved stack with zeros unless it is `(NOLOAD)`. No image needs to hold them.
    for index in 0..firmware.sections.len() {
        let section = &firmware.sections[index];
        let is_reserve = section.stored
            && section.in_ram
            && !section.is_copied()
            && firmware.contents(section).iter().all(|byte| *byte == 0)
            && !firmware.holds_symbols(section);
        firmware.sections[index].stored &= !is_reserve;
    }
}

fn by_flags(section: &Section) -> bool {
    section.writable || !section.stored || section.is_copied()
}

/// A placeholder has no bytes and no symbols of its own. It lies over stored sections, or, as
/// Espressif's "dummy" sections do, over the same memory seen through another bus.
fn mark_placeholders(firmware: &mut Firmware) {
    let stored = merge(firmware.sections.iter().filter(|s| s.stored).map(Section::positions), 0);
    let mut has_symbols = vec![false; firmware.sections.len()];
    for symbol in firmware.symbols.iter().filter(|symbol| symbol.size > 0) {
        if let Some(section) = symbol.section {
            has_symbols[section] = true;
        }
    }
    for (section, has_symbols) in firmware.sections.iter_mut().zip(has_symbols) {
        let range = section.positions();
        let next = stored.get(stored.partition_point(|other| other.end <= range.start));
        let overlaps = !range.is_empty() && next.is_some_and(|other| other.start < range.end);
        section.placeholder =
            !section.stored && !has_symbols && (overlaps || section.name.contains("dummy"));
    }
}

/// The ranges in order, joined wherever at most `gap` lies between them.
pub(super) fn merge(ranges: impl Iterator<Item = Range<u64>>, gap: u64) -> Vec<Range<u64>> {
    let mut ranges: Vec<_> = ranges.filter(|range| !range.is_empty()).collect();
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let joins = next.start <= kept.end + gap;
        if joins {
            kept.end = kept.end.max(next.end);
        }
        joins
    });
    ranges
}
