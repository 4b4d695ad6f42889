//! Running the installers' helper programs, and writing wrapper scripts.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use super::error::{At, SetupError};
use crate::files::write_whole;
use crate::text::filled;

/// Runs a command that must succeed, and gives what it printed.
pub fn output_of(command: &mut Command) -> Result<String, SetupError> {
    let output = command.env("LC_ALL", "C").stdin(Stdio::null()).output();
    checked(command, output.at(command.get_program())?)
}

/// The stdout of a finished command, or an error with the end of its stderr.
pub fn checked(command: &Command, output: Output) -> Result<String, SetupError> {
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned());
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<_> = stderr.lines().map(|line| format!("  {line}")).collect();
    let said = match lines.len() {
        0 => format!("  {}", output.status),
        count => lines[count.saturating_sub(8)..].join("\n"),
    };
    Err(SetupError::Command { command: command.get_program().to_string_lossy().into(), said })
}

/// Writes an executable script, with each `@NAME@` in the template replaced.
pub fn write_script(
    path: &Path,
    template: &str,
    values: &[(&str, String)],
) -> Result<(), SetupError> {
    write_whole(path, filled(template, values).as_bytes()).at(path)?;
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).at(path)
}
