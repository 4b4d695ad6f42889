//! One family's tools for one board, and the files that they are made of.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::probe::Rejection;
use super::{LOADER_CACHE, loader, memo};
use crate::files::Stamp;
use crate::toolchain::{Archives, Library, Program, Tool};

/// What the commands in a wrapper script need.
const SYSTEM_FOLDERS: &[&str] =
    &["/bin", "/lib", "/lib64", "/proc", "/usr/bin", "/usr/lib", "/usr/lib64"];

/// What a probe found.
#[derive(Default, Serialize, Deserialize)]
pub struct Kit {
    pub programs: BTreeMap<Tool, Arc<Program>>,
    pub libraries: BTreeMap<Library, Arc<Archives>>,
    /// The folder of the real programs, behind any proxy.
    pub home: Option<PathBuf>,
    /// For a person's `PATH`. Some may not exist yet.
    pub bin_folders: Vec<PathBuf>,
    /// The kit holds for as long as none of these changes.
    watched: BTreeMap<PathBuf, Stamp>,
}

/// The files behind one program.
#[derive(Clone, Default)]
pub struct Parts {
    /// Files, and folders of files, whose contents decide what the program makes.
    contents: BTreeSet<PathBuf>,
    /// What else it may open.
    reads: BTreeSet<PathBuf>,
}

impl Parts {
    /// Adds a program with its libraries, or a script with what shell commands need.
    pub fn running(mut self, program: &Path) -> io::Result<Self> {
        if !program.try_exists()? {
            return Ok(self.using(program));
        }
        let real = program.canonicalize()?;
        if let Some(interpreter) = loader::interpreter(&real)? {
            self.reads.extend(SYSTEM_FOLDERS.iter().map(PathBuf::from).chain([interpreter]));
        }
        self.reads.insert(LOADER_CACHE.into());
        self.contents.extend(loader::libraries(&real)?);
        Ok(self.using(program))
    }

    /// Adds a file, or a folder's files, that the output depends on.
    pub fn using(mut self, path: impl Into<PathBuf>) -> Self {
        self.contents.insert(path.into());
        self
    }

    /// Lets it open a file or a whole folder.
    pub fn reading(mut self, path: impl Into<PathBuf>) -> Self {
        self.reads.insert(path.into());
        self
    }

    /// The real places to allow, without those that lie inside another.
    fn allowed(&self) -> Vec<PathBuf> {
        let all = self.reads.iter().chain(&self.contents);
        let real: BTreeSet<_> = all.filter_map(|path| path.canonicalize().ok()).collect();
        let mut allowed = Vec::from_iter(real);
        allowed.dedup_by(|inner, outer| inner.starts_with(outer));
        allowed
    }
}

impl Kit {
    pub fn is_current(&self) -> bool {
        self.watched.iter().all(|(path, stamp)| Stamp::of(path) == *stamp)
    }

    /// Makes the kit stale when this path changes, appears or goes.
    pub fn watch(&mut self, path: &Path) {
        self.watched.entry(path.to_owned()).or_insert_with(|| Stamp::of(path));
    }

    /// Adds the program at `path`. Its file name is kept, since that can choose what it does.
    pub fn add_program(
        &mut self,
        tool: Tool,
        path: &Path,
        version: &str,
        parts: Parts,
        args: &[String],
    ) -> Result<Arc<Program>, Rejection> {
        if !path.is_file() {
            return Err(Rejection::Lacks { path: path.to_owned() });
        }
        let parts = parts.running(path)?;
        let program = Arc::new(Program {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            path: path.to_owned(),
            version: version.to_owned(),
            fingerprint: self.fingerprint(&parts.contents)?,
            args: args.to_vec(),
            reads: parts.allowed(),
            script: loader::interpreter(path)?.is_some(),
        });
        self.programs.insert(tool, program.clone());
        Ok(program)
    }

    pub fn add_library(&mut self, library: Library, paths: &[PathBuf]) -> Result<(), Rejection> {
        let real = |path: &PathBuf| {
            path.canonicalize().map_err(|_| Rejection::Lacks { path: path.clone() })
        };
        let paths = paths.iter().map(real).collect::<Result<Vec<_>, _>>()?;
        let fingerprint = self.fingerprint(&paths)?;
        self.libraries.insert(library, Arc::new(Archives { paths, fingerprint }));
        Ok(())
    }

    /// Depends on contents only, so the same toolchain in another place shares its cache entries.
    fn fingerprint<'a>(
        &mut self,
        paths: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<String, Rejection> {
        let mut digests = BTreeSet::new();
        for path in paths {
            // Installers replace files by renaming, which shows in the folder's own stamp.
            self.watch(path);
            let files = if path.is_dir() {
                fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?
            } else {
                vec![path.clone()]
            };
            for file in files.iter().filter(|file| file.is_file()) {
                digests.insert(memo::digest(file)?);
            }
        }
        Ok(blake3::hash(Vec::from_iter(digests).as_flattened()).to_hex().to_string())
    }
}
