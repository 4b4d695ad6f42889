//! Rust names, in the legacy mangling and in v0.

use super::brackets::Outline;
use super::{Name, map_qualified};

/// The demangled name without hashes, and its parts, if `mangled` is Rust's.
pub fn demangle(mangled: &str) -> Option<(String, Name)> {
    let is_v0 = mangled.starts_with("_R");
    let is_legacy = mangled.starts_with("_ZN") && mangled.contains("17h");
    if !is_v0 && !is_legacy {
        return None;
    }
    let text = format!("{:#}", rustc_demangle::try_demangle(mangled).ok()?);
    let (mut name, item) = parse_with_item(&text);
    name.family = if is_v0 {
        let outline = Outline::new(&text);
        let owner = if text.starts_with('<') { &text[outline.inside(0)] } else { "" };
        // A trait's default methods have no impl of their own.
        let owner = impl_path(mangled).unwrap_or_else(|| trait_of(owner));
        Some(format!("{owner} {item}"))
    } else if text.contains("{{") {
        // The legacy mangling gives all the closures of a function one name.
        None
    } else {
        // It prints parameters and not arguments, except for `drop_in_place`.
        name.specialised = text.ends_with('>') || name.arguments.as_deref() == Some("T");
        name.arguments = name.arguments.filter(|_| text.ends_with('>'));
        Some(if text.ends_with('>') { item } else { text.clone() })
    };
    Some((text, name))
}

/// Takes a demangled name apart.
pub fn parse(text: &str) -> Name {
    parse_with_item(text).0
}

/// `app[f7fe3a13ec1f8119]::main` or `app::main::h2e61871ce60569bc` as `app::main`.
pub fn without_hashes(text: &str) -> String {
    let text =
        text.rsplit_once("::").filter(|(_, last)| is_hash(last)).map_or(text, |(path, _)| path);
    let mut pieces = text.split('[');
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_hash =
            |inside: &str| inside.len() > 8 && inside.bytes().all(|b| b.is_ascii_hexdigit());
        match piece.split_once(']').filter(|(inside, _)| is_hash(inside)) {
            Some((_, after)) => kept.push_str(after),
            None => kept.extend(["[", piece]),
        }
    }
    kept
}

/// Also gives the path without the type that it may start with.
fn parse_with_item(text: &str) -> (Name, String) {
    let outline = Outline::new(text);
    let mut name = Name::default();
    let (mut owner, mut item, mut arguments) = (String::new(), Vec::new(), Vec::new());
    for (index, part) in outline.split(0..text.len(), "::").into_iter().enumerate() {
        let open = outline.outer[part.clone()].find('<').map(|at| part.start + at);
        let word = text[part.start..open.unwrap_or(part.end)].trim_end_matches("()");
        if !word.is_empty() {
            item.push(word);
        }
        let Some(inside) = open.map(|open| &text[outline.inside(open)]) else { continue };
        let implementer = inside.strip_prefix("impl ");
        if (index == 0 && word.is_empty()) || implementer.is_some() {
            let (path, types) = self_type(implementer.unwrap_or(inside));
            arguments.extend(types);
            match implementer {
                Some(_) => item.push(path.rsplit("::").next().unwrap_or(path)),
                None => owner = format!("{path}::"),
            }
            if !path.contains("::") && implementer.is_none() {
                name.module = trait_of(inside).split("::").next().unwrap_or_default().into();
            }
        } else {
            arguments.push(inside);
        }
    }
    let item = item.join("::");
    name.path = owner + &item;
    match name.path.split_once("::") {
        Some((module, _)) if name.module.is_empty() => {
            name.after_module = module.len() + 2;
            name.module = module.trim_start_matches('&').trim_start_matches("mut ").to_owned();
        }
        _ => {}
    }
    name.specialised = !arguments.is_empty();
    name.arguments = name.specialised.then(|| {
        map_qualified(&arguments.join(", "), ':', |path| path.rsplit("::").next().unwrap_or(path))
    });
    (name, item)
}

/// The path and the arguments of the type in `Type<A> as Trait` or `Trait for Type<A>`.
fn self_type(text: &str) -> (&str, Option<&str>) {
    let outline = Outline::new(text);
    let start = outline.outer.find(" for ").map_or(0, |at| at + " for ".len());
    let end = outline.outer[start..].find(" as ").map_or(text.len(), |at| start + at);
    match outline.outer[start..end].find('<').map(|at| start + at) {
        Some(open) => (&text[start..open], Some(&text[outline.inside(open)])),
        None => (&text[start..end], None),
    }
}

/// The trait in `Type as Trait<A>`, without its arguments.
fn trait_of(text: &str) -> &str {
    let start = Outline::new(text).outer.find(" as ").map_or(0, |at| at + " as ".len());
    text[start..].split('<').next().unwrap_or_default()
}

fn is_hash(word: &str) -> bool {
    word.len() == 17 && word.starts_with('h') && word[1..].bytes().all(|b| b.is_ascii_hexdigit())
}

/// The part of a v0 name that says which `impl` block it is from. The demangler leaves it out, yet
/// only it tells two bodies of one generic `impl` from two `impl`s.
fn impl_path(mangled: &str) -> Option<&str> {
    let mut rest = mangled.strip_prefix("_R")?;
    while let Some(inner) = rest.strip_prefix('I').or_else(|| rest.strip_prefix('N')?.get(1..)) {
        rest = inner;
    }
    let whole = rest;
    rest = after_disambiguator(rest.strip_prefix(['M', 'X'])?)?;
    let mut identifiers = 1;
    while let Some(inner) = rest.strip_prefix('N') {
        rest = inner.get(1..)?;
        identifiers += 1;
    }
    let Some(mut rest) = rest.strip_prefix('C') else { return Some(whole) };
    for _ in 0..identifiers {
        let digits = after_disambiguator(rest)?.trim_start_matches('u');
        let text = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let length: usize = digits[..digits.len() - text.len()].parse().ok()?;
        rest = text.strip_prefix('_').unwrap_or(text).get(length..)?;
    }
    Some(&whole[..whole.len() - rest.len()])
}

fn after_disambiguator(text: &str) -> Option<&str> {
    if text.starts_with('s') { Some(text.split_once('_')?.1) } else { Some(text) }
}
