//! Asking a candidate about itself, and making it prove that it works.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Kit;
use crate::board::Board;
use crate::toolchain::{Answer, Invocation, Limits, Program, ToolError, answer_within, trusted};

/// A first start from a slow disk can take this long.
const PATIENCE_SECONDS: u32 = 60;

/// Needs the compiler's own headers, and on both boards a helper from libgcc.
pub const C_SOURCE: &str =
    "#include <stdint.h>\nuint64_t probe(uint64_t a, uint64_t b) { return a / b; }\n";

/// Describes and tries the toolchain behind a program. The flag says that the user chose its
/// folder, so that programs there are run as they are instead of being seen through.
pub type Examine = fn(&Path, bool, &Board) -> Result<Kit, Rejection>;

/// Why a candidate will not do.
#[derive(Debug, thiserror::Error)]
pub enum Rejection {
    #[error("it is version {version}, which is too old")]
    TooOld { version: String },
    #[error("{} is missing", path.display())]
    Lacks { path: PathBuf },
    #[error("it has no {library} for {target}")]
    NoTarget { library: &'static str, target: String },
    #[error("`{command}` {outcome}{said}")]
    Failed { command: String, outcome: String, said: String },
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Tool(#[from] ToolError),
}

impl Rejection {
    /// Whether the candidate itself is the cause, and the state of the machine cannot be.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::TooOld { .. } | Self::Lacks { .. } | Self::NoTarget { .. })
    }

    fn failed(command: String, outcome: impl ToString, stderr: &[u8]) -> Self {
        let stderr = String::from_utf8_lossy(stderr);
        let said = stderr.lines().take(4).map(|line| format!("\n  {line:.300}")).collect();
        Self::Failed { command, outcome: outcome.to_string(), said }
    }
}

/// What a program prints when asked about itself. It runs unconfined, since a proxy needs its
/// settings, and in `/`, so that no `rust-toolchain.toml` or `.swift-version` in a submission
/// can choose a program.
pub fn ask(program: &Path, args: &[impl AsRef<OsStr>]) -> Result<String, Rejection> {
    Ok(ask_both(program, args)?.stdout)
}

/// Like [`ask`], with stderr as well.
pub fn ask_both(program: &Path, args: &[impl AsRef<OsStr>]) -> Result<Answer, Rejection> {
    let mut command = trusted(program);
    command.args(args).current_dir("/").env("LC_ALL", "C").env_remove("TMPDIR");
    let (outcome, said) =
        match answer_within(&mut command, Duration::from_secs(PATIENCE_SECONDS.into())) {
            Ok(Answer { status, stdout, stderr })
                if status.success() && stdout.is_empty() && stderr.is_empty() =>
            {
                ("printed nothing".to_owned(), stderr)
            }
            Ok(answer) if answer.status.success() => return Ok(answer),
            Ok(answer) => (format!("ended with {}", answer.status), answer.stderr),
            Err(error) => (format!("gave no answer: {error}"), String::new()),
        };
    let words = [program.file_name().unwrap_or_default()].into_iter();
    let words: Vec<_> = words.chain(args.iter().map(AsRef::as_ref)).collect();
    let command = words.join(OsStr::new(" ")).to_string_lossy().into_owned();
    Err(Rejection::failed(command, outcome, said.as_bytes()))
}

/// The first dotted number outside brackets on a banner's first line.
pub fn version_in(banner: &str) -> String {
    let mut depth = 0;
    let words = banner.lines().next().unwrap_or_default().split_whitespace();
    words
        .filter(|word| {
            let outside = depth == 0;
            depth += word.matches('(').count() as isize - word.matches(')').count() as isize;
            outside
        })
        .filter_map(|word| word.split(|c: char| !c.is_ascii_digit() && c != '.').next())
        .find(|number| number.contains('.'))
        .unwrap_or("unknown")
        .to_owned()
}

/// A scratch folder in which programs run confined, just as they will on real work.
pub struct Trial {
    folder: tempfile::TempDir,
}

impl Trial {
    pub fn with_file(name: &str, source: &str) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join(name), source)?;
        Ok(Self { folder })
    }

    /// Runs a program that must succeed, with `flags` and then the words of `rest`.
    pub fn run(
        &self,
        program: &Program,
        flags: &[String],
        rest: &str,
        libraries: &[PathBuf],
    ) -> Result<(), Rejection> {
        let mut args = flags.to_vec();
        args.extend(rest.split_whitespace().map(String::from));
        args.extend(libraries.iter().map(|path| path.to_string_lossy().into_owned()));
        let finished = Invocation {
            also_reads: libraries,
            limits: Limits::with_seconds(PATIENCE_SECONDS),
            ..Invocation::new(program, &args, self.folder.path())
        }
        .run()?;
        if finished.succeeded() {
            return Ok(());
        }
        let command = format!("{} {}", program.name, args.join(" "));
        let limit = finished.cramped_by.map(|limit| format!(", under a limit of {limit}"));
        let outcome = format!("{}{}", finished.ending, limit.unwrap_or_default());
        Err(Rejection::failed(command, outcome, &finished.stderr))
    }
}

#[cfg(test)]
mod tests {
    use super::version_in;

    #[test]
    fn versions_are_read_from_each_tools_banner() {
        for (banner, version) in [
            ("Swift version 6.2.3 (swift-6.2.3-RELEASE)", "6.2.3"),
            ("Apple Swift version 6.3-dev (LLVM 1.2, Swift 3.4)", "6.3"),
            ("Debian clang version 19.1.7 (3~deb12u1)\nTarget: x", "19.1.7"),
            ("LLD 17.0.0 (compatible with GNU linkers)", "17.0.0"),
            ("GNU ld (2.40-2+18+b1) 2.40", "2.40"),
            (
                "GNU ld (Arm GNU Toolchain 13.2.rel1 (Build arm-13.7)) 2.41.0.20231009",
                "2.41.0.20231009",
            ),
            ("rustc 1.95.0-nightly (59807616e 2026-04-14)", "1.95.0"),
            ("", "unknown"),
        ] {
            assert_eq!(version_in(banner), version);
        }
    }
}
