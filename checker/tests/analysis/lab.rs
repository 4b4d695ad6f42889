//! Small programs built with the real tools, with no board support, so that a test can bend any
//! part.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use bytelab::board::Board;
use bytelab::chip::Chip;
use bytelab::firmware::Firmware;
use bytelab::toolchain::{Library, Tool, trusted};

use crate::support::{COURSE, TOOLS, bytelab, repository};

pub const LINKERS: [Tool; 2] = [Tool::Lld, Tool::GnuLd];

/// Each program for every board, by every linker, built once. The Pico's by ld.lld is the first.
pub static C: LazyLock<Vec<Built>> = LazyLock::new(|| everywhere("c", |lab| lab.c_program(&[])));
pub static SWIFT: LazyLock<Vec<Built>> = LazyLock::new(|| everywhere("swift", Lab::swift_program));
pub static RUST: LazyLock<Vec<Built>> =
    LazyLock::new(|| everywhere("rust", |lab| lab.rust_program(&["-Csymbol-mangling-version=v0"])));

pub struct Built {
    pub lab: Lab,
    pub inputs: Vec<PathBuf>,
    pub elf: PathBuf,
    pub firmware: Firmware,
}

fn everywhere(name: &str, compile: impl Fn(&Lab) -> Vec<PathBuf>) -> Vec<Built> {
    let mut built = Vec::new();
    for lab in Lab::on_every_board(name) {
        let inputs = compile(&lab);
        for linker in LINKERS {
            let elf = lab.link(
                linker,
                &format!("{linker:?}"),
                &lab.script(),
                &inputs,
                &["--emit-relocs"],
            );
            built.push(Built {
                lab: lab.clone(),
                inputs: inputs.clone(),
                firmware: read(&elf),
                elf,
            });
        }
    }
    built
}

/// A folder with the fixtures in it, and a board to build for.
#[derive(Clone)]
pub struct Lab {
    pub board: &'static Board,
    pub folder: PathBuf,
}

impl Lab {
    pub fn new(name: &str, board: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("analysis").join(name).join(board);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        for file in fs::read_dir(repository().join("checker/tests/analysis/fixtures")).unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
        Self { board: COURSE.board(board).unwrap(), folder }
    }

    pub fn on_every_board(name: &str) -> [Self; 2] {
        ["pico", "esp32c6"].map(|board| Self::new(name, board))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.folder.join(name), contents).unwrap();
        self.folder.join(name)
    }

    pub fn tool(&self, tool: Tool) -> Command {
        let program = TOOLS.program(tool, self.board).unwrap();
        let mut command = self.command(&program.path);
        command.args(&program.args);
        command
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = trusted(program);
        command.current_dir(&self.folder);
        command
    }

    /// Compiles with GCC or clang. Later flags override the board's.
    pub fn compile(&self, compiler: Tool, source: &str, flags: &[&str]) -> PathBuf {
        let object = self.folder.join(format!("{source}.o"));
        let mut command = self.tool(compiler);
        if compiler == Tool::Clang {
            command.arg(format!("--target={}", self.board.triple));
        }
        command.args(&self.board.cpu_flags).args(["-Os", "-g", "-ffreestanding"]);
        command.args(["-ffunction-sections", "-fdata-sections"]).args(flags);
        output(command.args(["-c", source, "-o"]).arg(&object));
        object
    }

    pub fn c_program(&self, flags: &[&str]) -> Vec<PathBuf> {
        self.with_start_up(self.compile(Tool::Gcc, "program.c", flags))
    }

    fn swift_program(&self) -> Vec<PathBuf> {
        let mut swiftc = self.tool(Tool::Swiftc);
        swiftc.args(["-target", &self.board.triple, "-enable-experimental-feature", "Embedded"]);
        swiftc.args(self.board.cpu_flags.iter().flat_map(|flag| ["-Xcc", flag]));
        swiftc.args(["-wmo", "-parse-as-library", "-Osize", "-g", "-module-name", "App"]);
        output(swiftc.args(["-Xfrontend", "-function-sections", "-c", "App.swift", "-o", "App.o"]));
        let mut inputs = self.with_start_up(self.folder.join("App.o"));
        inputs.insert(1, self.compile(Tool::Gcc, "runtime.c", &[]));
        inputs
    }

    pub fn rust_program(&self, flags: &[&str]) -> Vec<PathBuf> {
        let mut rustc = self.tool(Tool::Rustc);
        rustc.args(["--target", &self.board.rust_target, "--edition=2024", "--crate-type=lib"]);
        rustc.args(["-Copt-level=s", "-Ccodegen-units=1", "-g", "--emit=obj=app.o", "app.rs"]);
        output(rustc.args(flags));
        let mut inputs = self.with_start_up(self.folder.join("app.o"));
        inputs.insert(1, self.compile(Tool::Gcc, "runtime.c", &[]));
        inputs.splice(3..3, TOOLS.library(Library::RustCore, self.board).unwrap().paths.clone());
        inputs
    }

    fn with_start_up(&self, program: PathBuf) -> Vec<PathBuf> {
        let mut inputs = vec![program, self.compile(Tool::Gcc, "start.S", &[])];
        inputs.extend(TOOLS.library(Library::Libgcc, self.board).unwrap().paths.clone());
        inputs
    }

    pub fn script(&self) -> String {
        self.script_at(self.board.memory.flash.origin, self.board.memory.ram.origin)
    }

    pub fn script_at(&self, flash: u64, ram: u64) -> String {
        let sections = fs::read_to_string(self.folder.join("sections.ld")).unwrap();
        format!(
            "MEMORY {{ FLASH : ORIGIN = {flash:#x}, LENGTH = 8M\n RAM : ORIGIN = {ram:#x}, LENGTH \
             = 1M }}\n{sections}"
        )
    }

    /// Makes `name.elf` and `name.map`.
    pub fn link(
        &self,
        linker: Tool,
        name: &str,
        script: &str,
        inputs: &[PathBuf],
        flags: &[&str],
    ) -> PathBuf {
        let elf = self.folder.join(format!("{name}.elf"));
        let mut command = self.tool(linker);
        if linker == Tool::GnuLd {
            command.args(&self.board.gnu_ld_flags);
        }
        command.arg("-T").arg(self.write(&format!("{name}.ld"), script)).args(inputs);
        command.args(["--gc-sections", &format!("-Map={name}.map")]).args(flags);
        output(command.arg("-o").arg(&elf));
        elf
    }

    pub fn is_arm(&self) -> bool {
        self.board.chip == Chip::Rp2040
    }

    /// Where the first line of a fixture that holds `text` is: `App.swift:7`.
    pub fn line_of(&self, file: &str, text: &str) -> String {
        let source = fs::read_to_string(self.folder.join(file)).unwrap();
        format!("{file}:{}", source.lines().position(|line| line.contains(text)).unwrap() + 1)
    }
}

/// What a command prints. It has to succeed.
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub fn read(elf: &Path) -> Firmware {
    let mut firmware = bytelab::analysis::open(elf).unwrap();
    firmware.demangle(|names| TOOLS.demangle_swift(names)).unwrap();
    firmware
}

/// `bytelab COMMAND ELF ARGS`, in the ELF's folder.
pub fn run(command: &str, elf: &Path, args: &[&str]) -> assert_cmd::assert::Assert {
    bytelab().current_dir(elf.parent().unwrap()).arg(command).arg(elf).args(args).assert()
}

pub fn text(command: &str, elf: &Path, args: &[&str]) -> String {
    String::from_utf8(run(command, elf, args).success().get_output().stdout.clone()).unwrap()
}

pub fn json(command: &str, elf: &Path, args: &[&str]) -> serde_json::Value {
    serde_json::from_str(&text(command, elf, &[args, &["--format", "json"]].concat())).unwrap()
}

/// The one line that a command gives for not doing its job.
pub fn refusal(command: &str, elf: &Path, args: &[&str]) -> String {
    let reason =
        String::from_utf8(run(command, elf, args).code(2).get_output().stderr.clone()).unwrap();
    assert_eq!(reason.lines().count(), 1, "{reason}");
    reason
}

/// The element of a JSON array whose `field` is `value`.
pub fn row<'a>(rows: &'a serde_json::Value, field: &str, value: &str) -> &'a serde_json::Value {
    let found = rows.as_array().unwrap().iter().find(|row| row[field] == value);
    found.unwrap_or_else(|| panic!("no {field} is {value} in {rows}"))
}

/// The symbols that `typed` means, as `size` shows them, sorted.
pub fn labels(firmware: &Firmware, typed: &str) -> Vec<String> {
    let mut labels: Vec<_> =
        firmware.find(typed).iter().map(|&at| firmware.symbols[at].label()).collect();
    labels.sort();
    labels
}
