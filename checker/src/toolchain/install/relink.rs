//! Making unpacked programs load the libraries that were unpacked with them.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::SetupError;
use super::shell::output_of;
use crate::toolchain::find::loader;
use crate::toolchain::trusted;

/// The folders of shared libraries under a prefix, relative to it, such as
/// `usr/lib/x86_64-linux-gnu`.
pub fn library_folders(prefix: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for parent in ["usr/lib", "lib"] {
        let entries = fs::read_dir(prefix.join(parent)).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name());
        let multiarch = names.filter(|name| name.to_string_lossy().contains("-linux-gnu"));
        found.extend(multiarch.map(|name| Path::new(parent).join(name)));
    }
    found
}

/// The loader under a prefix, relative to it, that stands in for the one that `program` names.
pub fn private_loader(prefix: &Path, program: &Path) -> Option<PathBuf> {
    let named = loader(program)?;
    let name = named.file_name()?;
    let mut places = library_folders(prefix).into_iter().map(|folder| folder.join(name));
    places.find(|place| prefix.join(place).exists())
}

/// Points every program in `staged/folder` at the libraries in `staged`, and at the loader there if
/// there is one. A loader's path cannot be relative, so it is the one that holds after the move to
/// `destination`.
pub fn programs(
    patchelf: &Path,
    staged: &Path,
    folder: &str,
    destination: &Path,
) -> Result<(), SetupError> {
    let libraries = library_folders(staged);
    for entry in walkdir::WalkDir::new(staged.join(folder)).into_iter().flatten() {
        let program = entry.path();
        if !entry.file_type().is_file() || loader(program).is_none() {
            continue;
        }
        let up = "../".repeat(Path::new(folder).components().count() + entry.depth() - 1);
        let own = output_of(trusted(patchelf).arg("--print-rpath").arg(program))?;
        let added =
            libraries.iter().map(|libraries| format!("$ORIGIN/{up}{}", libraries.display()));
        let search: Vec<_> = [own].into_iter().filter(|own| !own.is_empty()).chain(added).collect();
        // Two calls: some versions of patchelf damage a file when asked for both at once.
        if let Some(loader) = private_loader(staged, program) {
            let loader = destination.join(loader);
            output_of(trusted(patchelf).arg("--set-interpreter").arg(loader).arg(program))?;
        }
        // DT_RPATH, unlike DT_RUNPATH, also serves the libraries' own dependencies.
        let mut command = trusted(patchelf);
        output_of(command.args(["--force-rpath", "--set-rpath", &search.join(":")]).arg(program))?;
    }
    Ok(())
}

/// Makes the libraries in a folder follow the search path of the program that loads them.
pub fn libraries(patchelf: &Path, folder: &Path) -> Result<(), SetupError> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for library in files.filter(|file| file.extension().is_some_and(|extension| extension == "so"))
    {
        output_of(trusted(patchelf).arg("--remove-rpath").arg(library))?;
    }
    Ok(())
}
