//! What lies where in the data folder: `install` writes these places and `find` reads them.

use std::path::{Path, PathBuf};

use super::{Family, data_folder};
use crate::board::Board;

/// The toolchain's own folder inside Debian's Swift package.
pub const SWIFT_HOME: &str = "usr/libexec/swift";

/// Debian's Swift with the libraries that it needs.
pub fn swift() -> PathBuf {
    data_folder().join("swift")
}

/// Whether a path without symbolic links lies in [`swift`].
pub fn is_installed_swift(path: &Path) -> bool {
    swift().canonicalize().is_ok_and(|installed| path.starts_with(installed))
}

/// The headers, libraries and wrappers with which [`swift`] builds for the desktop.
pub fn swift_desktop() -> PathBuf {
    data_folder().join("swift-desktop")
}

/// GCC and binutils for one board.
pub fn gcc(board: &Board) -> PathBuf {
    data_folder().join(format!("gcc-{}", board.gnu_prefix))
}

/// `llvm-size`, `llvm-nm` and their relatives.
pub fn llvm_tools() -> PathBuf {
    data_folder().join("llvm-tools")
}

/// A rustc for the boards, where the user's own can be given no `core` for them.
pub fn rustc() -> PathBuf {
    data_folder().join("rustc")
}

/// A sysroot with `core` for the boards, which only the rustc with this `-vV` output can read.
pub fn rust_sysroot(identity: &str) -> PathBuf {
    data_folder().join(format!("rust-{}", &blake3::hash(identity.as_bytes()).to_hex()[..12]))
}

/// The folder where an installed family's programs are.
pub fn installed_bin(family: Family, board: &Board) -> PathBuf {
    match family {
        Family::Swift | Family::Llvm => swift().join(SWIFT_HOME).join("bin"),
        Family::Gcc => gcc(board).join("usr/bin"),
        Family::Rust => rustc().join("bin"),
    }
}
