//! `size` as one page that needs no other file and runs no script.

use std::cmp::Reverse;

use maud::{Html, html};

use super::size::{OriginSize, SymbolSize};
use super::table::{address, or_blank, percent};
use super::treemap::{Rectangle, tiles};
use super::{Origin, Sizes, memory_map_svg};
use crate::firmware::Firmware;
use crate::text::{count, thousands};

/// Beyond these, tiles are too small to see and rows too many to read.
const MOST_TILES: usize = 150;
const MOST_ROWS: usize = 500;
const OPEN_ROWS: usize = 20;
/// The shape that tiles are squared for. The page stretches it to its own width.
const TREEMAP: Rectangle = Rectangle { left: 0.0, top: 0.0, width: 200.0, height: 100.0 };

/// The page for the file called `title`.
pub fn size_page(title: &str, firmware: &Firmware, sizes: &Sizes) -> String {
    let body = html! {
        h1 { (title) }
        p.about { @if let Some(board) = sizes.board_title { (board) ", " } (sizes.architecture) }
        @for warning in &sizes.warnings { p.warning { strong { "Warning: " } (warning) } }
        (totals(sizes))
        .beside {
            section { h2 { "Memory map" } (Html::from_already_escaped(memory_map_svg(firmware, sizes.memory))) }
            section { h2 { "Sections" } (sections(sizes)) h2 { "By origin" } (origins(sizes)) }
        }
        (treemap("Flash", sizes, |row| row.flash, |symbol| symbol.in_flash))
        (treemap("RAM", sizes, |row| row.ram, |symbol| symbol.in_ram))
        (long_table("Largest symbols", &sizes.symbols, symbols))
        (long_table("By generic", &sizes.generics, |generics| html! {
            tr { th.number { "Bytes" } th.number { "Bodies" } th { "Generic" } }
            @for generic in generics {
                tr {
                    td.number { (thousands(generic.size)) }
                    td.number { (generic.bodies) }
                    td.name { code { (generic.name) } }
                }
            }
        }))
    };
    let page =
        crate::page::self_contained(&format!("Size of {title}"), include_str!("page.css"), body);
    page.into_string()
}

fn totals(sizes: &Sizes) -> Html {
    html! {
        .totals {
            @for (memory, used, capacity) in sizes.totals() {
                div {
                    (memory) strong { (count(used, "byte")) }
                    @if let Some(capacity) = capacity {
                        @let width = (100.0 * used as f64 / capacity.max(1) as f64).min(100.0);
                        .bar.over[used > capacity] { div style=(format!("width:{width:.2}%")) {} }
                        (percent(used, capacity)) " of " (thousands(capacity))
                    }
                }
            }
        }
    }
}

fn sections(sizes: &Sizes) -> Html {
    html! {
        .scrolls { table {
            tr {
                th.number { "Bytes" } th { "Section" }
                th { "Runs at (VMA)" } th { "Stored at (LMA)" } th { "Takes" }
            }
            @for section in &sizes.sections {
                tr {
                    td.number { (thousands(section.size)) }
                    td { code { (section.name) } }
                    td { code { (address(section.address)) } }
                    td { @if section.flash > 0 { code { (address(section.load_address)) } } }
                    td { (section.takes()) }
                }
            }
        } }
    }
}

fn origins(sizes: &Sizes) -> Html {
    html! {
        table {
            tr { th.number { "Flash" } th.number { "RAM" } th { "Origin" } }
            @for row in sizes.origins.iter().filter(|row| row.flash + row.ram > 0) {
                tr {
                    td.number { (thousands(row.flash)) }
                    td.number { (thousands(row.ram)) }
                    td { (key(row.origin)) }
                }
            }
        }
    }
}

fn symbols(symbols: &[SymbolSize]) -> Html {
    html! {
        tr {
            th.number { "Bytes" } th { "Symbol" } th { "Section" } th { "Origin" } th { "Source" }
        }
        @for symbol in symbols {
            tr {
                td.number { (thousands(symbol.size)) }
                td.name title=(symbol.name) { code { (symbol.short) } }
                td { code { (symbol.section) } }
                td { (key(symbol.origin)) }
                td { (or_blank(symbol.source.as_ref())) }
            }
        }
    }
}

/// The first rows, with the rest folded away.
fn long_table<T>(heading: &str, rows: &[T], draw: impl Fn(&[T]) -> Html) -> Html {
    let (open, folded) = rows[..rows.len().min(MOST_ROWS)].split_at(rows.len().min(OPEN_ROWS));
    html! {
        @if !open.is_empty() { h2 { (heading) } .scrolls { table { (draw(open)) } } }
        @if !folded.is_empty() {
            details { summary { "The next " (folded.len()) } .scrolls { table { (draw(folded)) } } }
        }
    }
}

fn class(origin: Origin) -> String {
    origin.title().replace(' ', "-")
}

fn key(origin: Origin) -> Html {
    html! { span class={ "key " (class(origin)) } { (origin.title()) } }
}

/// One memory's bytes by origin, and within each origin by symbol.
fn treemap(
    memory: &str,
    sizes: &Sizes,
    bytes: impl Fn(&OriginSize) -> u64,
    is_in: impl Fn(&SymbolSize) -> bool,
) -> Html {
    let mut groups: Vec<(Origin, u64)> =
        sizes.origins.iter().map(|row| (row.origin, bytes(row))).filter(|g| g.1 > 0).collect();
    groups.sort_by_key(|group| Reverse(group.1));
    let areas = tiles(&groups.iter().map(|group| group.1).collect::<Vec<_>>(), TREEMAP);
    html! {
        @if !groups.is_empty() {
            h2 { (memory) " by symbol" }
            p.legend { @for (origin, _) in &groups { (key(*origin)) " " } }
            .treemap {
                @for (&(origin, total), area) in groups.iter().zip(areas) {
                    @let own = sizes.symbols.iter().filter(|s| s.origin == origin && is_in(s));
                    (group_tiles(origin, total, own, area))
                }
            }
        }
    }
}

fn group_tiles<'a>(
    origin: Origin,
    total: u64,
    symbols: impl Iterator<Item = &'a SymbolSize<'a>>,
    area: Rectangle,
) -> Html {
    let (mut names, mut sizes): (Vec<&str>, Vec<u64>) =
        symbols.take(MOST_TILES).map(|symbol| (symbol.short.as_str(), symbol.size)).unzip();
    let rest = total.saturating_sub(sizes.iter().sum());
    if rest > 0 {
        names.push(if origin == Origin::Unnamed {
            "literals, tables, padding"
        } else {
            "smaller symbols"
        });
        sizes.push(rest);
    }
    let place = |tile: Rectangle| {
        let (across, down) = (100.0 / TREEMAP.width, 100.0 / TREEMAP.height);
        let (left, width) = (tile.left * across, tile.width * across);
        let (top, height) = (tile.top * down, tile.height * down);
        format!("left:{left:.3}%;top:{top:.3}%;width:{width:.3}%;height:{height:.3}%")
    };
    html! {
        @for ((name, size), tile) in names.iter().zip(&sizes).zip(tiles(&sizes, area)) {
            div class=(class(origin)) style=(place(tile))
                title={ (name) ": " (count(*size, "byte")) } {
                span { b { (thousands(*size)) } " " (name) }
            }
        }
    }
}
