//! Flash and RAM side by side, as a drawing.

use std::cmp::Reverse;

use maud::{Html, html};

use super::table::address;
use crate::chip::{Memory, Region};
use crate::firmware::{Firmware, Section};
use crate::text::{count, list, shortened, thousands};

/// About a phone's width, so that one unit is never much less than a pixel.
const WIDTH: u32 = 340;
const COLUMN: u32 = 150;
const RAM_LEFT: u32 = WIDTH - COLUMN - 1;
const TOP: u32 = 42;
/// Room for a block's two lines of text.
const SHORTEST: u32 = 38;
/// How much taller than that the largest section is drawn.
const STRETCH: f64 = 56.0;
const MOST_BLOCKS: usize = 12;
const LONGEST_NAME: usize = 18;

struct Block {
    name: String,
    address: u64,
    size: u64,
    /// A CSS colour; none for free memory.
    colour: Option<&'static str>,
    /// The index of its section, if start-up copies it.
    copy: Option<usize>,
    top: u32,
    height: u32,
}

/// An `<svg>` element, on one line, for use inside a page. Its text and lines take the page's
/// `currentColor`; `--map-code`, `--map-constants`, `--map-data` and `--map-zeroed` set its tints.
pub fn memory_map_svg(firmware: &Firmware, memory: Option<Memory>) -> String {
    let (flash_region, ram_region) = (memory.map(|m| m.flash), memory.map(|m| m.ram));
    // What is stored straight into RAM's addresses is not in flash, whatever was intended.
    let in_flash =
        |s: &Section| s.stored && !ram_region.is_some_and(|r| r.contains(s.load_address));
    let flash = column(firmware, flash_region, "free", |s| in_flash(s).then_some(s.load_address));
    let ram = column(firmware, ram_region, "in no section", |s| s.in_ram.then_some(s.address));
    let copies: Vec<(&Block, &Block)> = (flash.iter().filter(|from| from.copy.is_some()))
        .filter_map(|from| Some((from, ram.iter().find(|to| to.copy == from.copy)?)))
        .collect();
    let bottom =
        flash.iter().chain(&ram).map(|block| block.top + block.height).max().unwrap_or(TOP);
    let contents = |blocks: &[Block]| {
        list(blocks.iter().map(|block| format!("{} ({})", block.name, count(block.size, "byte"))))
    };
    let description = format!("Memory map. Flash: {}. RAM: {}.", contents(&flash), contents(&ram));
    let style = "width:100%;max-width:440px;height:auto;font:12px system-ui,sans-serif";
    let drawing = html! {
        svg.memory-map xmlns="http://www.w3.org/2000/svg"
            viewBox={ "0 0 " (WIDTH) " " (bottom + 24) }
            role="img" aria-label=(description) fill="currentColor" style=(style) {
            (draw_column("Flash", firmware.flash_bytes(), flash_region, &flash, 1))
            (draw_column("RAM", firmware.ram_bytes(), ram_region, &ram, RAM_LEFT))
            @for (from, to) in &copies { (arrow(from, to)) }
            text x=(WIDTH / 2) y=(bottom + 18) text-anchor="middle" font-size="11" opacity="0.8" {
                @if !copies.is_empty() { "Arrow: copied at start-up. " }
                "Heights are not to scale."
            }
        }
    };
    drawing.into_string().replace(['\n', '\r'], " ")
}

/// The blocks of one memory from its lowest address down the page. `place` picks its sections.
fn column(
    firmware: &Firmware,
    region: Option<Region>,
    free: &str,
    place: impl Fn(&Section) -> Option<u64>,
) -> Vec<Block> {
    let block = |name: &str, address, size, colour, copy| Block {
        name: name.to_owned(),
        address,
        size,
        colour,
        copy,
        top: 0,
        height: SHORTEST,
    };
    let mut blocks: Vec<Block> = (firmware.sections.iter().enumerate())
        .filter(|(_, section)| section.size > 0)
        .filter_map(|(index, s)| {
            Some(block(&s.name, place(s)?, s.size, Some(colour(s)), s.is_copied().then_some(index)))
        })
        .collect();
    let room = region.map(|region| (region, free_space(&blocks, region)));
    if blocks.len() > MOST_BLOCKS {
        blocks.sort_by_key(|block| (block.copy.is_none(), Reverse(block.size)));
        let rest = blocks.split_off(MOST_BLOCKS - 1);
        let first = rest.iter().map(|block| block.address).min().unwrap_or(0);
        let size = rest.iter().map(|block| block.size).sum();
        blocks.push(block(&count(rest.len(), "small section"), first, size, rest[0].colour, None));
    }
    if let Some((_, Some(space))) = room.filter(|_| !firmware.relocatable) {
        blocks.push(block(free, space.origin, space.length, None, None));
    }
    blocks.sort_by_key(|block| block.address);
    let largest = firmware.sections.iter().map(|section| section.size).max().unwrap_or(1);
    let mut top = TOP;
    for block in &mut blocks {
        let share = if block.colour.is_some() { block.size as f64 / largest as f64 } else { 0.1 };
        block.height += (STRETCH * share.min(1.0).sqrt()) as u32;
        block.top = top;
        top += block.height;
    }
    blocks
}

/// The widest stretch of `region` that no block takes.
fn free_space(blocks: &[Block], region: Region) -> Option<Region> {
    let inside = blocks.iter().filter(|block| region.contains(block.address));
    let mut taken: Vec<(u64, u64)> = inside.map(|b| (b.address, b.address + b.size)).collect();
    taken.sort_unstable();
    let mut origin = region.origin;
    let gaps = taken.into_iter().chain([(region.end(), region.end())]).map(|(start, end)| {
        let gap = Region { origin, length: start.saturating_sub(origin) };
        origin = origin.max(end);
        gap
    });
    gaps.max_by_key(|gap| gap.length).filter(|gap| gap.length > 0)
}

fn colour(section: &Section) -> &'static str {
    match section {
        Section { stored: false, .. } => "var(--map-zeroed,#a86fd1)",
        Section { in_ram: true, .. } => "var(--map-data,#e8912d)",
        Section { executable: true, .. } => "var(--map-code,#3f8ae0)",
        _ => "var(--map-constants,#2fa67a)",
    }
}

fn draw_column(
    title: &str,
    used: u64,
    region: Option<Region>,
    blocks: &[Block],
    left: u32,
) -> Html {
    html! {
        text x=(left) y="15" font-size="15" font-weight="600" { (title) }
        text x=(left) y="33" {
            @match region {
                Some(region) => { (thousands(used)) " of " (thousands(region.length)) }
                None => (count(used, "byte")),
            }
        }
        @for block in blocks {
            g {
                title {
                    (block.name) ": " (count(block.size, "byte")) " at " (address(block.address))
                }
                rect x=(left) y=(block.top) width=(COLUMN) height=(block.height)
                    stroke="currentColor"
                    stroke-opacity="0.55" stroke-dasharray=[block.colour.is_none().then_some("3 3")]
                    style={ "fill:" (block.colour.unwrap_or("none")) ";fill-opacity:0.3" } {}
                text x=(left + 6) y=(block.top + 15) font-weight=[block.colour.map(|_| 600)] {
                    @if block.colour.is_some() { (shortened(&block.name, LONGEST_NAME)) }
                    @else { (block.name) }
                }
                text x=(left + 6) y=(block.top + 31) font-size="11"
                    font-family="ui-monospace,monospace" {
                    (address(block.address))
                }
                text x=(left + COLUMN - 6) y=(block.top + 31) font-size="11" text-anchor="end" {
                    (thousands(block.size))
                }
            }
        }
    }
}

/// The head is a shape and not a marker, since a marker needs an id and a page may have many maps.
fn arrow(from: &Block, to: &Block) -> Html {
    let (start, end, middle) = (COLUMN + 1, RAM_LEFT - 8, WIDTH / 2);
    let (from, to) = (from.top + from.height / 2, to.top + to.height / 2);
    html! {
        path d=(format!("M{start} {from}H{middle}V{to}H{end}")) fill="none" stroke="currentColor"
            stroke-width="1.5" stroke-linejoin="round" {}
        path d=(format!("M{RAM_LEFT} {to}l-9 -5v10z")) {}
    }
}
