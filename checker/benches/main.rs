//! `cargo make bench [GROUP]...`: bytelab beside the best alternative.
//! docs/performance.md has the method.

mod analysis;
mod class;
mod emulator;
mod makefile;
mod timing;
mod watch;
mod workbook;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use bytelab::course::{Course, Exercise};
use bytelab::files::{Blob, Files, write_all};
use bytelab::toolchain::Toolchains;

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::load(None).unwrap());

/// Prints some rows, working in an empty folder.
type Group = fn(&Path);

const GROUPS: [(&str, Group); 5] = [
    ("workbook", workbook::measure),
    ("watch", watch::measure),
    ("class", class::measure),
    ("emulator", emulator::measure),
    ("analysis", analysis::measure),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    let names = GROUPS.map(|(name, _)| name);
    assert!(wanted.iter().all(|name| names.contains(&&**name)), "the groups are {names:?}");
    // Finding the compilers is part of set-up, not of what is measured.
    println!("{} cores, {:?}\n", cores(), Toolchains::new(&COURSE.boards).versions());
    println!("| Work | bytelab | Beside | Result |\n|---|---|---|---|");
    for (name, measure) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|one| one == name) {
            measure(tempfile::tempdir().unwrap().path());
        }
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().unwrap().get()
}

/// A command that runs in `folder`, with the checker's compilers on its PATH and a cache of its
/// own.
fn command(program: &str, folder: &Path) -> Command {
    static PATH: LazyLock<std::ffi::OsString> = LazyLock::new(|| {
        let mut folders: Vec<PathBuf> = Toolchains::new(&COURSE.boards).bin_folders();
        folders.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
        std::env::join_paths(folders).unwrap()
    });
    let mut command = Command::new(program);
    command.current_dir(folder).env("PATH", &*PATH);
    command
}

fn bytelab(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bytelab"));
    command.current_dir(folder).env("BYTELAB_CACHE", folder.join("cache")).args(args);
    command
}

fn shell(folder: &Path, script: &str) -> Command {
    let mut shell = command("sh", folder);
    shell.args(["-ec", script]);
    shell
}

/// An exercise's files once it is solved. Its figures are measured in the user's cache, so the
/// benchmarks' own stay cold.
fn solution(exercise: &Exercise) -> Files {
    let (mut files, folder) = (exercise.variant("solution"), tempfile::tempdir().unwrap());
    write_all(&folder.path().join(exercise.folder()), &exercise.starter).unwrap();
    let mut show = bytelab(folder.path(), &["solution", &exercise.id, "--yes"]);
    let shown =
        String::from_utf8(show.env_remove("BYTELAB_CACHE").output().unwrap().stdout).unwrap();
    for file in format!("\n{shown}").split("\n==> ").skip(1) {
        let (name, text) = file.split_once(" <==\n").unwrap();
        files.insert(name.to_owned(), Blob::new(text));
    }
    files
}

/// Makes the workspace `work` in `folder`, with these exercises solved.
fn solve(folder: &Path, exercises: &[&Exercise]) {
    timing::run(bytelab(folder, &["init", "work"]));
    for exercise in exercises {
        write_all(&folder.join("work").join(exercise.folder()), &solution(exercise)).unwrap();
    }
}
