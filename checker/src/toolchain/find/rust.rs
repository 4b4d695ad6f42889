//! rustc, and `core` for one board.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::kit::{Kit, Parts};
use super::probe::{Rejection, Trial, ask, version_in};
use crate::board::Board;
use crate::toolchain::folders::path_from_environment;
use crate::toolchain::{Library, Tool, layout};

const SOURCE: &str = "#![no_std]\npub fn probe(bytes: &[u8]) -> u8 { bytes[1] }\n";

/// The compiler behind a `rustc` that may be rustup's proxy or a wrapper.
pub struct Rustc {
    pub path: PathBuf,
    /// The sysroot that it came with.
    pub sysroot: PathBuf,
    /// The output of `rustc -vV`.
    pub identity: String,
}

impl Rustc {
    pub fn behind(rustc: &Path) -> Result<Self, Rejection> {
        let sysroot_of = |rustc| ask(rustc, &["--print", "sysroot"]).map(PathBuf::from);
        let path = sysroot_of(rustc)?.join("bin/rustc");
        let path = path.canonicalize().or_else(|_| rustc.canonicalize())?;
        Ok(Self { sysroot: sysroot_of(&path)?, identity: ask(&path, &["-vV"])?, path })
    }

    /// One line of `rustc -vV`, such as `host`.
    pub fn fact(&self, name: &str) -> Option<&str> {
        self.identity.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn version(&self) -> String {
        version_in(&self.identity)
    }
}

/// The folder of a target's libraries in a sysroot.
pub fn target_libraries(sysroot: &Path, target: &str) -> PathBuf {
    sysroot.join("lib/rustlib").join(target).join("lib")
}

pub fn examine(candidate: &Path, chosen: bool, board: &Board) -> Result<Kit, Rejection> {
    let mut kit = Kit::default();
    // `rustup default` changes this file, and not the proxy on `PATH`.
    let default_home = || etcetera::home_dir().unwrap_or_default().join(".rustup");
    let rustup_home = path_from_environment("RUSTUP_HOME").unwrap_or_else(default_home);
    kit.watch(&rustup_home.join("settings.toml"));

    let rustc = Rustc::behind(candidate)?;
    let private = layout::rust_sysroot(&rustc.identity);
    let mut found = None;
    for sysroot in [&rustc.sysroot, &private] {
        let folder = target_libraries(sysroot, &board.rust_target);
        kit.watch(&folder);
        if let Some(archives) = rlib(&folder, "core")?.zip(rlib(&folder, "compiler_builtins")?) {
            found = Some((sysroot, folder, <[PathBuf; 2]>::from(archives)));
            break;
        }
    }
    let Some((sysroot, libraries, archives)) = found else {
        return Err(Rejection::NoTarget { library: "`core`", target: board.rust_target.clone() });
    };

    let is_wrapper = chosen && super::loader::interpreter(candidate)?.is_some();
    let path = if is_wrapper { candidate } else { &rustc.path };
    let parts = Parts::default().running(&rustc.path)?.using(libraries);
    let args = vec!["--sysroot".to_owned(), sysroot.to_string_lossy().into_owned()];
    let args = if *sysroot == private { args } else { Vec::new() };
    let program = kit.add_program(Tool::Rustc, path, &rustc.version(), parts, &args)?;
    kit.add_library(Library::RustCore, &archives)?;

    let flags = ["--target".to_owned(), board.rust_target.clone()];
    let rest = "--crate-type=lib --emit=obj probe.rs -o probe.o";
    Trial::with_file("probe.rs", SOURCE)?.run(&program, &flags, rest, &[])?;

    let wrapper = (*sysroot == private).then(|| private.join("wrapper"));
    kit.bin_folders.extend(wrapper.or_else(|| candidate.parent().map(PathBuf::from)));
    Ok(kit)
}

fn rlib(folder: &Path, name: &str) -> io::Result<Option<PathBuf>> {
    if !folder.is_dir() {
        return Ok(None);
    }
    let prefix = format!("lib{name}-");
    Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).find(|path| {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        file.starts_with(&prefix) && file.ends_with(".rlib")
    }))
}
