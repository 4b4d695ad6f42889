//! clang and ld.lld.

use std::path::{Path, PathBuf};

use super::kit::{Kit, Parts};
use super::probe::{C_SOURCE, Rejection, Trial, ask, version_in};
use crate::board::Board;
use crate::toolchain::Tool;

pub fn examine(clang: &Path, chosen: bool, board: &Board) -> Result<Kit, Rejection> {
    let mut kit = Kit::default();
    let resources = PathBuf::from(ask(clang, &["-print-resource-dir"])?).canonicalize()?;
    // The resource folder is ROOT/lib/clang/VERSION.
    let home = resources.ancestors().nth(3).unwrap_or(&resources).join("bin");
    let mut place = |name: &str| {
        let (beside, real) = (clang.with_file_name(name), home.join(name));
        kit.watch(&beside);
        let order = if chosen { [beside, real] } else { [real, beside] };
        let found = order.iter().find(|path| path.exists()).cloned();
        found.or_else(|| which::which(name).ok().filter(|_| !chosen)).unwrap_or(home.join(name))
    };
    let (compiler, linker) = (place("clang"), place("ld.lld"));

    let parts = Parts::default().running(&home.join("clang"))?.using(resources.join("include"));
    let version = version_in(&ask(&compiler, &["--version"])?);
    let compiler = kit.add_program(Tool::Clang, &compiler, &version, parts, &[])?;
    if !linker.exists() {
        return Err(Rejection::Lacks { path: linker });
    }
    let parts = Parts::default().running(&home.join("ld.lld"))?;
    let version = version_in(&ask(&linker, &["--version"])?);
    let linker = kit.add_program(Tool::Lld, &linker, &version, parts, &[])?;

    let trial = Trial::with_file("probe.c", C_SOURCE)?;
    let flags = [&[format!("--target={}", board.triple)], board.cpu_flags.as_slice()].concat();
    trial.run(&compiler, &flags, "-ffreestanding -c probe.c -o probe.o", &[])?;
    trial.run(&linker, &[], "--relocatable probe.o -o linked.o", &[])?;

    let folders = [&compiler, &linker].map(|program| program.path.parent().map(PathBuf::from));
    kit.bin_folders.extend(folders.into_iter().flatten());
    Ok(kit)
}
