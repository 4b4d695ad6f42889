//! The data folder while one `bytelab setup` has it to itself.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use parking_lot::Mutex;
use tempfile::TempDir;

use super::apt::Apt;
use super::bundle::Bundle;
use super::error::{At, SetupError};
use crate::toolchain::data_folder;

/// The lock, a scratch folder, and the helpers that several steps share.
pub struct Site {
    scratch: TempDir,
    system: Mutex<Option<Apt>>,
    unstable: Mutex<Option<Option<Apt>>>,
    patchelf: Mutex<Option<PathBuf>>,
    _lock: File,
}

impl Site {
    /// Waits for any other set-up to end, then clears away what an interrupted one left.
    pub fn open(waiting: impl FnOnce()) -> Result<Self, SetupError> {
        let data = data_folder();
        fs::create_dir_all(&data).at(&data)?;
        let lock = File::create(data.join("setup.lock")).at(&data)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            waiting();
            lock.lock().at(&data)?;
        }
        let staging = data.join("staging");
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir_all(&staging).at(&staging)?;
        Ok(Self {
            scratch: tempfile::tempdir_in(&staging).at(&staging)?,
            system: Mutex::default(),
            unstable: Mutex::default(),
            patchelf: Mutex::default(),
            _lock: lock,
        })
    }

    /// A path for temporary work, on the same file system as the destinations.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// The packages of the system's own release.
    pub fn system(&self) -> Result<Apt, SetupError> {
        once(&self.system, || Apt::system(&self.scratch("apt-system")))
    }

    /// The packages of Debian unstable, where they can be had.
    pub fn unstable(&self) -> Result<Option<Apt>, SetupError> {
        let state = self.scratch("apt-unstable");
        once(&self.unstable, || if Apt::is_here() { Apt::unstable(&state) } else { Ok(None) })
    }

    /// The user's patchelf, or a temporary copy of the system release's.
    pub fn patchelf(&self) -> Result<PathBuf, SetupError> {
        once(&self.patchelf, || {
            if let Ok(found) = which::which("patchelf") {
                return Ok(found);
            }
            let (apt, folder) = (self.system()?, self.scratch("patchelf"));
            let bundle = Bundle::new(&apt, apt.exactly(&["patchelf".into()])?, &[])?;
            bundle.unpack(&folder, &folder, &ProgressBar::hidden())?;
            Ok(folder.join("usr/bin/patchelf"))
        })
    }

    /// Fills a folder out of sight and then renames it to `destination`, so that no one sees half
    /// of it. `fill` also gets a folder for downloads, which outlasts an interruption.
    pub fn stage(
        &self,
        destination: &Path,
        fill: impl FnOnce(&Path, &Path) -> Result<(), SetupError>,
    ) -> Result<(), SetupError> {
        let name = destination.file_name().unwrap_or_default().to_string_lossy();
        let (staged, downloads) =
            (self.scratch(&name), data_folder().join("downloads").join(&*name));
        fs::create_dir_all(&staged).at(&staged)?;
        fill(&staged, &downloads)?;
        if destination.symlink_metadata().is_ok() {
            fs::rename(destination, self.scratch(&format!("old-{name}"))).at(destination)?;
        }
        fs::rename(&staged, destination).at(destination)?;
        let _ = fs::remove_dir_all(downloads);
        Ok(())
    }
}

fn once<T: Clone>(
    slot: &Mutex<Option<T>>,
    make: impl FnOnce() -> Result<T, SetupError>,
) -> Result<T, SetupError> {
    let mut slot = slot.lock();
    match &*slot {
        Some(made) => Ok(made.clone()),
        None => Ok(slot.insert(make()?).clone()),
    }
}
