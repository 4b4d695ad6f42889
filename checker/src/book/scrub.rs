//! Taking the machine and the moment out of a command's output.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::example::Step;
use crate::text::count;

/// How build tools say how long they took: `(0.53s)`, `in 1.20s`.
static TIMING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r" \(\d+\.\d+s\)| in \d+\.\d+s\b").unwrap());
static MACHINE_PATH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)(?:^|[\s'"`=(:,])(/(?:tmp|root|home|opt|var|Users|private)/[^\s'"`]*)"#)
        .unwrap()
});

/// Folders of this machine, and what to show for each.
pub struct Scrubber(Vec<(String, String)>);

impl Scrubber {
    /// `home` stands in for the reader's home folder, and `tools` are the compilers' `bin` folders.
    pub fn new(home: &Path, tools: &[PathBuf]) -> Self {
        let mut folders = vec![(home.display().to_string(), "~".to_string())];
        for prefix in tools.iter().filter_map(|bin| bin.parent()) {
            for prefix in [prefix.into(), prefix.canonicalize().unwrap_or(prefix.into())] {
                // Every machine has `/usr`.
                if prefix.components().count() > 2 {
                    folders.push((prefix.display().to_string(), "$TOOLCHAIN".into()));
                }
            }
        }
        folders.sort_by_key(|(folder, _)| std::cmp::Reverse(folder.len()));
        // The system's cross compiler must read the same as one that `bytelab setup` unpacked.
        for gcc in ["/usr/lib/gcc/", "$TOOLCHAIN/bin/../lib/gcc/"] {
            folders.push((gcc.into(), "$TOOLCHAIN/lib/gcc/".into()));
        }
        Self(folders)
    }

    /// The output as the book shows it.
    pub fn output(&self, output: &str, step: &Step) -> Result<String, String> {
        let mut text = TIMING.replace_all(&self.paths(output), "").into_owned();
        for (pattern, replacement) in &step.replace {
            let pattern = Regex::new(&format!("(?m){pattern}")).map_err(|it| it.to_string())?;
            text = pattern.replace_all(&text, replacement).into_owned();
        }
        let mut lines: Vec<String> = text.trim_end().lines().map(as_on_screen).collect();
        let blank = lines.iter().take_while(|line| line.is_empty()).count();
        lines.drain(..blank);
        if let Some(most) = step.lines.filter(|most| lines.len() > *most) {
            let cut = lines.drain(most..).count();
            lines.push(format!("[... {}]", count(cut, "more line")));
        }
        portable(lines.join("\n"))
    }

    pub fn paths(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (folder, shown)| text.replace(folder, shown))
    }
}

/// `text`, unless a path of this machine is left in it.
pub fn portable(text: String) -> Result<String, String> {
    match MACHINE_PATH.captures(&text) {
        Some(found) => Err(format!(
            "it shows {}, a path of this machine; filter it out, or use `replace`",
            &found[1]
        )),
        None => Ok(text),
    }
}

/// A line without colours, and without what a carriage return wrote over.
fn as_on_screen(line: &str) -> String {
    let last = line.trim_end().rsplit('\r').next().unwrap_or_default();
    anstream::adapter::strip_str(last).to_string().trim_end().into()
}
