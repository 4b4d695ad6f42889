//! Which symbol each byte belongs to, when symbols share bytes or have no size.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Firmware, SymbolKind};

/// Positions that belong to one symbol.
pub(super) struct Span {
    pub range: Range<u64>,
    pub symbol: usize,
}

#[derive(Default)]
pub(super) struct Layout {
    /// In order, and without overlap: a symbol inside another takes its bytes from it.
    spans: Vec<Span>,
    principals: Vec<usize>,
}

impl Layout {
    pub fn of(firmware: &Firmware) -> Self {
        let mut layout =
            Self { spans: Vec::new(), principals: (0..firmware.symbols.len()).collect() };
        let candidates = candidates(firmware);
        let mut open: Vec<Span> = Vec::new();
        let mut cursor = 0;
        for (at, Span { range, symbol }) in candidates.iter().enumerate() {
            layout.fill(&mut open, &mut cursor, range.start);
            let sizeless = firmware.symbols[*symbol].size == 0;
            let mut end = range.end;
            match open.last() {
                Some(outer) if outer.range.start == range.start => {
                    if sizeless && firmware.symbols[outer.symbol].kind == SymbolKind::Data {
                        continue;
                    }
                    if sizeless || outer.range.end == range.end {
                        layout.principals[*symbol] = outer.symbol;
                        continue;
                    }
                }
                Some(_) if sizeless => continue,
                _ if sizeless => {
                    let mut later = candidates[at..].iter().map(|next| next.range.start);
                    end = later.find(|&start| start > range.start).map_or(end, |s| s.min(end));
                }
                _ => {}
            }
            open.push(Span { range: range.start..end, symbol: *symbol });
        }
        layout.fill(&mut open, &mut cursor, u64::MAX);
        layout
    }

    /// Gives the positions from `cursor` to `limit` to the innermost open symbols.
    fn fill(&mut self, open: &mut Vec<Span>, cursor: &mut u64, limit: u64) {
        while let Some(inner) = open.last() {
            let end = inner.range.end.min(limit);
            if *cursor < end {
                self.spans.push(Span { range: *cursor..end, symbol: inner.symbol });
                *cursor = end;
            }
            if inner.range.end > limit {
                break;
            }
            open.pop();
        }
        *cursor = limit;
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn principal(&self, symbol: usize) -> usize {
        self.principals[symbol]
    }

    pub fn owner(&self, position: u64) -> Option<usize> {
        let span = self.first_ending_after(position)?;
        span.range.contains(&position).then_some(span.symbol)
    }

    /// Whether any symbol has bytes in `range`.
    pub fn touches(&self, range: Range<u64>) -> bool {
        self.first_ending_after(range.start).is_some_and(|span| span.range.start < range.end)
    }

    fn first_ending_after(&self, position: u64) -> Option<&Span> {
        self.spans.get(self.spans.partition_point(|span| span.range.end <= position))
    }
}

/// The symbols that can own bytes, with the best name for each place first. A sizeless one in
/// code reaches at most to the end of its section. In data it only marks a place, as `_sdata` does.
fn candidates(firmware: &Firmware) -> Vec<Span> {
    let mut found = Vec::with_capacity(firmware.symbols.len());
    for (index, symbol) in firmware.symbols.iter().enumerate() {
        let Some(section) = symbol.section.map(|at| &firmware.sections[at]) else { continue };
        let (start, limits) = (section.base + symbol.address, section.positions());
        let is_code = symbol.kind == SymbolKind::Function
            || (section.executable && !firmware.is_boundary(symbol));
        if limits.contains(&start) && (symbol.size > 0 || is_code) && !symbol.is_empty_function() {
            let end =
                if symbol.size > 0 { limits.end.min(start + symbol.size) } else { limits.end };
            found.push(Span { range: start..end, symbol: index });
        }
    }
    found.sort_by_cached_key(|span| {
        let symbol = &firmware.symbols[span.symbol];
        let underscores = symbol.mangled.bytes().take_while(|&byte| byte == b'_').count();
        let is_label = symbol.kind == SymbolKind::Label;
        (span.range.start, Reverse(symbol.size), is_label, symbol.weak, underscores, !symbol.global)
    });
    found
}
