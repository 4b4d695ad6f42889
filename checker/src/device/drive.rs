//! The drive that a Pico turns into when it is plugged in with BOOTSEL held.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::DeviceError;

/// Every UF2 boot loader describes itself in this file.
const INFO: &str = "INFO_UF2.TXT";
/// Folders to look in instead of the mounted drives, separated as in `PATH`.
const FOLDERS_VARIABLE: &str = "BYTELAB_DRIVES";
/// How Linux and WSL mount a FAT drive. Looking into other mounts could hang on a network.
const FILE_SYSTEMS: [&str; 5] = ["vfat", "msdos", "fuseblk", "drvfs", "9p"];
/// How long the drive may stay after the last block.
const LEAVES_WITHIN: Duration = Duration::from_secs(10);

#[derive(PartialEq)]
enum Model {
    Pico,
    Pico2,
}

/// The one Pico's drive: the folder that was named, or else the only one that is mounted.
pub fn find(named: Option<&Path>) -> Result<PathBuf, DeviceError> {
    let folders = named.map_or_else(mounted, |path| BTreeSet::from([path.to_owned()]));
    let all = |wanted| folders.iter().filter(move |folder| model(folder).as_ref() == Some(wanted));
    match (&all(&Model::Pico).collect::<Vec<_>>()[..], all(&Model::Pico2).next(), named) {
        ([only], ..) => Ok(only.to_path_buf()),
        ([], Some(other), _) => Err(DeviceError::Pico2 { place: other.display().to_string() }),
        ([], None, Some(path)) => Err(DeviceError::NotPicoDrive { path: path.to_owned() }),
        ([], None, None) => Err(DeviceError::NoPico),
        (several, ..) => Err(DeviceError::Several {
            what: "Picos",
            remedy: "Unplug all but one, or name one with --drive:",
            found: several.iter().map(|path| path.display().to_string()).collect(),
        }),
    }
}

/// Copies a UF2 file to the drive, and waits for the Pico to show that it took it by leaving.
pub fn write(drive: &Path, uf2: &[u8]) -> Result<(), DeviceError> {
    // The drive only pretends to store files, so a temporary file and a rename would not work.
    let path = drive.join("firmware.uf2");
    let failed = |cause| DeviceError::Write { path: path.clone(), cause };
    let mut file = File::create(&path).map_err(failed)?;
    file.write_all(uf2).map_err(failed)?;
    // The Pico restarts on the last block, which can be before the system has finished with the
    // drive.
    let synced = file.sync_all();
    drop(file);
    let start = Instant::now();
    while model(drive).is_some() {
        if start.elapsed() > LEAVES_WITHIN {
            synced.map_err(failed)?;
            return Err(DeviceError::DriveStayed { path: drive.to_owned() });
        }
        thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

fn model(folder: &Path) -> Option<Model> {
    let path = Some(folder.join(INFO)).filter(|path| path.is_file())?;
    let mut info = Vec::new();
    File::open(path).ok()?.take(1024).read_to_end(&mut info).ok()?;
    match crate::text::decode(&info).lines().find_map(|line| line.strip_prefix("Board-ID:"))?.trim()
    {
        "RPI-RP2" => Some(Model::Pico),
        id => id.starts_with("RP235").then_some(Model::Pico2),
    }
}

fn mounted() -> BTreeSet<PathBuf> {
    if let Some(folders) = std::env::var_os(FOLDERS_VARIABLE) {
        return std::env::split_paths(&folders)
            .filter_map(|path| path.canonicalize().ok())
            .collect();
    }
    let on_macos =
        fs::read_dir("/Volumes").into_iter().flatten().flatten().map(|entry| entry.path());
    let table = fs::read("/proc/self/mounts").unwrap_or_default();
    fat_mounts(&String::from_utf8_lossy(&table)).into_iter().chain(on_macos).collect()
}

fn fat_mounts(table: &str) -> Vec<PathBuf> {
    let mount = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [_, folder, kind, ..] if FILE_SYSTEMS.contains(&kind) => Some(unescaped(folder)),
        _ => None,
    };
    table.lines().filter_map(mount).collect()
}

/// The kernel writes a space, a tab, a line end or a backslash as three octal digits.
fn unescaped(field: &str) -> PathBuf {
    let mut pieces = field.split('\\');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for (digits, rest) in pieces.filter_map(|piece| piece.split_at_checked(3)) {
        bytes.extend(u8::from_str_radix(digits, 8).into_iter().chain(rest.bytes()));
    }
    OsString::from_vec(bytes).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_fat_mounts_are_looked_into() {
        let table = "/dev/sda2 / ext4 rw 0 0\nhost:/home /home nfs4 rw 0 0\n\
                     /dev/sdb1 /media/ada\\040l/RPI-RP2 vfat rw 0 0\nE:\\134 /mnt/e 9p rw 0 0\n";
        assert_eq!(fat_mounts(table), [Path::new("/media/ada l/RPI-RP2"), Path::new("/mnt/e")]);
    }
}
