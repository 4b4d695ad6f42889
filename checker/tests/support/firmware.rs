//! Building test firmware with the real tools, on top of the board support.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use bytelab::board::Board;
use bytelab::emulator::{self, Job, Outcome, Scenario};
use bytelab::files::{Blob, stem_and_extension};
use bytelab::firmware::Firmware;
use bytelab::toolchain::{Invocation, Library, Tool};

use super::{COURSE, TOOLS};

/// The boards of the built-in course.
pub fn boards() -> &'static [Board] {
    &COURSE.boards
}

/// The built-in board called `id`.
pub fn board(id: &str) -> &'static Board {
    COURSE.board(id).unwrap()
}

/// Firmware to build: `Sketch::new(board).file("main.c", "…").build()`.
#[derive(Clone)]
pub struct Sketch {
    board: &'static Board,
    files: BTreeMap<String, String>,
    dropped: Vec<String>,
    compiler: Tool,
    linker: Tool,
    link_flags: Vec<String>,
}

/// Firmware that linked.
pub struct Built {
    pub board: &'static Board,
    pub elf: PathBuf,
    /// All that the compilers and the linker printed.
    pub log: String,
}

/// An object file, and what its compiler printed.
type Compiled = (PathBuf, String);

impl Sketch {
    /// The board support alone, for clang and ld.lld.
    pub fn new(board: &'static Board) -> Self {
        let (files, dropped, link_flags) = Default::default();
        Self { board, files, dropped, compiler: Tool::Clang, linker: Tool::Lld, link_flags }
    }

    /// Adds a Swift, C, Rust or assembly source, a header or a script, or replaces the board's.
    pub fn file(mut self, name: &str, text: &str) -> Self {
        self.files.insert(name.into(), text.into());
        self
    }

    /// Leaves one of the board's sources out of the link. It can still be included.
    pub fn without(mut self, name: &str) -> Self {
        self.dropped.push(name.into());
        self
    }

    /// `Clang` or `Gcc`, and `Lld` or `GnuLd`.
    pub fn tools(self, compiler: Tool, linker: Tool) -> Self {
        Self { compiler, linker, ..self }
    }

    pub fn link_flag(mut self, flag: &str) -> Self {
        self.link_flags.push(flag.into());
        self
    }

    /// Panics with the tools' words if they fail.
    pub fn build(&self) -> Built {
        self.try_build().unwrap_or_else(|log| panic!("on the {}:\n{log}", self.board.id))
    }

    /// The error is what the failing tool printed.
    pub fn try_build(&self) -> Result<Built, String> {
        let folder = self.lay_out();
        let mut objects = Vec::new();
        if self.has_own("swift") {
            let key = format!("{:?} {:?}", self.files, self.dropped);
            objects.push(self.once(&key, || self.swift(&folder))?);
        }
        for source in self.sources(&["rs"]) {
            objects.push(self.rust(source, &folder)?);
        }
        for source in self.sources(&["c", "S"]) {
            let is_stock = !self.files.contains_key(source) && !self.has_own("h");
            let key =
                format!("{:?} {source} {:?}", self.compiler, (!is_stock).then_some(&self.files));
            objects.push(self.once(&key, || self.c(source, &folder))?);
        }
        let (objects, mut log): (Vec<_>, String) = objects.into_iter().unzip();
        log += &self.link(objects, &folder)?;
        Ok(Built { board: self.board, elf: folder.join("firmware.elf"), log })
    }

    fn has_own(&self, extension: &str) -> bool {
        self.files.keys().any(|name| stem_and_extension(name).1 == extension)
    }

    fn sources<'a>(&'a self, extensions: &'a [&str]) -> impl Iterator<Item = &'a String> {
        let of_board = self.board.files.keys();
        let kept =
            of_board.filter(|&name| !self.files.contains_key(name) && !self.dropped.contains(name));
        let all = self.files.keys().chain(kept);
        all.filter(|name| extensions.contains(&stem_and_extension(name).1))
    }

    fn lay_out(&self) -> PathBuf {
        static BUILDS: AtomicUsize = AtomicUsize::new(0);
        let number = BUILDS.fetch_add(1, Ordering::Relaxed);
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("firmware/{number}"));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let of_board = self.board.files.iter().map(|(name, blob)| (name, blob.bytes()));
        let own = self.files.iter().map(|(name, text)| (name, text.as_bytes()));
        for (name, bytes) in of_board.chain(own) {
            fs::write(folder.join(name), bytes).unwrap();
        }
        folder
    }

    /// Compiles only the first time that any test asks for `key` on this board.
    fn once(
        &self,
        key: &str,
        compile: impl FnOnce() -> Result<Compiled, String>,
    ) -> Result<Compiled, String> {
        type Slot = Arc<OnceLock<Result<Compiled, String>>>;
        static DONE: LazyLock<Mutex<HashMap<String, Slot>>> = LazyLock::new(Mutex::default);
        let key = format!("{} {key}", self.board.id);
        let slot = DONE.lock().unwrap().entry(key).or_default().clone();
        slot.get_or_init(compile).clone()
    }

    fn c(&self, source: &str, folder: &Path) -> Result<Compiled, String> {
        let mut args = self.board.cpu_flags.clone();
        if self.compiler == Tool::Clang {
            args.push(format!("--target={}", self.board.triple));
        }
        // GNU ld 2.40 for RISC-V crashes on the relocations in clang's DWARF 5.
        args.extend(words("-Os -gdwarf-4 -ffreestanding -ffunction-sections -fdata-sections"));
        args.extend(words("-Wall -Wextra -c"));
        args.push(source.into());
        self.compile(self.compiler, args, stem_and_extension(source).0, folder)
    }

    fn swift(&self, folder: &Path) -> Result<Compiled, String> {
        let mut args = vec!["-target".into(), self.board.triple.clone()];
        args.extend(self.board.cpu_flags.iter().flat_map(|flag| ["-Xcc".into(), flag.clone()]));
        args.extend(words("-enable-experimental-feature Embedded -wmo -parse-as-library -Osize"));
        args.extend(words("-g -Xfrontend -function-sections -module-name App"));
        args.extend(words("-import-objc-header board.h -disable-bridging-pch"));
        args.extend(words("-nonlib-dependency-scanner -c"));
        args.extend(self.sources(&["swift"]).cloned());
        self.compile(Tool::Swiftc, args, "App", folder)
    }

    fn rust(&self, source: &str, folder: &Path) -> Result<Compiled, String> {
        let mut args = vec![source.into(), format!("--target={}", self.board.rust_target)];
        args.extend(words("--edition=2024 --crate-type=lib --emit=obj -g"));
        args.extend(words("-Copt-level=s -Ccodegen-units=1"));
        self.compile(Tool::Rustc, args, stem_and_extension(source).0, folder)
    }

    fn compile(
        &self,
        tool: Tool,
        mut args: Vec<String>,
        stem: &str,
        folder: &Path,
    ) -> Result<Compiled, String> {
        let object = format!("{stem}.o");
        args.extend(["-o".into(), object.clone()]);
        Ok((folder.join(object), self.run(tool, &args, folder, &self.archives())?))
    }

    fn link(&self, mut inputs: Vec<PathBuf>, folder: &Path) -> Result<String, String> {
        inputs.extend(self.archives());
        let mut args = words("-T memory.ld --gc-sections --emit-relocs -o firmware.elf");
        if self.linker == Tool::GnuLd {
            args.extend(self.board.gnu_ld_flags.clone());
        }
        args.extend(self.link_flags.clone());
        args.extend(inputs.iter().map(|path| path.display().to_string()));
        self.run(self.linker, &args, folder, &inputs)
    }

    fn archives(&self) -> Vec<PathBuf> {
        let rust = self.has_own("rs").then_some(Library::RustCore);
        let swift = self.has_own("swift").then_some(Library::SwiftUnicodeTables);
        let libraries = rust.into_iter().chain(swift).chain([Library::Libgcc]);
        libraries.flat_map(|each| TOOLS.library(each, self.board).unwrap().paths.clone()).collect()
    }

    fn run(
        &self,
        tool: Tool,
        args: &[String],
        folder: &Path,
        also_reads: &[PathBuf],
    ) -> Result<String, String> {
        let program = TOOLS.program(tool, self.board).unwrap();
        let invocation = Invocation { also_reads, ..Invocation::new(&program, args, folder) };
        let finished = invocation.run().unwrap();
        let log = String::from_utf8_lossy(&[&finished.stdout[..], &finished.stderr].concat())
            .into_owned();
        if finished.succeeded() {
            Ok(log)
        } else {
            Err(format!("{log}{} {}", program.name, finished.ending))
        }
    }
}

impl Built {
    pub fn firmware(&self) -> Firmware {
        Firmware::parse(Blob::new(fs::read(&self.elf).unwrap())).unwrap()
    }

    /// The contents of flash.
    pub fn image(&self) -> Vec<u8> {
        self.firmware().flash_image(self.board.memory.flash).unwrap().bytes
    }

    /// Boots it in the emulator, with `input` waiting at the serial port.
    pub fn run(&self, input: &[u8]) -> Outcome {
        let Board { chip, memory, .. } = *self.board;
        let stack_floor = self.firmware().stack_floor(memory.ram);
        let scenarios = vec![Scenario { input: input.into(), stack_floor, ..Scenario::default() }];
        let job = Job { chip, memory, image: Blob::new(self.image()), scenarios };
        emulator::run(&job).unwrap().remove(0)
    }
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}
