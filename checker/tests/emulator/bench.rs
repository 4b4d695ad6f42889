//! The programs in `firmware/`, built once for each board, and ways to run them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::{LazyLock, Mutex, OnceLock};

use bytelab::board::Board;
use bytelab::chip::Memory;
use bytelab::emulator::{self, End, Fault, FaultKind, Job, Outcome, Scenario};
use bytelab::files::Blob;
use bytelab::firmware::Firmware;

use crate::support::firmware::{self, Sketch};
use crate::support::{bytelab, repository};

pub const BOARDS: [&str; 2] = ["pico", "esp32c6"];

pub struct Bench {
    pub board: &'static Board,
    pub elf: PathBuf,
    pub firmware: Firmware,
    pub image: Blob,
}

fn source(name: &str) -> String {
    std::fs::read_to_string(repository().join("checker/tests/emulator/firmware").join(name))
        .unwrap()
}

/// The header is pasted in, because a sketch with one compiles all the board support afresh.
fn sketch(board: &str, name: &str, text: &str) -> Sketch {
    let header = format!("{}\n#line 3", source("cases.h"));
    let sketch = Sketch::new(firmware::board(board))
        .file(name, &text.replace("#include \"cases.h\"", &header));
    if text.contains("void chip_init") { sketch.without("chip.c") } else { sketch }
}

fn with_memory_map(board: &str, name: &str, from: &str, to: &str) -> Sketch {
    let script = firmware::board(board).files["memory.ld"].text();
    assert!(script.contains(from), "{script}");
    sketch(board, name, &source(name)).file("memory.ld", &script.replace(from, to))
}

/// A program for the ESP32-C6 whose code, too, is in RAM.
pub fn linked_for_ram(name: &str) -> Firmware {
    with_memory_map("esp32c6", name, "0x4200", "0x4084").build().firmware()
}

impl Bench {
    pub fn of(board: &str, name: &str) -> &'static Self {
        type Built = HashMap<[String; 2], &'static OnceLock<Bench>>;
        static BUILT: LazyLock<Mutex<Built>> = LazyLock::new(Mutex::default);
        let key = [board, name].map(String::from);
        let cell = *BUILT.lock().unwrap().entry(key).or_insert_with(|| Box::leak(Box::default()));
        cell.get_or_init(|| Self::build(&sketch(board, name, &source(name))))
    }

    pub fn with_half_the_ram(board: &str, name: &str) -> Self {
        let (whole, half) = if board == "pico" { ("264K", "132K") } else { ("256K", "128K") };
        Self::build(&with_memory_map(board, name, whole, half))
    }

    pub fn from_source(board: &str, text: &str) -> Self {
        Self::build(&sketch(board, "main.c", text))
    }

    fn build(sketch: &Sketch) -> Self {
        let built = sketch.build();
        let (firmware, image) = (built.firmware(), Blob::new(built.image()));
        Self { board: built.board, elf: built.elf, firmware, image }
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
    let worker = bytelab().arg("emulate").write_stdin(postcard::to_vec(job).unwrap()).assert();
    postcard::from_bytes(&worker.success().get_output().stdout).unwrap()
}

/// `bytelab run`, with pipes for its stdin and stdout.
pub fn spawn_run(elf: &Path, options: &[&str], stderr: Stdio) -> Child {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bytelab"));
    command.arg("run").arg(elf).args(options).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(stderr).spawn().unwrap()
}
