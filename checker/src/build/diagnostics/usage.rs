//! The table that both linkers print for `--print-memory-usage`.

use serde::{Deserialize, Serialize};

use super::{Diagnostic, Kind, Severity, lines};

/// How full one region of the linker script is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RegionUse {
    /// Its name in the script.
    pub name: String,
    /// The bytes placed in it, which exceed `length` if it overflowed.
    pub used: u64,
    /// Its size in bytes.
    pub length: u64,
}

/// The rows of the `--print-memory-usage` table in a log. Linkers print it after an overflow too.
pub fn memory_usage(log: &str) -> Vec<RegionUse> {
    lines::plain(log).lines().filter_map(row).collect()
}

/// An overflow for each row of a plain log's table that is more than full.
pub(super) fn overflows(log: &str) -> impl Iterator<Item = Diagnostic> {
    log.lines().filter_map(|line| {
        let RegionUse { name, used, length } = row(line)?;
        let bytes = used.checked_sub(length).filter(|&bytes| bytes > 0)?;
        Some(Diagnostic {
            severity: Severity::Error,
            tool: None,
            file: None,
            line: None,
            message: format!("region '{name}' overflowed by {bytes} bytes"),
            raw: line.trim().to_owned(),
            kind: Kind::RegionOverflow { region: name, section: None, bytes },
        })
    })
}

/// `RAM:  7412 B  264 KB  2.74%`. An empty region has no percentage.
fn row(line: &str) -> Option<RegionUse> {
    let (name, figures) = line.trim_start().split_once(':')?;
    let mut words = figures.split_whitespace();
    let mut size = || {
        let number: u64 = words.next()?.parse().ok()?;
        // GNU ld leaves no space before a percentage that fills its column.
        let unit = words.next()?.split_inclusive('B').next()?;
        let power = ["B", "KB", "MB", "GB"].iter().position(|known| *known == unit)?;
        number.checked_mul(1 << (10 * power))
    };
    let (used, length) = (size()?, size()?);
    (!name.contains(' ')).then(|| RegionUse { name: name.to_owned(), used, length })
}
