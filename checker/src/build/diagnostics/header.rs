//! The line that opens a diagnostic: who speaks, about which place, and how seriously.

use super::{Diagnostic, Kind, Severity, Tool, linker};

/// What follows the speaker or the place. GNU as writes the capitalised ones.
const SEVERITIES: [(&str, Severity); 7] = [
    ("error: ", Severity::Error),
    ("fatal error: ", Severity::Error),
    ("Error: ", Severity::Error),
    ("Fatal error: ", Severity::Error),
    ("sorry, unimplemented: ", Severity::Error),
    ("warning: ", Severity::Warning),
    ("Warning: ", Severity::Warning),
];

/// What tools say as they die, in no fixed format.
const LAST_WORDS: [&str; 17] = [
    "Please submit a bug report",
    "PLEASE submit a bug report",
    "internal compiler error",
    "failed due to signal",
    "terminated with signal",
    "signal terminated program",
    "the compiler unexpectedly panicked",
    "rustc interrupted by SIG",
    "Assertion failed: ",
    ": Assertion `",
    "LLVM ERROR: ",
    "memory allocation of ",
    "memory exhausted",
    "out of memory allocating",
    "File size limit exceeded",
    "CPU time limit exceeded",
    "unable to execute command: ",
];

/// GNU ld's complaints about a place in an object, which it may print without its own name.
const UNSIGNED_BY_GNU_LD: [&str; 6] = [
    ": defined in discarded section ",
    ": undefined reference to ",
    ": more undefined references to ",
    ": multiple definition of ",
    ": relocation truncated to fit",
    ": dangerous relocation: ",
];

/// The diagnostic that a line opens, if it opens one.
pub fn open(line: &str) -> Option<Diagnostic> {
    let mut diagnostic = if let Some((tool, rest)) = linker_prefix(line) {
        // GNU ld signs the lines of --print-gc-sections just as it does its errors.
        if rest.starts_with("removing unused section ") {
            return None;
        }
        from_linker(tool, rest)
    } else if UNSIGNED_BY_GNU_LD.iter().any(|words| line.contains(words)) {
        from_linker(Tool::GnuLd, line)
    } else if let Some(diagnostic) = from_compiler(line) {
        diagnostic
    } else if is_dying(line) {
        said(Severity::Error, None, line)
    } else {
        return None;
    };
    // With a place in a file it is an ordinary error, whose text may be the user's own.
    if diagnostic.is_error() && diagnostic.file.is_none() && is_dying(line) {
        diagnostic.kind = Kind::Crash;
    }
    diagnostic.raw = line.to_owned();
    Some(diagnostic)
}

fn is_dying(line: &str) -> bool {
    LAST_WORDS.iter().any(|words| line.contains(words))
}

/// The linker whose name, with any folder, starts the line, and the rest of the line.
fn linker_prefix(line: &str) -> Option<(Tool, &str)> {
    let drive =
        if line.get(1..3).is_some_and(|mark| mark == ":\\" || mark == ":/") { 2 } else { 0 };
    let colon = drive + line[drive..].find(':')?;
    let tool = program(&line[..colon]).filter(|tool| tool.is_linker())?;
    Some((tool, line[colon + 1..].trim_start()))
}

fn program(path: &str) -> Option<Tool> {
    let name = path.rsplit(['/', '\\']).next()?.trim_end_matches(".exe");
    let name = name.trim_end_matches(|version: char| version.is_ascii_digit() || version == '-');
    if name.contains(' ') {
        return None;
    }
    match name.rsplit('-').next()? {
        "ld.lld" | "lld" => Some(Tool::Lld),
        "ld" | "ld.bfd" => Some(Tool::GnuLd),
        "gcc" | "g++" | "cc" | "cc1" | "cc1plus" | "clang" | "clang++" => Some(Tool::C),
        "as" => Some(Tool::Assembler),
        "swiftc" | "swift" | "frontend" => Some(Tool::Swift),
        "rustc" => Some(Tool::Rust),
        _ => None,
    }
}

fn from_linker(tool: Tool, rest: &str) -> Diagnostic {
    // ld.lld puts the severity before the place. GNU ld puts it after, and only for some errors.
    let (before, rest) =
        severity_prefix(rest).map_or((None, rest), |(was, rest)| (Some(was), rest));
    let (place, rest) = match rest.split_once(": ") {
        Some((place, rest)) if is_linker_place(place) => (place, rest),
        // One of GNU ld's messages has no colon after its line number.
        _ => rest
            .split_once(' ')
            .filter(|(place, _)| split_place(place).is_some())
            .unwrap_or(("", rest)),
    };
    let (after, rest) = severity_prefix(rest).map_or((None, rest), |(was, rest)| (Some(was), rest));
    let mut diagnostic = said(before.or(after).unwrap_or(Severity::Error), Some(tool), rest);
    locate(&mut diagnostic, place.split(":(").next().unwrap_or(place));
    if diagnostic.message.starts_with("ignoring invalid character") {
        diagnostic.severity = Severity::Warning;
    }
    diagnostic.kind = linker::classify(&diagnostic, !place.is_empty());
    diagnostic
}

/// `memory.ld:3`, `main.c:(.text+0x4)` or `main.o`, but not the `undefined symbol` of a message.
fn is_linker_place(text: &str) -> bool {
    let opens_sentence = text.contains(" '") || text.contains(" `") || text.starts_with("cannot ");
    let is_object = [".o", ".obj", ".o)", ".obj)"].iter().any(|ending| text.ends_with(ending));
    let is_section = text.ends_with(')') && (text.contains(":(") || text.starts_with("(."));
    !opens_sentence
        && (split_place(text).is_some() || is_section || (is_object && !text.contains(' ')))
}

fn from_compiler(line: &str) -> Option<Diagnostic> {
    if let Some((severity, message)) = severity_prefix(line) {
        return Some(said(severity, line.starts_with("error[").then_some(Tool::Rust), message));
    }
    let (speaker, (severity, message)) = line
        .match_indices(": ")
        .take(2)
        .find_map(|(at, _)| Some((&line[..at], severity_prefix(&line[at + 2..])?)))?;
    if speaker.ends_with(": note") {
        return None;
    }
    let tool = match split_place(speaker) {
        Some((file, _)) => language(file),
        None if speaker.contains(' ') && !speaker.contains(['/', '\\']) => return None,
        None if speaker.starts_with("make") || speaker.starts_with("gmake") => return None,
        None => program(speaker).or_else(|| language(speaker)),
    };
    let mut diagnostic = said(severity, tool, without_group(message));
    locate(&mut diagnostic, speaker);
    Some(diagnostic)
}

/// A message without the `[#Group]` by which swiftc refers to a footnote.
fn without_group(message: &str) -> &str {
    let parts = message.strip_suffix(']').and_then(|rest| rest.rsplit_once(" [#"));
    parts.filter(|(_, group)| group.chars().all(char::is_alphanumeric)).map_or(message, |it| it.0)
}

fn severity_prefix(text: &str) -> Option<(Severity, &str)> {
    if let Some(coded) = text.strip_prefix("error[") {
        return Some((Severity::Error, coded.split_once("]: ")?.1));
    }
    SEVERITIES.iter().find_map(|(mark, severity)| Some((*severity, text.strip_prefix(mark)?)))
}

fn language(file: &str) -> Option<Tool> {
    match file.rsplit('.').next()? {
        "swift" | "<unknown>" => Some(Tool::Swift),
        "c" | "h" | "i" | "cc" | "cpp" | "hpp" => Some(Tool::C),
        "s" | "S" | "<inline asm>" | "{standard input}" => Some(Tool::Assembler),
        "rs" => Some(Tool::Rust),
        _ => None,
    }
}

/// `file:line` or `file:line:column` as the file and the line.
fn split_place(place: &str) -> Option<(&str, u32)> {
    fn numbered(text: &str) -> Option<(&str, u32)> {
        let (before, number) = text.rsplit_once(':')?;
        Some((before, number.parse().ok()?))
    }
    let (before, last) = numbered(place)?;
    Some(numbered(before).unwrap_or((before, last)))
}

/// Sets the file and line from `file:line[:column]`, unless the file is made up, like `<unknown>`.
pub fn locate(diagnostic: &mut Diagnostic, place: &str) {
    if let Some((file, line)) = split_place(place)
        && !file.starts_with(['<', '{'])
    {
        // GNU ld may put the object first: `main.o:main.c:7`.
        let file = file.split_once(".o:").map_or(file, |(_, source)| source);
        diagnostic.file = Some(file.to_owned());
        diagnostic.line = (line > 0).then_some(line);
    }
}

fn said(severity: Severity, tool: Option<Tool>, message: &str) -> Diagnostic {
    Diagnostic {
        severity,
        tool,
        file: None,
        line: None,
        message: message.trim().to_owned(),
        raw: String::new(),
        kind: Kind::Other,
    }
}
