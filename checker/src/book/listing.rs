//! Excerpts found by their text, from files that should carry no `ANCHOR` comments.

use regex::Regex;
use serde::Deserialize;

use super::example::ByBoard;
use crate::files::stem_and_extension;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub(super) file: ByBoard,
    /// A regular expression for the first line; without it, the top of the file.
    pub from: Option<String>,
    /// One for the last line; without it, the line that closes the first brace after `from`.
    pub to: Option<String>,
    pub language: Option<String>,
}

/// The lines of `text` from one that matches `from` to one that matches `to`.
pub fn excerpt(text: &str, from: Option<&str>, to: Option<&str>) -> Result<String, String> {
    let lines: Vec<&str> = text.lines().collect();
    let find = |pattern: &str, skip: usize| {
        let regex = Regex::new(pattern).map_err(|error| error.to_string())?;
        let found = (skip..lines.len()).find(|index| regex.is_match(lines[*index]));
        found.ok_or_else(|| format!("no line matches `{pattern}`"))
    };
    let first = from.map_or(Ok(0), |from| find(from, 0))?;
    let end = match (from, to) {
        (_, Some(to)) => find(to, first)? + 1,
        (Some(_), None) => {
            first + block_length(&lines[first..]).ok_or("no block closes; add `to`")?
        }
        (None, None) => lines.len(),
    };
    Ok(textwrap::dedent(&lines[first..end].join("\n")).trim_end().into())
}

fn block_length(lines: &[&str]) -> Option<usize> {
    let (mut opened, mut closed) = (0, 0);
    let last = lines.iter().position(|line| {
        opened += line.matches('{').count();
        closed += line.matches('}').count();
        opened > 0 && closed >= opened
    });
    last.map(|index| index + 1)
}

/// What to highlight a file as.
pub fn language(file: &str) -> &str {
    match stem_and_extension(file).1 {
        "c" | "h" | "i" => "c",
        "s" | "S" => "asm",
        "ld" | "x" => "ld",
        "rs" => "rust",
        same @ ("swift" | "yaml" | "json" | "toml" | "cmake" | "sh") => same,
        _ if file.ends_with("CMakeLists.txt") => "cmake",
        _ => "text",
    }
}
