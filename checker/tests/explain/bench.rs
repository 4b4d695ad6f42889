//! A folder in which to make the real tools fail.

use std::fs;
use std::path::{Path, PathBuf};

use bytelab::board::Board;
use bytelab::text;
use bytelab::toolchain::{Invocation, Library, Limits, Program, Tool};
use tempfile::TempDir;

use crate::support::{COURSE, TOOLS};

/// The `memory.ld` of every bench.
const SCRIPT: &str = "\
MEMORY {
  FLASH : ORIGIN = 0x10000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 4K
}
SECTIONS {
  .text : { *(.text*) *(.rodata*) } > FLASH
  .data : { *(.data*) } > RAM AT> FLASH
  .bss : { *(.bss*) } > RAM
}
";
const SWIFT_FLAGS: &str = "-enable-experimental-feature Embedded -parse-as-library -Osize \
    -function-sections -module-name App -o App.o";

/// Runs commands whose first word stands for one or more tools, with a board's flags:
///
/// | Word | Runs |
/// |---|---|
/// | `swift`, `gcc`, `clang`, `rustc` | that compiler, to an object |
/// | `swiftc`, `bare-clang`, `bare-rustc` | that compiler, with no flags added |
/// | `linking-gcc`, `linking-rustc` | that compiler, calling its linker |
/// | `cc` | `gcc`, then `clang` |
/// | `lld` | Swift's ld.lld, then Rust's newer one |
/// | `ld` | GNU ld |
/// | `link` | `lld`, then `ld` |
///
/// `start.o`, `libgcc.a` and `libcore.rlib` appear when a command names them.
pub struct Bench {
    root: TempDir,
    board: &'static Board,
    pub limits: Limits,
}

impl Bench {
    pub fn new(board: &str) -> Self {
        let (root, board) = (TempDir::new().unwrap(), COURSE.board(board).unwrap());
        let bench = Self { root, board, limits: Limits::default() };
        fs::create_dir(bench.folder()).unwrap();
        bench.write("memory.ld", SCRIPT);
        bench
    }

    pub fn folder(&self) -> PathBuf {
        self.root.path().join("build")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.folder().join(name), contents).unwrap();
    }

    /// Runs a command that has to succeed.
    pub fn prepare(&self, command: &str) {
        for (succeeded, log) in self.run(command) {
            assert!(succeeded, "`{command}` failed:\n{log}");
        }
    }

    /// What each tool of a command printed.
    pub fn logs(&self, command: &str) -> Vec<String> {
        self.run(command).into_iter().map(|(_, log)| log).collect()
    }

    /// What a command of one tool printed.
    pub fn log(&self, command: &str) -> String {
        let [log] = self.logs(command).try_into().unwrap();
        log
    }

    fn run(&self, command: &str) -> Vec<(bool, String)> {
        let words = shlex::split(command).unwrap();
        words.iter().for_each(|word| self.supply(word));
        let folder = self.folder();
        let run = |program: Program| {
            let invocation = Invocation::new(&program, &words[1..], &folder);
            let finished = Invocation { limits: self.limits, ..invocation }.run().unwrap();
            (finished.succeeded(), text::decode(&[finished.stderr, finished.stdout].concat()))
        };
        self.programs(&words[0], command).into_iter().map(run).collect()
    }

    fn supply(&self, name: &str) {
        let path = self.folder().join(name);
        let copy = |library| fs::copy(&TOOLS.library(library, self.board).unwrap().paths[0], &path);
        match name {
            _ if path.exists() => {}
            "libgcc.a" => drop(copy(Library::Libgcc).unwrap()),
            "libcore.rlib" => drop(copy(Library::RustCore).unwrap()),
            "start.o" => {
                self.write("start.c", "void _start(void) {}");
                self.prepare("gcc start.c");
            }
            _ => {}
        }
    }

    fn programs(&self, word: &str, command: &str) -> Vec<Program> {
        let Board { triple, rust_target, cpu_flags, gnu_ld_flags, .. } = self.board;
        let c_flags = format!("{} -Os -ffreestanding -c", cpu_flags.join(" "));
        let both = |first, second| [self.programs(first, command), self.programs(second, command)];
        let (tool, flags) = match word {
            "cc" => return both("gcc", "clang").concat(),
            "link" => return both("lld", "ld").concat(),
            "lld" => return vec![self.program(Tool::Lld, ""), self.rust_lld()],
            // Only the emulation: the board's other flags silence warnings that cases provoke.
            "ld" => {
                let emulation = gnu_ld_flags.windows(2).find(|pair| pair[0] == "-m");
                (Tool::GnuLd, emulation.unwrap_or_default().join(" "))
            }
            "gcc" => (Tool::Gcc, c_flags),
            "clang" => (Tool::Clang, format!("--target={triple} {c_flags}")),
            "swift" => {
                let cpu = cpu_flags.join(" -Xcc ");
                (
                    Tool::SwiftFrontend,
                    format!("-frontend -c -target {triple} -Xcc {cpu} {SWIFT_FLAGS}"),
                )
            }
            "rustc" => {
                let library =
                    if command.contains("--crate-type") { "" } else { "--crate-type=lib" };
                (
                    Tool::Rustc,
                    format!("--target {rust_target} --edition 2024 -O --emit obj {library}"),
                )
            }
            "linking-gcc" => (Tool::Gcc, cpu_flags.join(" ")),
            "linking-rustc" => (Tool::Rustc, format!("--target {rust_target} --edition 2024")),
            "swiftc" => (Tool::Swiftc, String::new()),
            "bare-clang" => (Tool::Clang, String::new()),
            "bare-rustc" => (Tool::Rustc, String::new()),
            _ => panic!("no tool is called {word}"),
        };
        let mut program = self.program(tool, &flags);
        if word == "bare-rustc" {
            // Its own sysroot, which has the host's libraries.
            program.args.clear();
        }
        if word == "linking-gcc" {
            program.reads.extend(self.program(Tool::GnuLd, "").reads);
        }
        if word == "linking-rustc" {
            program.args.push(format!("-Clinker={}", self.rust_lld().path.display()));
        }
        if tool == Tool::Rustc {
            program.reads.push(sysroot(&program).to_owned());
        }
        vec![program]
    }

    fn program(&self, tool: Tool, flags: &str) -> Program {
        let mut program = Program::clone(&TOOLS.program(tool, self.board).unwrap());
        program.args.extend(flags.split_whitespace().map(str::to_owned));
        program
    }

    fn rust_lld(&self) -> Program {
        let rustc = self.program(Tool::Rustc, "");
        let targets = fs::read_dir(sysroot(&rustc).join("lib/rustlib")).unwrap();
        let mut places = targets.map(|target| target.unwrap().path().join("bin/rust-lld"));
        let path = places.find(|path| path.exists()).expect("Rust comes with rust-lld");
        let reads = [rustc.reads.clone(), vec![sysroot(&rustc).to_owned()]].concat();
        Program { path, reads, args: vec!["-flavor".into(), "gnu".into()], ..rustc }
    }
}

fn sysroot(rustc: &Program) -> &Path {
    rustc.path.ancestors().nth(2).unwrap()
}
