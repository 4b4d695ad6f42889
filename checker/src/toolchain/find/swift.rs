//! swiftc, swift-frontend and swift-demangle.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::kit::{Kit, Parts};
use super::probe::{Rejection, Trial, ask, version_in};
use crate::board::Board;
use crate::toolchain::folders::path_from_environment;
use crate::toolchain::{Library, Tool, data_folder, layout};

/// Earlier versions have no `String` in Embedded mode.
const OLDEST: [u32; 2] = [6, 2];
const SOURCE: &str = "public func probe(_ text: String) -> Int { text.utf8.count }\n";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TargetInfo {
    compiler_version: String,
    paths: TargetPaths,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TargetPaths {
    runtime_resource_path: PathBuf,
}

pub fn examine(swiftc: &Path, chosen: bool, board: &Board) -> Result<Kit, Rejection> {
    let mut kit = Kit::default();
    kit.watch(&swiftly_settings());
    let info = ask(swiftc, &["-print-target-info"])?;
    let info: TargetInfo = serde_json::from_str(&info).map_err(std::io::Error::other)?;
    let version = version_in(&info.compiler_version);
    let numbers: Vec<u32> = version.split('.').filter_map(|part| part.parse().ok()).collect();
    if numbers.as_slice() < OLDEST.as_slice() {
        return Err(Rejection::TooOld { version });
    }

    let resources = info.paths.runtime_resource_path.canonicalize()?;
    let root = resources.ancestors().nth(2).unwrap_or(&resources);
    let home = root.join("bin");
    let embedded = resources.join("embedded");
    let standard_library = embedded.join(format!("Swift.swiftmodule/{}.swiftmodule", board.triple));
    if !standard_library.exists() {
        let target = board.triple.clone();
        return Err(Rejection::NoTarget { library: "Embedded Swift library", target });
    }

    // The user's chosen folder need only hold the programs that it replaces.
    let mut place = |name: &str| {
        let stand_in = swiftc.with_file_name(name);
        kit.watch(&stand_in);
        if chosen && stand_in.exists() { stand_in } else { home.join(name) }
    };
    let [driver, frontend, demangler] =
        ["swiftc", "swift-frontend", "swift-demangle"].map(&mut place);
    let frontend_parts = Parts::default()
        .running(&home.join("swift-frontend"))?
        .using(standard_library)
        .using(resources.join("shims"))
        .using(resources.join("clang/include"))
        .reading(&resources);
    let driver_parts =
        frontend_parts.clone().running(&home.join("swiftc"))?.reading(root.join("share/swift"));
    let demangler_parts = Parts::default().running(&home.join("swift-demangle"))?;

    let driver = kit.add_program(Tool::Swiftc, &driver, &version, driver_parts, &[])?;
    kit.add_program(Tool::SwiftFrontend, &frontend, &version, frontend_parts, &[])?;
    kit.add_program(Tool::SwiftDemangle, &demangler, &version, demangler_parts, &[])?;
    let tables = embedded.join(&board.triple).join("libswiftUnicodeDataTables.a");
    // Few programs need these, so a toolchain without them still counts.
    kit.watch(&tables);
    if tables.exists() {
        kit.add_library(Library::SwiftUnicodeTables, &[tables])?;
    }

    let mut flags = vec!["-target".to_owned(), board.triple.clone()];
    flags.extend(board.cpu_flags.iter().flat_map(|flag| ["-Xcc".to_owned(), flag.clone()]));
    let rest = "-enable-experimental-feature Embedded -wmo -parse-as-library -Osize \
                -c probe.swift -o probe.o";
    Trial::with_file("probe.swift", SOURCE)?.run(&driver, &flags, rest, &[])?;

    if layout::is_installed_swift(root) {
        kit.bin_folders.push(layout::swift_desktop().join("bin"));
    }
    kit.bin_folders.push(home.clone());
    kit.home = Some(home);
    Ok(kit)
}

/// `swiftly use` changes this file, and not the proxy on `PATH`.
fn swiftly_settings() -> PathBuf {
    let default = || match etcetera::home_dir() {
        Ok(home) if cfg!(target_os = "macos") => home.join(".swiftly"),
        _ => data_folder().with_file_name("swiftly"),
    };
    path_from_environment("SWIFTLY_HOME_DIR").unwrap_or_else(default).join("config.json")
}
