//! `{{#include}}` directives. mdBook carries on past a broken one, so they are checked here.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::{Page, Problem, read};
use crate::text::{closest, did_you_mean, list};

/// Folders of an exercise that hold its answers.
const ANSWERS: [&str; 3] = ["solution", "also-right", "wrong"];

/// A directive, as mdBook finds them.
pub static DIRECTIVE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\\?)\{\{\s*#(\w+)\s+([^}]+)\}\}").unwrap());
static ANCHOR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"ANCHOR:\s*([\w-]+)").unwrap());

pub struct Include<'a> {
    /// Where it starts in the page.
    pub offset: usize,
    kind: &'a str,
    /// The file, relative to the checkout; none if it is outside.
    pub path: Option<String>,
    anchor: Option<&'a str>,
}

/// The directives of a page in `book/src`.
pub fn find(text: &str) -> impl Iterator<Item = Include<'_>> {
    DIRECTIVE.captures_iter(text).filter_map(|found| {
        let (_, [escape, kind, target]) = found.extract();
        let mut target = target.trim().splitn(2, ':');
        let (path, anchor) = (resolve(target.next()?), target.next());
        escape.is_empty().then_some(Include { offset: found.get(0)?.start(), kind, path, anchor })
    })
}

pub fn problems(page: &Page, root: &Path) -> Vec<Problem> {
    let problem = |it: Include| Some(page.problem(Some(it.offset), it.check(root).err()?));
    find(&page.text).filter_map(problem).collect()
}

impl Include<'_> {
    fn check(&self, root: &Path) -> Result<(), String> {
        if self.kind != "include" {
            return Err(format!("#{} is not used in this book; use #include", self.kind));
        }
        let path = self.path.as_ref().ok_or("this includes a file outside the checkout")?;
        let hidden = |part| ANSWERS.contains(&part) || part == "exercise.yaml";
        if path.starts_with("exercises/") && path.split('/').any(hidden) {
            return Err(format!("{path} gives an exercise away; include only from its starter"));
        }
        let text = read(&root.join(path)).map_err(|_| format!("there is no file {path}"))?;
        let anchors: Vec<&str> =
            ANCHOR.captures_iter(&text).map(|found| found.extract::<1>().1[0]).collect();
        match self.anchor {
            None if path.ends_with(".svg")
                && text.trim().lines().any(|it| it.trim().is_empty()) =>
            {
                Err(format!("{path} has a blank line, where Markdown would end the picture"))
            }
            None if !anchors.is_empty() => {
                Err(format!("name one of the anchors of {path}: {}", list(anchors)))
            }
            None => Ok(()),
            Some(lines) if lines.chars().all(|it| it.is_ascii_digit() || it == ':') => {
                Err("line numbers go stale; include by anchor, or use a listing".into())
            }
            Some(anchor) if anchors.contains(&anchor) => Ok(()),
            Some(anchor) => Err(format!(
                "{path} has no anchor `{anchor}`.{}",
                did_you_mean(closest(anchor, anchors))
            )),
        }
    }
}

fn resolve(path: &str) -> Option<String> {
    let mut parts = vec!["book", "src"];
    for part in path.split('/') {
        match part {
            "" => return None,
            "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
