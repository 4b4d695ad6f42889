//! Debian unstable's Swift, with the newer C library that it needs.

use std::os::unix::fs::symlink;
use std::path::Path;

use super::apt::{Apt, Package};
use super::bundle::Bundle;
use super::error::{At, SetupError};
use super::shell::write_script;
use super::{Site, Step, relink};
use crate::text::quoted;
use crate::toolchain::layout::{self, SWIFT_HOME};

const ORIGIN: &str = "Debian unstable";
const PACKAGES: [&str; 2] = ["swiftlang", "libswiftlang"];
/// The debugger, the editor support and the libraries for other kinds of target: half of the
/// package.
const UNNEEDED: &[&str] = &[
    "lldb",
    "repl_swift",
    "clangd",
    "sourcekit",
    "SourceKit",
    "docc",
    "swift-format",
    "llvm-cov",
    "llvm-profdata",
    "libclang.so",
    "libLTO.so",
    "FrameworkABIBaseline",
    "wasmkit",
    "/wasm32-",
    "/wasm64-",
    "/avr-",
    "-apple-",
    "/gconv/",
];

/// The compilers.
pub fn compilers(site: &Site) -> Result<Step<'_>, SetupError> {
    let apt = site.unstable()?.ok_or_else(by_hand)?;
    let mut packages = apt.exactly(&PACKAGES.map(String::from))?;
    packages.extend(with_runtime(&apt, Vec::new())?);
    let bundle = Bundle::new(&apt, packages, UNNEEDED)?;
    Ok(Step::unpacking(site, ORIGIN, bundle, layout::swift(), |staged, destination| {
        let patchelf = site.patchelf()?;
        relink::programs(&patchelf, staged, SWIFT_HOME, destination)?;
        relink::libraries(&patchelf, &staged.join(SWIFT_HOME).join("lib/swift/linux"))
    }))
}

/// A sysroot for desktop programs, and wrappers that make the compilers use it.
pub fn desktop(site: &Site) -> Result<Step<'_>, SetupError> {
    let apt = site.unstable()?.ok_or_else(by_hand)?;
    let compilers = apt.dependencies("g++")?;
    let release = compilers.iter().find_map(|name| name.strip_prefix("g++-")?.parse::<u32>().ok());
    let release = release.ok_or(SetupError::Changed { what: "GCC release in g++".into() })?;
    let packages =
        with_runtime(&apt, vec!["libc6-dev".into(), format!("libstdc++-{release}-dev")])?;
    let bundle = Bundle::new(&apt, packages, &["/gconv/", "san.", "san_"])?;
    Ok(Step::unpacking(site, ORIGIN, bundle, layout::swift_desktop(), write_wrappers))
}

fn write_wrappers(staged: &Path, sysroot: &Path) -> Result<(), SetupError> {
    // The C library's linker scripts name files under /lib and /lib64.
    for folder in ["lib", "lib64"] {
        symlink(Path::new("usr").join(folder), staged.join(folder)).at(staged)?;
    }
    // swiftc looks for its own runtime inside the SDK.
    let toolchain = layout::swift().join(SWIFT_HOME);
    for runtime in ["lib/swift", "lib/swift_static"] {
        symlink(toolchain.join(runtime), staged.join("usr").join(runtime)).at(staged)?;
    }
    let loader = relink::private_loader(staged, Path::new("/bin/sh"));
    let loader =
        sysroot.join(loader.ok_or(SetupError::Changed { what: "loader in libc6".into() })?);
    let values = [
        ("TOOLS", quoted(toolchain.join("bin"))),
        ("SYSROOT", quoted(sysroot)),
        ("LOADER", quoted(&loader)),
    ];
    write_script(&staged.join("bin/swiftc"), include_str!("wrappers/swiftc.sh"), &values)?;
    write_script(&staged.join("bin/swift"), include_str!("wrappers/swift.sh"), &values)
}

/// `names` and the libraries that Swift loads, with all that those need. Their names carry version
/// numbers that move, so they are read from the packages. Python is only for the debugger.
fn with_runtime(apt: &Apt, mut names: Vec<String>) -> Result<Vec<Package>, SetupError> {
    for package in PACKAGES {
        names.extend(apt.dependencies(package)?.into_iter().filter(|name| {
            name.contains("lib") && !name.starts_with("libpython") && !name.contains("swiftlang")
        }));
    }
    apt.resolve(&names)
}

fn by_hand() -> SetupError {
    let swiftly = if which::which("swiftly").is_ok() {
        ""
    } else if cfg!(target_os = "macos") {
        "  brew install swiftly\n  swiftly init --skip-install\n"
    } else {
        "  curl -fL \"https://download.swift.org/swiftly/linux/swiftly-$(uname -m).tar.gz\" \
         | tar xz\n  \
         ./swiftly init --skip-install\n  \
         . \"${SWIFTLY_HOME_DIR:-$HOME/.local/share/swiftly}/env.sh\"\n"
    };
    SetupError::ByHand {
        reason: "this system has no Debian mirror to take Swift from",
        commands: format!("{swiftly}  swiftly install --use latest"),
    }
}
