//! GCC, GNU ld and libgcc for one board.

use std::path::{Path, PathBuf};

use super::kit::{Kit, Parts};
use super::probe::{C_SOURCE, Rejection, Trial, ask, ask_both, version_in};
use crate::board::Board;
use crate::toolchain::{Library, Tool};

pub fn examine(gcc: &Path, chosen: bool, board: &Board) -> Result<Kit, Rejection> {
    let mut kit = Kit::default();
    let with_cpu = |args: &[&str]| -> Vec<String> {
        board.cpu_flags.iter().cloned().chain(args.iter().map(|&arg| arg.to_owned())).collect()
    };
    let report = ask_both(gcc, &["-v"])?.stderr;
    // Behind a wrapper or ccache, this is the driver that really ran.
    let driver = report.lines().find_map(|line| line.strip_prefix("COLLECT_GCC="));
    let driver = driver.map(PathBuf::from).filter(|path| path.is_absolute());
    let driver = driver.unwrap_or_else(|| gcc.to_owned()).canonicalize()?;
    let helper = |name: &str| {
        let path = PathBuf::from(ask(gcc, &[format!("-print-prog-name={name}")])?);
        if path.is_absolute() { Ok(path) } else { Err(Rejection::Lacks { path }) }
    };

    let mut parts =
        Parts::default().running(&driver)?.running(&helper("cc1")?)?.running(&helper("as")?)?;
    // Only GCC's own headers count, so that no verdict depends on whether newlib is installed.
    // The macro stops its limits.h from looking for a C library's.
    let mut args = vec!["-nostdinc".to_owned(), "-D_LIBC_LIMITS_H_".to_owned()];
    let include = PathBuf::from(ask(gcc, &["-print-file-name=include"])?).canonicalize()?;
    for headers in [include.clone(), include.with_file_name("include-fixed")] {
        args.push(format!("-isystem{}", headers.display()));
        parts = parts.using(headers);
    }
    parts = parts.reading(include.join(".."));
    let name = |tool: &str| format!("{}-{tool}", board.gnu_prefix);
    let real = Some(driver.with_file_name(name("gcc"))).filter(|path| path.exists() && !chosen);
    let compiler = real.unwrap_or_else(|| gcc.to_owned());
    let version = ask(gcc, &["-dumpfullversion"])?;
    let compiler = kit.add_program(Tool::Gcc, &compiler, &version, parts, &args)?;

    let beside = [compiler.path.as_path(), &driver].map(|path| path.with_file_name(name("ld")));
    kit.watch(&beside[0]);
    let found = beside.iter().find(|path| path.exists()).cloned();
    let linker = found.or_else(|| which::which(name("ld")).ok());
    let linker = linker.ok_or_else(|| Rejection::Lacks { path: beside[0].clone() })?;
    let version = version_in(&ask(&linker, &["--version"])?);
    let parts = Parts::default().running(&beside[1])?;
    let linker = kit.add_program(Tool::GnuLd, &linker, &version, parts, &[])?;

    let libgcc = [PathBuf::from(ask(gcc, &with_cpu(&["-print-libgcc-file-name"]))?)];
    kit.add_library(Library::Libgcc, &libgcc)?;

    let trial = Trial::with_file("probe.c", C_SOURCE)?;
    trial.run(&compiler, &board.cpu_flags, "-ffreestanding -c probe.c -o probe.o", &[])?;
    trial.run(&linker, &board.gnu_ld_flags, "--entry=probe probe.o -o probe.elf", &libgcc)?;

    let folders = [&compiler, &linker].map(|program| program.path.parent().map(PathBuf::from));
    kit.bin_folders.extend(folders.into_iter().flatten());
    Ok(kit)
}
