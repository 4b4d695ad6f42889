//! Swift names as `swift-demangle` prints them, in full or simplified.

use std::ops::Range;

use super::brackets::Outline;
use super::{Name, map_qualified};

/// Names that begin so describe a type or a signature, which has no path or parameters.
const DESCRIPTIONS: [&str; 7] = [
    "outlined ",
    "type metadata ",
    "full type metadata ",
    "reabstraction thunk ",
    "thunk for ",
    "protocol witness table ",
    "one-time initialization ",
];

/// Takes a name apart.
pub fn parse(text: &str) -> Name {
    // LLVM numbers its copies of a function, which are still that function.
    let numbered =
        text.ends_with('"').then(|| text.rsplit_once(" with unmangled suffix ")).flatten();
    let text = numbered.map_or(text, |(text, _)| text);
    let outline = Outline::new(text);
    let mut name = Name::default();
    let start = peel_wrappers(&outline, &mut name);
    let entity = &text[start..];
    if name.specialised {
        // With the whole signature, since overloads are different generics.
        name.family = Some(entity.to_owned());
    }
    if DESCRIPTIONS.iter().any(|start| entity.starts_with(start)) {
        name.path = without_modules(entity);
        let mut modules = entity.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
        name.module = modules.find_map(|word| word.split_once('.')).map_or("", |w| w.0).into();
        return name;
    }
    let mut scopes = outline.split(start..text.len(), " in ");
    let conformance = scopes.iter().position(|s| text[s.clone()].starts_with("conformance "));
    let conformer = conformance.filter(|&at| at > 0).map(|at| scopes.split_off(at).swap_remove(0));
    let Some(outermost) = scopes.pop() else { return name };
    for scope in scopes {
        name.role.push_str(&Declaration::read(&outline, scope).words);
        name.role.push_str(" in ");
    }
    let declaration = Declaration::read(&outline, outermost);
    let (role, path) = declaration.words.rsplit_once(' ').unwrap_or(("", &declaration.words));
    if !role.is_empty() {
        name.role.extend([role, " "]);
    }
    name.path = path.to_owned();
    if let Some((module, _)) = path.split_once('.') {
        name.after_module = module.len() + 1;
        name.module = declaration.extending_module.unwrap_or(module).to_owned();
    }
    if let Some(conformer) = conformer {
        let words = Declaration::read(&outline, conformer).words;
        name.path.extend([" in ", &without_modules(&words)]);
    }
    name.labels = declaration.parameters.map(labels);
    // A person writes `stats<UInt8>` where the demangler has a wrapper.
    let written = declaration.angle.filter(|angle| !is_signature(angle));
    name.arguments = name.arguments.or(written.map(without_modules));
    name
}

/// Notes the "merged" and "specialization <…> of" at the front, and returns where they end.
fn peel_wrappers(outline: &Outline, name: &mut Name) -> usize {
    let mut start = 0;
    loop {
        let rest = &outline.outer[start..];
        let prefix =
            ["merged ", "specialized ", "partial apply forwarder for ", "partial apply for "]
                .into_iter()
                .find(|prefix| rest.starts_with(prefix));
        if let Some(prefix) = prefix {
            name.merged |= prefix == "merged ";
            name.forwarder |= prefix.starts_with("partial");
            start += prefix.len();
            continue;
        }
        let kind = rest.split_once('<').and_then(|(before, _)| before.strip_suffix(' '));
        let Some(kind) = kind else { return start };
        let tailored = kind == "function signature specialization";
        let generic = (kind.starts_with("generic ") && kind.ends_with("specialization"))
            || kind == "inlined generic function";
        let inside = outline.inside(start + kind.len() + 1);
        if !(tailored || generic) || !outline.outer[inside.end..].starts_with("> of ") {
            return start;
        }
        start = inside.end + "> of ".len();
        name.tailored |= tailored;
        if generic {
            name.specialised = true;
            let types = outline.text[inside].trim_start_matches("serialized, ");
            name.arguments = Some(without_modules(types));
        }
    }
}

/// One function, variable or closure, without the scopes that it is in.
#[derive(Default)]
struct Declaration<'a> {
    /// What is left without types: `closure #1`, `default argument 1 of Swift.print`.
    words: String,
    extending_module: Option<&'a str>,
    angle: Option<&'a str>,
    parameters: Option<&'a str>,
}

impl<'a> Declaration<'a> {
    fn read(outline: &Outline<'a>, range: Range<usize>) -> Self {
        let end = outline.outer[range.clone()].find(" : ").map_or(range.end, |at| range.start + at);
        let mut found = Self::default();
        let mut at = range.start;
        while at < end {
            let open = outline.outer[at..end].find(['(', '<']).map_or(end, |length| at + length);
            found.words.push_str(&outline.text[at..open]);
            if open == end {
                break;
            }
            let inside = outline.inside(open);
            at = inside.end + 1;
            let inside = &outline.text[inside];
            if outline.outer[open..].starts_with('<') {
                found.angle = Some(inside);
            } else if let Some(module) = inside.strip_prefix("extension in ") {
                found.extending_module = Some(module);
                at += usize::from(outline.outer.as_bytes().get(at) == Some(&b':'));
            } else if let Some(private) = private_name(inside) {
                found.words.push_str(private);
            } else {
                found.parameters = Some(inside);
                break;
            }
        }
        let noise = ["static", "infix", "prefix", "postfix"];
        if found.words.trim().contains(' ') {
            let kept: Vec<&str> =
                found.words.split_whitespace().filter(|word| !noise.contains(word)).collect();
            found.words = kept.join(" ");
        }
        found
    }
}

/// `hidden in _2BEF…` as `hidden`.
fn private_name(text: &str) -> Option<&str> {
    let (name, file) = text.rsplit_once("in _")?;
    let is_hash = file.len() >= 16 && file.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hash.then(|| name.trim_end())
}

/// Whether this is `A, B where …`, which names parameters and not the types put in for them.
fn is_signature(angle: &str) -> bool {
    let is_parameter = |word: &str| word.trim().trim_end_matches(char::is_numeric).len() <= 1;
    angle.contains(" where ") || angle.split(',').all(is_parameter)
}

/// `Swift.Int, count: Swift.Int` as `_:count:`, which also stays as it is.
fn labels(parameters: &str) -> String {
    if parameters.is_empty() || (parameters.ends_with(':') && !parameters.contains(' ')) {
        return parameters.to_owned();
    }
    let mut labels = String::new();
    for parameter in Outline::new(parameters).outer.split(',') {
        let label =
            parameter.split_once(':').and_then(|(label, _)| label.split_whitespace().next());
        labels.extend([label.unwrap_or("_"), ":"]);
    }
    labels
}

/// `Swift.Array<App.Point>` as `Array<Point>`.
fn without_modules(text: &str) -> String {
    map_qualified(text, '.', |name| match name.split_once('.') {
        Some((module, rest)) if module.len() > 2 && !rest.is_empty() => rest,
        _ => name,
    })
}
