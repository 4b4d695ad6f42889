//! Writing an image, by each of the ways that there are.

use std::path::PathBuf;

use super::tool::Tool;
use super::{DeviceError, Say, drive};
use crate::chip::{Chip, ERASED};
use crate::firmware::Image;

/// One board, and the means to write its flash.
pub enum Flasher {
    Drive(PathBuf),
    Picotool(Tool),
    ProbeRs { tool: Tool, probe: Option<String> },
    Espflash { tool: Tool, port: String },
    Esptool { tool: Tool, port: String, verb: &'static str },
}

impl Flasher {
    /// Writes an image that begins at the start of flash, and starts it.
    pub fn flash(&self, image: &Image, say: Say) -> Result<(), DeviceError> {
        self.write(image, say)?;
        self.start(say)
    }

    /// Whether the firmware waits for [`Self::start`] after it has been written.
    pub(super) fn halts(&self) -> bool {
        matches!(self, Self::ProbeRs { .. })
    }

    pub(super) fn write(&self, image: &Image, say: Say) -> Result<(), DeviceError> {
        let uf2 = || image.to_uf2(Chip::Rp2040);
        let mut bin = image.bytes.clone();
        // Flash is written in whole words.
        bin.resize(bin.len().next_multiple_of(4), ERASED);
        let with_file = |tool: &Tool, args: &[&str], extension: &str, bytes: &[u8]| {
            let failed = |cause| DeviceError::Write { path: std::env::temp_dir(), cause };
            let folder = tempfile::tempdir().map_err(failed)?;
            let file = folder.path().join("firmware").with_extension(extension);
            std::fs::write(&file, bytes).map_err(failed)?;
            run(tool, &[args, &[&file.to_string_lossy()]].concat(), say)
        };
        match self {
            Self::Drive(folder) => {
                say(&format!("Copying the firmware to {}", folder.display()));
                drive::write(folder, &uf2())
            }
            Self::Picotool(tool) => {
                with_file(tool, &["load", "--verify", "--execute"], "uf2", &uf2())
            }
            Self::ProbeRs { tool, probe } => {
                let origin = format!("{:#x}", image.origin);
                let format = ["--verify", "--binary-format", "bin", "--base-address", &origin];
                with_file(
                    tool,
                    &[&probe_args("download", probe)[..], &format].concat(),
                    "bin",
                    &bin,
                )
            }
            // `espflash flash` would add ESP-IDF's boot loader. This image boots by itself.
            Self::Espflash { tool, port } => {
                let args = ["write-bin", "--chip", "esp32c6", "--port", port, "0x0"];
                with_file(tool, &args, "bin", &bin)
            }
            Self::Esptool { tool, port, verb } => {
                with_file(tool, &["--chip", "esp32c6", "--port", port, verb, "0x0"], "bin", &bin)
            }
        }
    }

    pub(super) fn start(&self, say: Say) -> Result<(), DeviceError> {
        match self {
            Self::ProbeRs { tool, probe } => run(tool, &probe_args("reset", probe), say),
            _ => Ok(()),
        }
    }
}

fn probe_args<'a>(verb: &'a str, probe: &'a Option<String>) -> Vec<&'a str> {
    let which = probe.iter().flat_map(|probe| ["--probe", probe]);
    [verb, "--chip", "RP2040"].into_iter().chain(which).collect()
}

fn run(tool: &Tool, args: &[&str], say: Say) -> Result<(), DeviceError> {
    say(&format!("  $ {}", tool.command_line(args)));
    tool.run(args)
}
