//! Finds what an author typed where the book should have measured it.

use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::include::DIRECTIVE;
use super::{Page, Problem};

const FACT: &str = r#"<span class="fact">"#;

static BYTE_COUNT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b\d+(?:[,.]\d+)*[\s-]?(?:(?:kilo|mega)?bytes?|[KkM]i?B|K)\b").unwrap()
});

pub fn problems(page: &Page) -> Vec<Problem> {
    let mut problems = Vec::new();
    // The page with all but its unmarked prose blanked, so that offsets stay true.
    let mut prose = vec![b' '; page.text.len()];
    let mut facts = Vec::new();
    let mut block: Option<(usize, String)> = None;
    let mut in_code = false;
    for (event, range) in Parser::new_ext(&page.text, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                in_code = true;
                let marked = matches!(&kind, CodeBlockKind::Fenced(info)
                    if info.split(',').any(|word| word.trim() == "typed"));
                block = (!marked).then(|| (range.start, String::new()));
            }
            Event::Text(text) if in_code => {
                block.iter_mut().for_each(|(_, code)| code.push_str(&text));
            }
            Event::End(TagEnd::CodeBlock) => {
                in_code = false;
                let typed =
                    |(_, code): &(_, String)| !DIRECTIVE.replace_all(code, "").trim().is_empty();
                if let Some((offset, _)) = block.take().filter(typed) {
                    let message = "this block is typed; include a recorded step or a listing, \
                        or mark what cannot be run as ```LANGUAGE,typed";
                    problems.push(page.problem(Some(offset), message.into()));
                }
            }
            Event::InlineHtml(tag) if tag.starts_with("<span") => facts.push(&*tag == FACT),
            Event::InlineHtml(tag) if &*tag == "</span>" => drop(facts.pop()),
            Event::Text(_) if !facts.contains(&true) => {
                prose[range.clone()].copy_from_slice(page.text[range].as_bytes());
            }
            Event::End(TagEnd::Paragraph) => facts.clear(),
            _ => {}
        }
    }
    for found in BYTE_COUNT.find_iter(&String::from_utf8_lossy(&prose)) {
        let count = found.as_str();
        let message = format!(
            "`{count}` is typed; include a figure, or mark a fact of the hardware or of the \
             source as {FACT}{count}</span>"
        );
        problems.push(page.problem(Some(found.start()), message));
    }
    problems
}
