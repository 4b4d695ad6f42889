//! The chip makers' flashing programs: finding one, asking it something, and letting it work.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::DeviceError;
use crate::text::quoted;
use crate::toolchain::{answer_within, finish_within, trusted};

const LONGEST_QUESTION: Duration = Duration::from_secs(30);
/// Enough for 4 MiB at 115200 baud.
const LONGEST_JOB: Duration = Duration::from_secs(600);

/// What is known about one program.
pub struct Known {
    /// What it is called on `PATH`, the usual name first.
    names: &'static [&'static str],
    install: &'static str,
    /// What to try when it fails.
    advice: &'static str,
}

const ESP_ADVICE: &str = "Close any other program that uses the port. Then hold BOOT, tap RESET, \
                          let go of BOOT, and try again.";

pub const PICOTOOL: Known = Known {
    names: &["picotool"],
    install: "The Pico's drive needs no tool: leave out --tool.",
    advice: "Hold BOOTSEL while you plug the Pico in. \
             On Linux, picotool also needs its udev rules.",
};
pub const PROBE_RS: Known = Known {
    names: &["probe-rs"],
    install: "Install it with `cargo install --locked probe-rs-tools`.",
    advice: "See that the Pico has power, and that SWCLK, SWDIO and ground reach the probe.",
};
pub const ESPFLASH: Known = Known {
    names: &["espflash"],
    install: "Install it with `cargo install --locked espflash`.",
    advice: ESP_ADVICE,
};
pub const ESPTOOL: Known = Known {
    names: &["esptool", "esptool.py"],
    install: "Install it with `pipx install esptool`, or else espflash with \
              `cargo install --locked espflash`.",
    advice: ESP_ADVICE,
};

/// A program that is installed.
pub struct Tool {
    known: &'static Known,
    path: PathBuf,
}

impl Known {
    pub fn find(&'static self) -> Result<Tool, DeviceError> {
        let path = self.names.iter().find_map(|name| which::which(name).ok());
        let missing = DeviceError::MissingTool { tool: self.names[0], install: self.install };
        Ok(Tool { known: self, path: path.ok_or(missing)? })
    }
}

impl Tool {
    /// The command as a person would type it.
    pub fn command_line(&self, args: &[&str]) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        Vec::from_iter([&*name].iter().chain(args).map(quoted)).join(" ")
    }

    /// Whether it succeeded, and all that it printed.
    pub fn ask(&self, args: &[&str]) -> Result<(bool, String), DeviceError> {
        let answer = answer_within(trusted(&self.path).args(args), LONGEST_QUESTION)
            .map_err(|error| self.failed(format!("did not answer: {error}")))?;
        Ok((answer.status.success(), format!("{}\n{}", answer.stdout, answer.stderr)))
    }

    /// Runs it with its own progress and errors in view, on standard error.
    pub fn run(&self, args: &[&str]) -> Result<(), DeviceError> {
        match finish_within(trusted(&self.path).args(args).stdout(io::stderr()), LONGEST_JOB) {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(self.failed(format!("failed ({status})"))),
            Err(error) => Err(self.failed(format!("did not finish: {error}"))),
        }
    }

    fn failed(&self, ending: String) -> DeviceError {
        DeviceError::ToolFailed { tool: self.command_line(&[]), ending, advice: self.known.advice }
    }
}
