//! Rust's `core` for the boards: from rustup, or else compiled from source into a private sysroot.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use super::error::{At, SetupError};
use super::shell::{output_of, write_script};
use super::{Site, Step};
use crate::board::Board;
use crate::text::quoted;
use crate::toolchain::find::{Rustc, target_libraries};
use crate::toolchain::{data_folder, layout, trusted};

const SOURCES: &str = "lib/rustlib/src/rust/library";
/// build-std builds the standard library for a crate, so there has to be one.
const MANIFEST: &str = "[package]\nname = \"empty\"\nedition = \"2021\"\n[lib]\npath = \"lib.rs\"\n\
                        [profile.release]\ndebug = 1\n[workspace]\n";

pub fn core<'a>(site: &'a Site, boards: &[Board]) -> Result<Step<'a>, SetupError> {
    let targets: Vec<_> = boards.iter().map(|board| board.rust_target.clone()).collect();
    let on_path = which::which_all("rustc").into_iter().flatten();
    let found = on_path
        .filter(|rustc| !rustc.starts_with(data_folder()))
        .find_map(|usual| Some((Rustc::behind(&usual).ok()?, usual)));
    let Some((rustc, usual)) = found else {
        let commands = format!("  rustup default stable\n{}", rustup_command(&targets));
        return Err(SetupError::ByHand { reason: "there is no working rustc on PATH", commands });
    };
    Ok(Step {
        description:
            "from rustup, or else compiled here: 200 MiB on disk, or 1 GiB with a rustc to match"
                .into(),
        work: Box::new(move |bar| {
            let mut rustup = trusted("rustup");
            let _ = output_of(rustup.current_dir("/").args(["target", "add"]).args(&targets));
            if targets.iter().all(|target| target_libraries(&rustc.sysroot, target).exists()) {
                return Ok(());
            }
            let (rustc, sources) = with_sources(site, rustc, &targets)?;
            bar.set_message("compiling core");
            let sysroot = layout::rust_sysroot(&rustc.identity);
            site.stage(&sysroot, |staged, _| {
                compile(site, &rustc, &sources, &targets, staged)?;
                let values = [
                    ("USUAL", quoted(&usual)),
                    ("COMPILER", quoted(&rustc.path)),
                    ("SYSROOT", quoted(&sysroot)),
                    ("TARGETS", targets.join(" ")),
                ];
                write_script(
                    &staged.join("wrapper/rustc"),
                    include_str!("wrappers/rustc.sh"),
                    &values,
                )
            })
        }),
    })
}

fn rustup_command(targets: &[String]) -> String {
    format!("  rustup target add {}", targets.join(" "))
}

fn compile(
    site: &Site,
    rustc: &Rustc,
    sources: &Path,
    targets: &[String],
    sysroot: &Path,
) -> Result<(), SetupError> {
    let project = site.scratch("core");
    fs::create_dir_all(&project).at(&project)?;
    fs::write(project.join("Cargo.toml"), MANIFEST).at(&project)?;
    fs::write(project.join("lib.rs"), "#![no_std]\n").at(&project)?;

    // Like rustup's, these libraries allow LTO and have the same paths in their panic messages.
    let commit = rustc.fact("commit-hash").unwrap_or("unknown");
    let remap = format!("--remap-path-prefix={}=/rustc/{commit}/library", sources.display());
    let beside = Some(rustc.path.with_file_name("cargo")).filter(|cargo| cargo.exists());
    let mut cargo = trusted(beside.unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(&project).args(["build", "--release", "--target-dir", "target"]);
    cargo.args([
        "-Zbuild-std=core,alloc,compiler_builtins",
        "-Zbuild-std-features=compiler-builtins-mem",
    ]);
    cargo.args(targets.iter().map(|target| format!("--target={target}")));
    cargo.env("RUSTC", &rustc.path).env("RUSTC_BOOTSTRAP", "1").env("CARGO_INCREMENTAL", "0");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("-Cembed-bitcode=yes\x1f{remap}"));
    output_of(cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", sources))?;

    for target in targets {
        let libraries = target_libraries(sysroot, target);
        fs::create_dir_all(&libraries).at(&libraries)?;
        for entry in
            walkdir::WalkDir::new(project.join("target").join(target)).into_iter().flatten()
        {
            let name = entry.file_name().to_string_lossy();
            if (name.ends_with(".rlib") || name.ends_with(".rmeta"))
                && !name.starts_with("libempty")
            {
                fs::rename(entry.path(), libraries.join(&*name)).at(&libraries)?;
            }
        }
    }
    // rustc looks for its linker, rust-lld, in the host's folder.
    let host = Path::new("lib/rustlib").join(rustc.fact("host").unwrap_or("unknown"));
    symlink(rustc.sysroot.join(&host), sysroot.join(&host)).at(sysroot)
}

/// A compiler and the standard library's source, at exactly its version. It is the user's own
/// `rustc`, unless that is newer than any source that conda-forge has.
fn with_sources(
    site: &Site,
    rustc: Rustc,
    targets: &[String],
) -> Result<(Rustc, PathBuf), SetupError> {
    let own = rustc.sysroot.join(SOURCES);
    if own.exists() {
        return Ok((rustc, own));
    }
    let Some(conda) =
        ["micromamba", "mamba", "conda"].iter().find_map(|name| which::which(name).ok())
    else {
        return Err(SetupError::ByHand {
            reason: "rustup could not add the targets, \
                     and there is no rust-src to compile them from",
            commands: rustup_command(targets),
        });
    };
    let fetch = |prefix: &Path, packages: &[&str]| {
        let mut create = trusted(&conda);
        create.args(["create", "--yes", "--no-deps", "--override-channels"]);
        create.args(["--channel", "conda-forge", "--prefix"]).arg(prefix).args(packages);
        output_of(&mut create).map(drop)
    };
    let prefix = site.scratch("rust-src");
    if fetch(&prefix, &[&format!("rust-src=={}", rustc.version())]).is_ok() {
        return Ok((rustc, prefix.join(SOURCES)));
    }
    let (home, host) = (layout::rustc(), rustc.fact("host").unwrap_or("unknown"));
    site.stage(&home, |staged, _| {
        // conda makes the folder itself.
        fs::remove_dir(staged).at(staged)?;
        fetch(staged, &["rust", "rust-src", &format!("rust-std-{host}")])
    })?;
    let matched = Rustc::behind(&home.join("bin/rustc")).map_err(|_| SetupError::ByHand {
        reason: "rustup could not add the targets, and conda-forge's rustc does not run here",
        commands: rustup_command(targets),
    })?;
    Ok((matched, home.join(SOURCES)))
}
