//! The catalogue as the book's appendix of errors by symptom.

use super::catalogue::{Entry, TOPICS, When};
use crate::text::list;

/// Markdown with a second-level heading for each topic and a third-level one for each entry.
pub fn catalogue_markdown() -> String {
    let mut blocks = Vec::new();
    for topic in TOPICS {
        blocks.push(format!("## {}", topic.heading));
        blocks.extend(topic.entries().iter().flat_map(paragraphs));
    }
    blocks.join("\n\n") + "\n"
}

fn paragraphs(entry: &Entry) -> Vec<String> {
    let mut paragraphs = vec![format!("### {}", entry.advice.title)];
    paragraphs.extend(entry.when.first().and_then(symptom));
    paragraphs.push(entry.advice.cause.clone());
    paragraphs.push(format!("**Fix:** {}", entry.advice.fix));
    paragraphs
        .extend(entry.example.iter().map(|code| format!("```text\n{}\n```", code.trim_end())));
    paragraphs.extend(entry.only_with.iter().map(|what| format!("Seen only with {what}.")));
    paragraphs
}

/// What the reader would search for, from an entry's first and most telling way to recognise it.
fn symptom(when: &When) -> Option<String> {
    let symptoms = [("Names", &when.names), ("You see", &when.says), ("You see", &when.shows)];
    let (label, patterns) = symptoms.iter().find(|(_, patterns)| !patterns.is_empty())?;
    let visible = patterns.iter().filter(|pattern| pattern.is_ascii());
    Some(format!("**{label}:** {}", list(visible.map(|pattern| code(pattern)))))
}

fn code(pattern: &str) -> String {
    let text = pattern.trim().replace('*', "…");
    if text.contains('`') { format!("`` {text} ``") } else { format!("`{text}`") }
}
