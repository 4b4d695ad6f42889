//! From what a person typed or pasted to the symbols that they mean.

use super::names::{self, Name};
use super::{Firmware, Generic, Symbol};

/// Longer than any line of a symbol listing that a person would paste.
const LONGEST_TYPED: usize = 16 << 10;
/// The most columns that a listing puts on either side of a name.
const MOST_COLUMNS: usize = 6;

/// How well a text names a symbol, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    /// Its name to the letter, with its types.
    Verbatim,
    /// Its whole path, with or without the module.
    Whole,
    /// The end of its path: `grow` for `_StringGuts.grow`.
    Tail,
    /// The function that it is a closure in.
    Enclosing,
}

impl Firmware {
    /// The symbols that a person means by a mangled name, a full or simplified demangled name,
    /// `Module.name`, `Type.method`, a bare name, or a line of a symbol listing or map file.
    /// Only the best kind of match is returned: `free` means `Pool.free` only if there is no
    /// `free`.
    pub fn find(&self, typed: &str) -> Vec<usize> {
        self.best_matches(typed, Match::Enclosing)
    }

    /// Like [`Self::find`], but a bare name never means a method or a closure. For claims that a
    /// symbol is absent.
    pub fn find_exact(&self, typed: &str) -> Vec<usize> {
        self.best_matches(typed, Match::Whole)
    }

    /// Whether `typed` names `generic`, one of its symbols, or the function that it is a closure
    /// in.
    pub fn names_generic(&self, typed: &str, generic: &Generic) -> bool {
        let found = self.find(typed);
        if found.iter().any(|&at| self.symbols[at].generic.as_ref() == Some(&generic.name)) {
            return true;
        }
        readings(typed).iter().any(|text| {
            let query = Query::new(text);
            let encloses = |&at: &usize| query.rate(&self.symbols[at]) == Some(Match::Enclosing);
            generic.members.iter().any(encloses)
        })
    }

    fn best_matches(&self, typed: &str, worst: Match) -> Vec<usize> {
        for text in readings(typed) {
            let query = Query::new(&text);
            let rated: Vec<(Match, usize)> = (self.symbols.iter().enumerate())
                .filter_map(|(index, symbol)| Some((query.rate(symbol)?, index)))
                .collect();
            if let Some(&(best, _)) = rated.iter().min().filter(|(best, _)| *best <= worst) {
                return rated.iter().filter(|(how, _)| *how == best).map(|found| found.1).collect();
            }
        }
        Vec::new()
    }
}

/// The text as it is, then without more and more of the columns that listings put around a name.
fn readings(typed: &str) -> Vec<String> {
    let typed = typed.trim().trim_matches(['`', '\'', '"']);
    let mut words: &[&str] = &typed.split_whitespace().collect::<Vec<_>>();
    if words.is_empty() || typed.len() > LONGEST_TYPED {
        return Vec::new();
    }
    let mut found = vec![words.join(" ")];
    for _ in 0..MOST_COLUMNS {
        if let [kept @ .., last] = words
            && !kept.is_empty()
            && (last.starts_with("0x") || is_file(last))
        {
            words = kept;
        }
    }
    for _ in 0..=MOST_COLUMNS {
        found.push(words.join(" "));
        found.extend(in_section_name(&words.join(" ")).map(str::to_owned));
        match words {
            [first, kept @ ..] if !kept.is_empty() && is_column(first) => words = kept,
            _ => break,
        }
    }
    for text in found.iter_mut().filter(|text| text.contains("::")) {
        *text = names::rust::without_hashes(text);
    }
    found.dedup();
    found
}

/// An address, a size, `nm`'s letter, a section, or the arrow of a chain.
fn is_column(word: &str) -> bool {
    let number = word.trim_start_matches(['+', '-']).trim_start_matches("0x");
    number.chars().all(|c| c.is_ascii_hexdigit() || c == ',')
        || word.chars().count() == 1
        || word.starts_with('.')
        || word == "->"
}

/// `App.o`, `libgcc.a(_udivsi3.o)` or `Trace.swift:7`.
fn is_file(word: &str) -> bool {
    let has_line = word.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_ok());
    has_line || word.ends_with(".o") || word.ends_with(".o)")
}

/// The symbol in `.text.main` or `App.o:(.text.main+0x2e)`.
fn in_section_name(text: &str) -> Option<&str> {
    let text = match text.split_once(":(") {
        Some((_, inside)) => inside.strip_suffix(')')?,
        None => text,
    };
    let text = text.split("+0x").next()?;
    let sections = [
        ".text.startup.",
        ".text.unlikely.",
        ".text.",
        ".rodata.",
        ".data.rel.ro.",
        ".data.",
        ".bss.",
        ".srodata.",
        ".sdata.",
        ".sbss.",
    ];
    Some(sections.iter().find_map(|section| text.strip_prefix(section)).unwrap_or(text))
}

struct Query<'a> {
    text: &'a str,
    name: Name,
    /// A single word may be both a C name and a Swift one, as with `@_cdecl`.
    is_word: bool,
}

impl<'a> Query<'a> {
    fn new(text: &'a str) -> Self {
        let is_rust = text.contains("::");
        let name = if is_rust { names::rust::parse(text) } else { names::swift::parse(text) };
        let is_word = text.chars().all(|c| c.is_alphanumeric() || c == '_');
        Self { text, name, is_word }
    }

    fn rate(&self, symbol: &Symbol) -> Option<Match> {
        let spelled = |name: &str| name == self.text;
        if spelled(&symbol.mangled) || spelled(&symbol.name) {
            return Some(if self.is_word { Match::Whole } else { Match::Verbatim });
        }
        let Some(parts) = &symbol.parts else {
            let bare = self.text.strip_suffix("()").unwrap_or(self.text);
            return (symbol.short == bare).then_some(Match::Whole);
        };
        if spelled(&symbol.short) {
            return Some(Match::Whole);
        }
        // The name of a generic that needed its signature to differ from an overload.
        if parts.family.as_deref().is_some_and(spelled) && symbol.generic.is_some() {
            return Some(if self.name.labels.is_some() { Match::Verbatim } else { Match::Whole });
        }
        let typed = &self.name;
        let by_path = match_path(&typed.path, parts);

        // Most symbols are turned away before a label has to be made.
        let is_labelled = self.text.contains(&symbol.short)
            && (spelled(&symbol.label()) || spelled(&symbol.label_with_parameters()));
        if is_labelled || symbol.generic.as_deref().is_some_and(spelled) {
            return Some(Match::Whole);
        }
        // People put `()` after any function's name.
        let labels_agree = typed.labels.is_none() || typed.labels == parts.labels;
        let types_agree = typed.arguments.is_none() || typed.arguments == parts.arguments;
        if !(labels_agree || typed.labels.as_deref() == Some("")) || !types_agree {
            return None;
        }
        if typed.role == parts.role && typed.forwarder == parts.forwarder {
            by_path
                .map(|how| if labels_agree || parts.labels.is_none() { how } else { Match::Tail })
        } else {
            let inside = parts.role.ends_with(" in ") && parts.role.ends_with(&typed.role);
            by_path.filter(|_| inside && !typed.forwarder).map(|_| Match::Enclosing)
        }
    }
}

fn match_path(typed: &str, name: &Name) -> Option<Match> {
    if typed == name.path || typed == &name.path[name.after_module..] {
        return Some(Match::Whole);
    }
    let accessors = [".getter", ".setter", ".modify", ".read"];
    let property = accessors.iter().find_map(|accessor| name.path.strip_suffix(accessor));
    // A description such as "outlined copy of A.B" is not a path.
    let ends_with_typed = |path: &str| {
        let before = path.strip_suffix(typed).filter(|_| !typed.is_empty() && !path.contains(' '));
        before.is_some_and(|before| before.is_empty() || before.ends_with(['.', ':']))
    };
    let is_property = property.is_some_and(|path| path.contains('.') && ends_with_typed(path));
    (ends_with_typed(&name.path) || is_property).then_some(Match::Tail)
}
