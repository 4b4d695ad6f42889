//! Systems other than Linux: programs get the limits and the clean environment, but no confinement.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use rustix::process::Pid;

/// Whether programs are kept from other files and from the network.
pub fn confinement_available() -> bool {
    false
}

pub fn exit_notice(_child: Pid) -> Option<File> {
    None
}

pub struct Sandbox;

impl Sandbox {
    pub fn new<'a>(
        _folder: &Path,
        _reads: impl Iterator<Item = &'a PathBuf>,
        _log: Option<&Path>,
    ) -> io::Result<(Self, ())> {
        Ok((Self, ()))
    }

    pub fn enter(&self) -> io::Result<()> {
        Ok(())
    }
}
