//! The Markdown that chapters include. `book/theme` gives it its looks and its tabs.

use crate::board::Board;

/// Something rendered for one board, or for an example that has none.
pub type Variant<'a> = (Option<&'a Board>, String);

/// A part of a file that `{{#include FILE:name}}` picks out.
pub fn anchored(name: &str, body: &str) -> String {
    format!("\n<!-- ANCHOR: {name} -->\n{body}\n<!-- ANCHOR_END: {name} -->\n")
}

/// A code block, with a fence longer than any inside it.
pub fn fenced(info: &str, text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{info}\n{text}\n{fence}")
}

/// Commands, each followed by what it printed. They are separate blocks so that the copy button
/// takes only the command.
pub fn terminal(commands: &[(&str, String)], language: &str) -> String {
    let mut blocks = Vec::new();
    for (command, output) in commands {
        blocks.push(fenced("sh,command", command));
        if !output.is_empty() {
            blocks.push(fenced(&format!("{language},output"), output));
        }
    }
    format!("<div class=\"terminal\">\n\n{}\n\n</div>", blocks.join("\n\n"))
}

/// A picture, drawn inline so that it takes the theme's colours.
pub fn picture(svg: &str) -> String {
    // A blank line would end the HTML block.
    let lines: Vec<&str> = svg.lines().filter(|line| !line.trim().is_empty()).collect();
    format!("<figure class=\"memory-map\">\n{}\n</figure>", lines.join("\n"))
}

/// One block if all of the course's `boards` have the same, or else a tab for each that has one.
pub fn tabs(variants: &[Variant], boards: usize) -> String {
    let for_all = variants.len() == boards || variants.iter().all(|(board, _)| board.is_none());
    match common(variants) {
        Some(body) if for_all => body.into(),
        _ => by_board(variants, "\n", |id, body| {
            format!("<div data-board=\"{id}\">\n\n{body}\n\n</div>")
        }),
    }
}

/// A few words inside a sentence, which follow the chosen board.
pub fn inline(variants: &[Variant]) -> String {
    match common(variants) {
        Some(words) => words.into(),
        None => {
            by_board(variants, "", |id, words| format!("<span data-board=\"{id}\">{words}</span>"))
        }
    }
}

fn common<'a>(variants: &'a [Variant]) -> Option<&'a str> {
    let (_, first) = variants.first()?;
    variants.iter().all(|(_, body)| body == first).then_some(first)
}

fn by_board(variants: &[Variant], between: &str, wrap: impl Fn(&str, &str) -> String) -> String {
    let wrapped = variants.iter().filter_map(|(board, body)| Some(wrap(&(*board)?.id, body)));
    wrapped.collect::<Vec<_>>().join(between)
}
