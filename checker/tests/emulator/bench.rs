//! The programs in `firmware/`, built once for each board, and ways to run them.

use std::collections::HashMap;
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::{LazyLock, Mutex, OnceLock};

use bytelab::chip::Memory;
use bytelab::course::{Board, Course};
use bytelab::emulator::{self, End, Fault, FaultKind, Job, Outcome, Scenario};
use bytelab::files::Blob;
use bytelab::firmware::Firmware;
use tempfile::NamedTempFile;

use crate::support::{bytelab, repository};

pub const BOARDS: [&str; 2] = ["pico", "esp32c6"];

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::load(None).unwrap());

pub struct Bench {
    pub board: &'static Board,
    pub elf: Blob,
    pub firmware: Firmware,
    pub image: Blob,
}

fn source(name: &str) -> String {
    std::fs::read_to_string(repository().join("checker/tests/emulator/firmware").join(name))
        .unwrap()
}

/// Links a program with the board support, after `edit` has had its way with the memory map.
fn link(board: &Board, program: &str, edit: impl Fn(String) -> String) -> Blob {
    use bytelab::toolchain::{Invocation, Library, Tool, Toolchains};
    static TOOLS: LazyLock<Toolchains> = LazyLock::new(|| Toolchains::new(&COURSE.boards));
    let folder = tempfile::tempdir().unwrap();
    let mut files = board.files.clone();
    files.insert("memory.ld".into(), Blob::new(edit(files["memory.ld"].text())));
    files.insert("cases.h".into(), Blob::new(source("cases.h")));
    let (name, text) = program.split_once('\n').unwrap();
    files.insert(name.into(), Blob::new(text));
    if text.contains("void chip_init") {
        files.remove("chip.c");
    }
    for (name, blob) in &files {
        std::fs::write(folder.path().join(name), blob.bytes()).unwrap();
    }
    let mut sources: Vec<String> =
        files.into_keys().filter(|name| name.ends_with(".c") || name.ends_with(".S")).collect();
    let libgcc = TOOLS.library(Library::Libgcc, board).unwrap().paths.clone();
    let run = |tool, args: Vec<String>| {
        let program = TOOLS.program(tool, board).unwrap();
        let finished =
            Invocation { also_reads: &libgcc, ..Invocation::new(&program, &args, folder.path()) }
                .run()
                .unwrap();
        assert!(finished.succeeded(), "{}", String::from_utf8_lossy(&finished.stderr));
    };
    let words = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
    let compile = format!(
        "--target={} -Os -g -ffreestanding -ffunction-sections -fdata-sections -c",
        board.triple
    );
    run(Tool::Clang, [words(&compile), board.cpu_flags.clone(), sources.clone()].concat());
    if name.ends_with(".swift") {
        let compile = format!(
            "-target {} -Xcc {} -enable-experimental-feature Embedded -wmo -parse-as-library -Osize -g \
             -Xfrontend -function-sections -module-name App -import-objc-header board.h \
             -c Board.swift {name} -o App.o",
            board.triple,
            board.cpu_flags.join(" -Xcc ")
        );
        run(Tool::Swiftc, words(&compile));
        sources.push("App.o".into());
    }
    let objects = sources.iter().map(|name| format!("{}o", &name[..name.len() - 1])).collect();
    run(
        Tool::Lld,
        [
            words("-T memory.ld --gc-sections -o firmware.elf"),
            objects,
            vec![libgcc[0].display().to_string()],
        ]
        .concat(),
    );
    Blob::new(std::fs::read(folder.path().join("firmware.elf")).unwrap())
}

/// A program for the ESP32-C6 whose code, too, is in RAM.
pub fn linked_for_ram(name: &str) -> Firmware {
    let edit = |script: String| {
        script.replace("0x42000000", "0x40840000").replace("0x42000008", "0x40840008")
    };
    Firmware::parse(link(
        COURSE.board("esp32c6").unwrap(),
        &format!("{name}\n{}", source(name)),
        edit,
    ))
    .unwrap()
}

impl Bench {
    pub fn of(board: &str, name: &str) -> &'static Self {
        type Built = HashMap<[String; 2], &'static OnceLock<Bench>>;
        static BUILT: LazyLock<Mutex<Built>> = LazyLock::new(Mutex::default);
        let cell = *BUILT
            .lock()
            .unwrap()
            .entry([board, name].map(String::from))
            .or_insert_with(|| Box::leak(Box::default()));
        cell.get_or_init(|| {
            Self::build(board, &format!("{name}\n{}", source(name)), |script| script)
        })
    }

    pub fn with_half_the_ram(board: &str, name: &str) -> Self {
        Self::build(board, &format!("{name}\n{}", source(name)), |script| {
            script.replace("264K", "132K").replace("256K", "128K")
        })
    }

    pub fn from_source(board: &str, text: &str) -> Self {
        Self::build(board, &format!("main.c\n{text}"), |script| script)
    }

    fn build(board: &str, program: &str, edit: impl Fn(String) -> String) -> Self {
        let board = COURSE.board(board).unwrap();
        let elf = link(board, program, edit);
        let firmware = Firmware::parse(elf.clone()).unwrap();
        let image = Blob::new(firmware.flash_image(board.memory.flash).unwrap().bytes);
        Self { board, elf, firmware, image }
    }

    pub fn memory(&self) -> Memory {
        self.board.memory
    }

    pub fn job(&self, scenarios: Vec<Scenario>) -> Job {
        Job { chip: self.board.chip, memory: self.memory(), image: self.image.clone(), scenarios }
    }

    pub fn run_with(&self, scenario: Scenario) -> Outcome {
        emulator::run(&self.job(vec![scenario])).unwrap().remove(0)
    }

    pub fn run(&self, name: &str) -> Outcome {
        self.run_with(Scenario {
            stack_floor: self.firmware.stack_floor(self.memory().ram),
            ..case(name)
        })
    }

    #[track_caller]
    pub fn assert_prints(&self, name: &str, text: &str) {
        let outcome = self.run(name);
        assert_eq!(
            (&outcome.end, text_of(&outcome)),
            (&End::Finished, text),
            "{name} on {}",
            self.board.id
        );
    }

    #[track_caller]
    pub fn assert_faults(&self, name: &str, kind: FaultKind, words: &str) -> Fault {
        match self.run(name).end {
            End::Fault(fault) if fault.kind == kind && fault.message.contains(words) => fault,
            end => {
                panic!("{name} on {}: wanted {kind:?} with {words:?}, got {end:?}", self.board.id)
            }
        }
    }

    pub fn address_of(&self, name: &str) -> u64 {
        self.firmware.symbols[self.firmware.find(name)[0]].address
    }

    pub fn function_at(&self, pc: Option<u64>) -> &str {
        &self.firmware.symbol_at(pc.unwrap()).unwrap().name
    }

    /// The ELF in a file.
    pub fn saved(&self) -> NamedTempFile {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, self.elf.bytes()).unwrap();
        file
    }
}

/// The scenario that picks one of a program's cases. Further lines are that case's own input.
pub fn case(name: &str) -> Scenario {
    Scenario { input: format!("{name}\n").into(), ..Scenario::default() }
}

pub fn text_of(outcome: &Outcome) -> &str {
    str::from_utf8(&outcome.serial).unwrap()
}

#[track_caller]
pub fn fault_of(outcome: Outcome) -> Fault {
    match outcome.end {
        End::Fault(fault) => fault,
        end => panic!("wanted a fault, got {end:?}"),
    }
}

pub fn run_in_worker(job: &Job) -> Vec<Outcome> {
    let worker = bytelab().arg("emulate").write_stdin(postcard::to_stdvec(job).unwrap()).assert();
    postcard::from_bytes(&worker.success().get_output().stdout).unwrap()
}

/// `bytelab run`, with pipes for its stdin and stdout.
pub fn spawn_run(elf: &Path, options: &[&str], stderr: Stdio) -> Child {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bytelab"));
    command.arg("run").arg(elf).args(options).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(stderr).spawn().unwrap()
}
