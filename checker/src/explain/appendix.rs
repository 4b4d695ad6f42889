//! The catalogue as the book's appendix of errors by symptom.

use super::catalogue::{Entry, TOPICS};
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
    let when = &entry.when;
    let symptoms = [("Names", &when.names), ("You see", &when.says), ("You see", &when.shows)];
    if let Some((label, patterns)) = symptoms.iter().find(|(_, patterns)| !patterns.is_empty()) {
        paragraphs.push(format!("**{label}:** {}", list(patterns.iter().map(|it| code(it)))));
    }
    paragraphs.push(entry.advice.cause.clone());
    paragraphs.push(format!("**Fix:** {}", entry.advice.fix));
    paragraphs
        .extend(entry.example.iter().map(|code| format!("```text\n{}\n```", code.trim_end())));
    paragraphs.extend(entry.only_with.iter().map(|what| format!("Seen only with {what}.")));
    paragraphs
}

fn code(pattern: &str) -> String {
    let text = pattern.trim().replace('*', "…");
    if text.contains('`') { format!("`` {text} ``") } else { format!("`{text}`") }
}
