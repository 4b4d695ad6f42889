//! Demangled names taken apart. The same parsers read what people type, so the two can be compared.

mod brackets;
pub mod rust;
pub mod swift;

/// The parts of a Swift or Rust name.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Name {
    /// What it is to the thing that `path` names, such as `closure #1 in `. Often empty.
    pub role: String,
    /// `App.Ring.push` or `app::Ring::push`.
    pub path: String,
    /// Where `path` goes on after its module.
    pub after_module: usize,
    /// The module whose source has it. For an extension, that is not the type's module.
    pub module: String,
    /// Swift's argument labels: `_:count:`.
    pub labels: Option<String>,
    /// The types that it was specialised for, without their modules.
    pub arguments: Option<String>,
    /// What all bodies of its generic share, and no other function has.
    pub family: Option<String>,
    /// Whether the name shows that it is generic. In Rust, only a second body may show that.
    pub specialised: bool,
    /// Whether it is the one body that Swift kept of several that were alike.
    pub merged: bool,
    /// Whether it was specialised further, for the values or closures passed to it.
    pub tailored: bool,
    /// Whether it only passes a call on.
    pub forwarder: bool,
}

impl Name {
    pub fn short(&self) -> String {
        let forwarder = if self.forwarder { "partial apply for " } else { "" };
        [forwarder, &self.role, &self.path[self.after_module..]].concat()
    }
}

/// Whether a linker's name is a mangled Swift name.
pub fn is_swift(mangled: &str) -> bool {
    matches!(mangled.as_bytes(), [b'$', b's' | b'S' | b'e', _, ..])
}

/// `scale.constprop.0` as `scale`: C compilers add these to copies and to static locals.
pub fn without_clone_suffix(name: &str) -> &str {
    let mut name = name;
    while let Some((stem, suffix)) = name.rsplit_once('.') {
        let added = matches!(suffix, "constprop" | "isra" | "part" | "cold" | "lto_priv" | "llvm")
            || suffix.bytes().all(|byte| byte.is_ascii_digit());
        if stem.is_empty() || !added {
            break;
        }
        name = stem;
    }
    name
}

/// Each qualified name in `text`, passed through `shorten`.
fn map_qualified(text: &str, separator: char, shorten: impl Fn(&str) -> &str) -> String {
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == separator;
    let mut result = String::with_capacity(text.len());
    for piece in text.split_inclusive(|c| !in_name(c)) {
        let name = piece.trim_end_matches(|c| !in_name(c));
        result.push_str(shorten(name));
        result.push_str(&piece[name.len()..]);
    }
    result
}
