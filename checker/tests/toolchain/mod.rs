//! Finding, running and installing the compilers.

mod confinement;
mod finding;
mod limits;
mod setup;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytelab::board::Board;
use bytelab::toolchain::{Finished, Invocation, Limits, Program, Tool};
use tempfile::TempDir;

use crate::support::{COURSE, TOOLS};

/// The board that these tests build for, where one is enough.
fn board() -> &'static Board {
    &COURSE.boards[0]
}

fn program(tool: Tool) -> Arc<Program> {
    TOOLS.program(tool, board()).unwrap_or_else(|error| panic!("{error}"))
}

/// A tool's flags for the board, then the words of `rest`.
fn arguments(tool: Tool, rest: &str) -> Vec<String> {
    let Board { triple, rust_target, cpu_flags, gnu_ld_flags, .. } = board();
    let embedded =
        "-enable-experimental-feature Embedded -parse-as-library -module-name App -Osize";
    let flags = match tool {
        Tool::Swiftc => format!("-target {triple} {embedded} -wmo"),
        Tool::SwiftFrontend => format!("-frontend -target {triple} {embedded}"),
        Tool::Clang => format!("--target={triple} -fno-crash-diagnostics {}", cpu_flags.join(" ")),
        Tool::Gcc => cpu_flags.join(" "),
        Tool::GnuLd => gnu_ld_flags.join(" "),
        Tool::Rustc => format!("--target={rust_target} --crate-type=lib --emit=obj"),
        Tool::Lld | Tool::SwiftDemangle => String::new(),
    };
    flags.split_whitespace().chain(rest.split_whitespace()).map(String::from).collect()
}

/// A build folder, with an awkward name, inside a folder that stands for the rest of the machine.
struct Bench {
    outside: TempDir,
    folder: PathBuf,
}

impl Bench {
    fn with(files: &[(&str, &str)]) -> Self {
        let outside = tempfile::tempdir().unwrap();
        let folder = outside.path().join("José's build");
        fs::create_dir(&folder).unwrap();
        for (name, text) in files {
            fs::write(folder.join(name), text).unwrap();
        }
        Self { outside, folder }
    }

    fn run(&self, tool: Tool, rest: &str) -> Finished {
        self.run_within(Limits::default(), &program(tool), &arguments(tool, rest))
    }

    fn run_within(&self, limits: Limits, program: &Program, args: &[String]) -> Finished {
        Invocation { limits, ..Invocation::new(program, args, &self.folder) }.run().unwrap()
    }

    fn shell(&self, limits: Limits, script: &str) -> Finished {
        self.run_within(limits, &bash(), &["-c".into(), script.into()])
    }
}

/// bash, standing in for a tool that does whatever a test needs.
fn bash() -> Program {
    Program {
        name: "bash".into(),
        path: which::which("bash").unwrap(),
        version: String::new(),
        fingerprint: String::new(),
        args: Vec::new(),
        reads: ["/usr", "/bin", "/lib", "/lib64", "/dev/zero"].map(PathBuf::from).to_vec(),
        script: true,
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The binary, with a data folder and a cache under `home`.
fn bytelab_at(home: &Path) -> assert_cmd::Command {
    let mut command = crate::support::bytelab();
    command.env("XDG_DATA_HOME", home.join("data")).env("BYTELAB_CACHE", home.join("cache"));
    command
}
