//! Downloading a set of packages and unpacking them into one folder.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;
use wait_timeout::ChildExt;

use super::apt::{Apt, Package};
use super::error::{At, SetupError};
use super::shell::checked;
use crate::toolchain::trusted;

const AT_ONCE: usize = 4;
const REDRAW: Duration = Duration::from_millis(200);
const NEVER_NEEDED: &[&str] = &["/share/doc/", "/share/man/", "/share/info/", "/share/locale/"];

/// Packages that go into one folder.
pub struct Bundle {
    apt: Apt,
    packages: Vec<Package>,
    /// Files with any of these in their path are left out.
    unneeded: &'static [&'static str],
    pub download_bytes: u64,
    /// Counting the files that are left out.
    pub unpacked_bytes: u64,
}

impl Bundle {
    pub fn new(
        apt: &Apt,
        mut packages: Vec<Package>,
        unneeded: &'static [&'static str],
    ) -> Result<Self, SetupError> {
        packages.sort_by_key(|package| (Reverse(package.bytes), package.file.clone()));
        packages.dedup();
        Ok(Self {
            download_bytes: packages.iter().map(|package| package.bytes).sum(),
            unpacked_bytes: apt.unpacked_bytes(&packages)?,
            apt: apt.clone(),
            packages,
            unneeded,
        })
    }

    /// Each package is unpacked as soon as it has arrived.
    /// What is in `downloads` is not fetched again.
    pub fn unpack(
        &self,
        downloads: &Path,
        into: &Path,
        bar: &ProgressBar,
    ) -> Result<(), SetupError> {
        fs::create_dir_all(downloads).at(downloads)?;
        fs::create_dir_all(into).at(into)?;
        bar.set_length(self.download_bytes + self.unpacked_bytes);
        let workers = rayon::ThreadPoolBuilder::new().num_threads(AT_ONCE).build();
        workers.map_err(io::Error::other).at(into)?.install(|| {
            self.packages.iter().par_bridge().try_for_each(|package| {
                let file = downloads.join(&package.file);
                // What an interrupted run left may be damaged, so the second try starts from
                // nothing.
                self.download(package, &file, bar).or_else(|_| {
                    let _ = fs::remove_file(&file);
                    self.download(package, &file, bar)
                })?;
                self.extract(&file, into, bar)
            })
        })
    }

    fn download(
        &self,
        package: &Package,
        file: &Path,
        bar: &ProgressBar,
    ) -> Result<(), SetupError> {
        let mut command = self.apt.download(package, file);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().at(command.get_program())?;
        let mut shown = 0;
        loop {
            let finished = child.wait_timeout(REDRAW).at(file)?.is_some();
            let arrived = fs::metadata(file).map_or(0, |file| file.len()).max(shown);
            bar.inc(arrived - std::mem::replace(&mut shown, arrived));
            if finished {
                return checked(&command, child.wait_with_output().at(file)?).map(drop);
            }
        }
    }

    fn extract(&self, file: &Path, into: &Path, bar: &ProgressBar) -> Result<(), SetupError> {
        let mut command = trusted("dpkg-deb");
        command.arg("--fsys-tarfile").arg(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().at("dpkg-deb")?;
        let written = child.stdout.take().map_or(Ok(()), |tar| {
            self.write_entries(BufReader::with_capacity(1 << 16, bar.wrap_read(tar)), into)
        });
        let output = child.wait_with_output().at(file)?;
        // tar's own message names only the file; the cause, such as a full disk, is inside.
        written
            .map_err(|error| io::Error::other(format!("{error} ({})", error.kind())))
            .at(file)?;
        checked(&command, output).map(drop)
    }

    fn write_entries(&self, tar: impl Read, into: &Path) -> io::Result<()> {
        let mut archive = tar::Archive::new(tar);
        for entry in archive.entries()? {
            let mut entry = entry?;
            let is_unneeded = |path: &[u8]| {
                let path = String::from_utf8_lossy(path);
                NEVER_NEEDED.iter().chain(self.unneeded).any(|part| path.contains(part))
            };
            let links_to_unneeded = entry.link_name_bytes().is_some_and(|path| is_unneeded(&path));
            if !is_unneeded(&entry.path_bytes()) && !links_to_unneeded {
                entry.unpack_in(into)?;
            }
        }
        io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
    }
}
