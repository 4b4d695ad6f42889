//! GCC, binutils and LLVM's inspection tools, from the system's own release.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use super::apt::Apt;
use super::bundle::Bundle;
use super::error::{At, SetupError};
use super::{Site, Step, relink};
use crate::board::Board;
use crate::toolchain::layout;

const ORIGIN: &str = "this system's packages";
/// What the book has readers type that Swift does not bring.
pub const LLVM_TOOLS: [&str; 3] = ["llvm-size", "llvm-nm", "llvm-readelf"];

/// GCC, GNU ld and libgcc for one board.
pub fn gcc<'a>(site: &'a Site, board: &Board) -> Result<Step<'a>, SetupError> {
    let prefix = &board.gnu_prefix;
    if !Apt::is_here() {
        let commands = format!(
            "  Debian, Ubuntu:  sudo apt-get install gcc-{prefix}\n  {}\n  \
             Elsewhere: put {prefix}-gcc and {prefix}-ld on PATH",
            match prefix.as_str() {
                "arm-none-eabi" => {
                    "Fedora:          sudo dnf install arm-none-eabi-gcc-cs\n  \
                     Arch:            sudo pacman -S arm-none-eabi-gcc\n  \
                     macOS:           brew install --cask gcc-arm-embedded"
                }
                _ => "macOS:           brew install riscv-software-src/riscv/riscv-gnu-toolchain",
            }
        );
        return Err(SetupError::ByHand { reason: "this system has no apt", commands });
    }
    let names = [format!("gcc-{prefix}"), format!("binutils-{prefix}")];
    let bundle = bundle(site, &names, &["/cc1plus", "/plugin/"])?;
    Ok(Step::unpacking(site, ORIGIN, bundle, layout::gcc(board), |staged, destination| {
        use_own_libraries(site, staged, "usr", destination)
    }))
}

/// [`LLVM_TOOLS`].
pub fn llvm_tools(site: &Site) -> Result<Step<'_>, SetupError> {
    if !Apt::is_here() {
        let commands = "  Fedora:  sudo dnf install llvm\n  Arch:    sudo pacman -S llvm\n  \
                        macOS:   brew install llvm, and put $(brew --prefix llvm)/bin last on PATH";
        return Err(SetupError::ByHand {
            reason: "this system has no apt",
            commands: commands.into(),
        });
    }
    let is_release = |name: &String| name.trim_start_matches("llvm-").parse::<u32>().is_ok();
    let release = site.system()?.dependencies("llvm")?.into_iter().find(is_release);
    let release = release.ok_or(SetupError::Changed { what: "release in llvm".into() })?;
    let bundle = bundle(site, std::slice::from_ref(&release), &["./usr/bin/"])?;
    Ok(Step::unpacking(site, ORIGIN, bundle, layout::llvm_tools(), move |staged, destination| {
        let programs = format!("usr/lib/{release}/bin");
        use_own_libraries(site, staged, &programs, destination)?;
        fs::create_dir(staged.join("bin")).at(staged)?;
        LLVM_TOOLS.iter().try_for_each(|tool| {
            symlink(format!("../{programs}/{tool}"), staged.join("bin").join(tool)).at(staged)
        })
    }))
}

fn bundle(site: &Site, names: &[String], unneeded: &'static [&str]) -> Result<Bundle, SetupError> {
    let apt = site.system()?;
    Bundle::new(&apt, apt.resolve(names)?, unneeded)
}

/// Libraries are among the packages only where the system lacks them.
fn use_own_libraries(
    site: &Site,
    staged: &Path,
    folder: &str,
    to: &Path,
) -> Result<(), SetupError> {
    if relink::library_folders(staged).is_empty() {
        return Ok(());
    }
    relink::programs(&site.patchelf()?, staged, folder, to)
}
