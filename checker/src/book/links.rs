//! Links of the built pages: each must lead somewhere, and reading must need no network.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::{Page, Problem, read};

static LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"<(\w+)\b[^<>]*\s(?:href|src)="([^"]*)""#).unwrap());
static ID: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"<[^<>]*\sid="([^"]*)""#).unwrap());

pub fn problems(pages: &[Page], site: &Path) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut ids: HashMap<String, HashSet<String>> = HashMap::new();
    for page in pages {
        let name = page.name.replace(".md", ".html");
        // A page that SUMMARY.md leaves out is not built, and is reported for that.
        let Ok(html) = read(&site.join(&name)) else { continue };
        let main = html.split_once("<main>").and_then(|(_, rest)| rest.split_once("</main>"));
        for found in LINK.captures_iter(main.unwrap_or_default().0) {
            let (_, [element, link]) = found.extract();
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { &name } else { file };
            let fault = if link.contains(':') || link.starts_with("//") {
                let loaded = element != "a" && !link.starts_with("data:");
                loaded.then_some("is loaded from the network, and the book must work offline")
            } else if file.starts_with("..") || !site.join(file).is_file() {
                Some("leads to no page of the book")
            } else {
                let known = ids.entry(file.into()).or_insert_with(|| ids_in(&site.join(file)));
                let found = fragment.is_empty() || known.contains(fragment);
                (!found).then_some("names a heading that the page does not have")
            };
            if let Some(fault) = fault {
                let typed = link.replace(".html", ".md");
                problems.push(page.problem(page.text.find(&typed), format!("{typed} {fault}")));
            }
        }
    }
    problems
}

fn ids_in(page: &Path) -> HashSet<String> {
    ID.captures_iter(&read(page).unwrap_or_default()).map(|found| found[1].into()).collect()
}
