//! What the tests share.

pub mod browser;
pub mod firmware;

use std::path::Path;

use assert_cmd::Command;

/// The checkout that the tests were built from.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The binary, with a build cache that all tests share and the user's own cache does not.
pub fn bytelab() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bytelab"));
    command.env("BYTELAB_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command
}
