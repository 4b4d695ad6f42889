//! `board.yaml`: how to compile for one board, and where its memories are.

use serde::Deserialize;

use crate::chip::{Chip, Memory};
use crate::files::Files;

/// One board of the course.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    /// The name of its folder, as typed after `--board`.
    #[serde(skip)]
    pub id: String,
    pub title: String,
    pub chip: Chip,
    pub memory: Memory,
    /// The target of swiftc and clang.
    pub triple: String,
    pub rust_target: String,
    /// What the names of its GNU tools start with.
    pub gnu_prefix: String,
    pub cpu_flags: Vec<String>,
    pub gnu_ld_flags: Vec<String>,
    /// The board support: `boards/common/` and the board's own folder, side by side.
    #[serde(skip)]
    pub files: Files,
}

/// The first of `boards` whose flash holds so many bytes, or failing that the very first.
pub fn first_with_room<'a>(
    boards: impl Iterator<Item = &'a Board>,
    bytes: u64,
) -> Option<&'a Board> {
    boards.min_by_key(|board| board.memory.flash.length < bytes)
}
