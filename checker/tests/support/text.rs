//! Reading, changing and asserting on text and files.

use std::fs;
use std::path::Path;

use bytelab::files::{Files, read_tree};

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Output with each run of blank space as one space.
pub fn flat(output: &[u8]) -> String {
    String::from_utf8_lossy(output).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Every file below a folder.
pub fn contents(folder: &Path) -> Files {
    read_tree(folder, |_| false).unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[track_caller]
pub fn replace(path: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(old), "no {old:?} in {}", path.display());
    fs::write(path, text.replacen(old, new, 1)).unwrap();
}

/// Text as Windows saves "Unicode": UTF-16 after a BOM.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
