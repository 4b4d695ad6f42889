//! A workspace beside stand-ins for the drives and the tools, so that no real board is ever
//! reached.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};

use crate::support::desk::Desk;
use crate::support::repository;
use crate::support::text::flat;

pub const INFO: &str = "INFO_UF2.TXT";
pub const PICO: &str = "UF2 Bootloader v3.0\r\nModel: Raspberry Pi RP2\r\nBoard-ID: RPI-RP2\r\n";
pub const PICO_2: &str = "UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n";
pub const PROBE: &str = "[0]: Debug Probe (CMSIS-DAP) -- 2e8a:000c:E661 (CMSIS-DAP)\n";

pub struct Bench {
    pub desk: Desk,
    /// The stand-ins for the tools, and the files by which they talk.
    pub tools: PathBuf,
    pub drives: [PathBuf; 2],
}

impl Bench {
    /// `first` is solved, every tool is installed, and no board is plugged in.
    pub fn new() -> Self {
        let desk = Desk::new();
        desk.solve("first");
        let [tools, one, two] =
            ["tools", "drive one", "drive two"].map(|name| desk.home.path().join(name));
        [&tools, &one, &two].into_iter().for_each(|folder| fs::create_dir(folder).unwrap());
        for name in ["picotool", "probe-rs", "espflash", "esptool"] {
            symlink(fixture("tool.sh"), tools.join(name)).unwrap();
        }
        fs::write(tools.join("esptool.says"), "esptool v5.1.0\n5.1.0\n").unwrap();
        Self { desk, tools, drives: [one, two] }
    }

    /// Sets what a tool answers when it is asked what it sees.
    pub fn tool_says(&self, tool: &str, text: &str) {
        fs::write(self.tools.join(format!("{tool}.says")), text).unwrap();
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.desk.command(&self.desk.folder("first"), args);
        let usual = std::env::var_os("PATH").unwrap();
        let path = [self.tools.clone()].into_iter().chain(std::env::split_paths(&usual));
        command.env("PATH", std::env::join_paths(path).unwrap());
        command.env("BYTELAB_DRIVES", std::env::join_paths(&self.drives).unwrap());
        command
    }

    pub fn run(&self, args: &[&str]) -> Assert {
        self.command(args).assert()
    }

    /// Why a command could not do its job.
    pub fn refusal(&self, args: &[&str]) -> String {
        flat(&self.run(args).code(2).get_output().stderr)
    }

    /// The tools' command lines since the last call, with the image's folder left out.
    pub fn commands(&self) -> Vec<String> {
        let log = self.tools.join("commands");
        let commands = fs::read_to_string(&log).unwrap_or_default();
        fs::write(log, "").unwrap();
        let folder = regex::Regex::new(r" \S+/firmware\.").unwrap();
        commands.lines().map(|line| folder.replace(line, " firmware.").into_owned()).collect()
    }

    /// A file that `bytelab build` leaves.
    pub fn built(&self, board: &str, file: &str) -> Vec<u8> {
        self.run(&["build", "first", "--board", board, "--build", "yours"]).success();
        fs::read(self.desk.folder("first").join(format!("build/{board}/yours/{file}"))).unwrap()
    }
}

pub fn fixture(name: &str) -> PathBuf {
    repository().join("checker/tests/device/fixtures").join(name)
}
