//! The toolchains, and where each is looked for.

use std::path::PathBuf;

use crate::toolchain::folders::path_from_environment;

/// Tools that are found, and go missing, together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    Swift,
    /// clang and ld.lld, which come with Swift.
    Llvm,
    Gcc,
    Rust,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Swift, Self::Llvm, Self::Gcc, Self::Rust];

    /// Its name in a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::Swift => "Swift 6.2 or later",
            Self::Llvm => "clang and ld.lld",
            Self::Gcc => "GCC and GNU ld",
            Self::Rust => "Rust compiler",
        }
    }

    /// The word after `bytelab setup` that installs it.
    pub fn setup_name(self) -> &'static str {
        match self {
            Self::Swift | Self::Llvm => "swift",
            Self::Gcc => "gcc",
            Self::Rust => "rust",
        }
    }

    /// The environment variable that names the only folder to look in.
    pub fn variable(self) -> &'static str {
        match self {
            Self::Swift => "BYTELAB_SWIFT",
            Self::Llvm => "BYTELAB_LLVM",
            Self::Gcc => "BYTELAB_GCC",
            Self::Rust => "BYTELAB_RUST",
        }
    }

    /// The folder that the user chose, if any.
    pub fn chosen_folder(self) -> Option<PathBuf> {
        path_from_environment(self.variable())
    }

    /// What to do when it is missing.
    pub fn remedy(self) -> String {
        let setup = format!("`bytelab setup {}`", self.setup_name());
        match self.chosen_folder() {
            Some(_) => format!("Correct {}, or unset it and run {setup}.", self.variable()),
            None => format!("Run {setup} to install it."),
        }
    }
}
