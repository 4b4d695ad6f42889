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

use bytelab::course::{ANSWERS, Course};
use bytelab::files::{Blob, Files, write_all};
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

/// A program that finds the binary under test on its PATH.
pub fn program_with_bytelab(name: impl AsRef<std::ffi::OsStr>) -> assert_cmd::Command {
    let binary = Path::new(env!("CARGO_BIN_EXE_bytelab")).parent().unwrap();
    let mut command = assert_cmd::Command::new(name);
    command.envs(bytelab().get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.env("PATH", format!("{}:{}", binary.display(), std::env::var("PATH").unwrap()));
    command
}

/// A known answer whole. Where it has the stock solution's sheet, the binary measures the figures.
pub fn known_files(course: &Course, id: &str, variant: &str) -> Files {
    let exercise = course.exercise(id).unwrap();
    let mut files = exercise.variant(variant);
    if let Some(sheet) = files.get_mut(ANSWERS).filter(|it| it.text().contains(": measured")) {
        assert!(
            *sheet == exercise.variant("solution")[ANSWERS],
            "{id} {variant} has its own sheet"
        );
        let folder = tempfile::tempdir().unwrap();
        write_all(&folder.path().join(exercise.folder()), &exercise.starter).unwrap();
        let said =
            bytelab().current_dir(&folder).args(["solution", id, "--yes"]).assert().success();
        let said = String::from_utf8_lossy(&said.get_output().stdout).into_owned();
        let rest = said.split_once(&format!("==> {ANSWERS} <==\n")).unwrap().1;
        *sheet = Blob::new(rest.split("\n==> ").next().unwrap());
    }
    files
}

/// How many seeds a test of faults or edits tries: `usual`, times `BYTELAB_SWEEP` if that is set.
pub fn seeds(usual: u32) -> u32 {
    usual * std::env::var("BYTELAB_SWEEP").map_or(1, |times| times.parse().unwrap())
}

/// A property test that draws the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
