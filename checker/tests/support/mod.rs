//! What the tests share.

pub mod browser;
pub mod desk;
pub mod firmware;
pub mod terminal;
pub mod text;
pub mod wrapper;

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use bytelab::course::Course;
use bytelab::toolchain::Toolchains;
use proptest::test_runner::{Config, RngSeed};

/// The built-in course.
pub static COURSE: LazyLock<Course> = LazyLock::new(|| Course::load(None).unwrap());
pub static TOOLS: LazyLock<Toolchains> = LazyLock::new(|| Toolchains::new(&COURSE.boards));

/// The checkout that the tests were built from.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The binary, with a build cache that all tests share and the user's own cache does not.
pub fn bytelab_process() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bytelab"));
    command.env("BYTELAB_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command
}

/// The same, for a run that is waited for.
pub fn bytelab() -> assert_cmd::Command {
    bytelab_process().into()
}

/// A property test that draws the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
