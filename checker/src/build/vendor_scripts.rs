//! What a link needs so that a script in a vendor's manner works as it does in the vendor's kit.

use std::sync::LazyLock;

use regex::Regex;

use super::Step;
use crate::course::recipe::Linker;
use crate::files::{Blob, Files, stem_and_extension};

/// Files of a C library, which scripts name in `GROUP`, `INPUT` and `/DISCARD/`. The board support
/// does their work and the real libgcc is on the command line, so empty archives will do.
const LIBRARY_FILES: [&str; 18] = [
    "libc.a",
    "libc_nano.a",
    "libg.a",
    "libg_nano.a",
    "libgcc.a",
    "libgloss.a",
    "libm.a",
    "libnosys.a",
    "librdimon.a",
    "libsemihost.a",
    "libstdc++.a",
    "libstdc++_nano.a",
    "libsupc++.a",
    "crt0.o",
    "crti.o",
    "crtn.o",
    "crtbegin.o",
    "crtend.o",
];
const EMPTY_ARCHIVE: &str = "!<arch>\n";
const GLOBAL_POINTER: &str = "__global_pointer$";
static RELRO_SECTION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(^|[\s{}])\.(got|\w+_array|data\.rel\.ro|[cd]tors|tdata|tbss)\b[^*;{}]*:";
    Regex::new(pattern).expect("the pattern is constant")
});

/// Further inputs and flags for a link with these scripts. A plain script gets none.
pub fn allowances(scripts: &Files, compiles: &[Step], linker: Linker) -> (Files, Vec<String>) {
    let is_named = |file: &&&str| {
        let library = stem_and_extension(file).0.strip_prefix("lib");
        mention(scripts, file) || library.is_some_and(|name| mention(scripts, &format!("-l{name}")))
    };
    let stand_ins: Files = (LIBRARY_FILES.iter().filter(is_named))
        .map(|&file| (file.to_owned(), Blob::new(EMPTY_ARCHIVE)))
        .collect();

    let mut flags = Vec::new();
    if !stand_ins.is_empty() {
        flags.push("-L.".to_owned());
    }
    // Given that symbol, GNU ld reaches variables through gp, whether or not start-up sets it.
    let sets_gp = || compiles.iter().any(loads_global_pointer);
    if linker == Linker::Gnu && mention(scripts, GLOBAL_POINTER) && !sets_gp() {
        flags.push("--no-relax".to_owned());
    }
    // lld wants the sections that an operating system would protect after loading to lie together.
    let has_relro = |script: &Blob| RELRO_SECTION.is_match(&script.text());
    if linker == Linker::Lld && scripts.values().any(has_relro) {
        flags.push("-znorelro".to_owned());
    }
    (stand_ins, flags)
}

fn mention(files: &Files, word: &str) -> bool {
    files.values().any(|file| file.text().contains(word))
}

fn loads_global_pointer(step: &Step) -> bool {
    let loads = |line: &str| {
        let code = line.split("//").next().unwrap_or_default();
        code.contains(GLOBAL_POINTER) && code.contains("gp")
    };
    step.inputs.values().any(|file| file.text().lines().any(loads))
}
