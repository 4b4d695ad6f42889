//! Putting an exercise back as it was given, without losing anything.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::notebook::Notebook;
use super::{Coach, CoachError};
use crate::course::Exercise;
use crate::files;

/// The folder for copies, beside the notebook.
const COPIES: &str = "saved";

/// What a reset did.
pub struct Reset<'a> {
    /// The files that were changed or missing.
    pub restored: Vec<&'a str>,
    /// The new folder that holds what was replaced.
    pub copy: Option<PathBuf>,
}

impl<'a> Coach<'a> {
    /// Restores the starter's files. Other files in the folder stay.
    pub fn reset(&self, exercise: &'a Exercise) -> Result<Reset<'a>, CoachError> {
        let (folder, work) = (self.workspace.folder_of(exercise), self.workspace.work(exercise));
        let stale: Vec<_> = (exercise.starter.iter())
            .filter(|(name, given)| !matches!(work.get(*name), Some(Ok(now)) if now == *given))
            .collect();
        let replaced: Vec<_> = stale.iter().filter(|(name, _)| work.contains_key(*name)).collect();

        // Nothing is replaced until everything has been kept.
        let mut copy = None;
        if !replaced.is_empty() {
            let copies = self.state.join(COPIES);
            let kept = new_folder(&copies, &exercise.id).map_err(cannot_write(&copies))?;
            for (name, _) in replaced {
                let to = kept.join(name);
                keep(&folder.join(name), &to).map_err(cannot_write(&to))?;
            }
            copy = Some(kept);
        }
        for (name, given) in &stale {
            let path = folder.join(name);
            files::write_whole(&path, given.bytes()).map_err(cannot_write(&path))?;
        }
        // The files are back, whether or not the hints can start again too.
        let _ = Notebook::update(&self.state, |notebook| drop(notebook.hints.remove(&exercise.id)));
        Ok(Reset { restored: stale.iter().map(|(name, _)| name.as_str()).collect(), copy })
    }
}

/// Makes `ID.N` with the first number that is free. Making it is what claims the number.
fn new_folder(parent: &Path, id: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let mut number = 1;
    loop {
        let folder = parent.join(format!("{id}.{number}"));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|()| folder),
        }
    }
}

fn keep(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() { fs::copy(from, to).map(drop) } else { fs::rename(from, to) }
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> CoachError {
    move |cause| CoachError::Write { path: path.to_owned(), cause }
}
