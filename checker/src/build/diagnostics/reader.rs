//! Gathers each diagnostic's lines from a log, and passes over everything else.

use super::{Diagnostic, Kind, Tool, header, lines, linker};

/// Every diagnostic in a plain log, repeats included.
pub fn read(log: &str) -> Vec<Diagnostic> {
    let mut reader = Reader::default();
    let mut log = log.lines().peekable();
    while let Some(line) = log.next() {
        // Source that is quoted without a margin can look like anything; the caret gives it away.
        let quoted = reader.just_opened && log.peek().is_some_and(|next| lines::is_caret(next));
        if quoted || lines::is_caret(line) || lines::is_excerpt(line) {
            reader.extend(line);
        } else {
            reader.take(line);
        }
    }
    reader.found
}

#[derive(Default)]
struct Reader<'a> {
    found: Vec<Diagnostic>,
    /// GNU ld names a function once, on a line of its own, for all the errors in it.
    function: Option<&'a str>,
    /// That line, until an error has quoted it.
    preamble: Option<&'a str>,
    /// Whether the previous line opened a diagnostic or a note.
    just_opened: bool,
}

impl<'a> Reader<'a> {
    fn take(&mut self, line: &'a str) {
        let follows_header = std::mem::take(&mut self.just_opened);
        let bare = line.trim_start();
        // rustc passes a linker's output on as a note.
        let bare = match bare.strip_prefix("= note: ") {
            Some(passed_on) if header::open(passed_on).is_some_and(|it| it.tool.is_some()) => {
                passed_on
            }
            _ => bare,
        };
        if let Some(function) = linker::quoted_after(bare, ": in function ") {
            self.function = (!function.starts_with(".L")).then_some(function);
            self.preamble = Some(bare);
        } else if let Some(place) = bare.strip_prefix("--> ") {
            self.place_rust_error(place);
            self.extend(line);
        } else if lines::is_note(bare) {
            self.extend(line);
            self.just_opened = true;
        } else if let Some(diagnostic) = header::open(bare) {
            self.push(diagnostic);
            self.just_opened = true;
        } else if follows_header && !line.is_ascii() && self.last_may_omit_caret() {
            self.extend(line);
        }
    }

    /// Swift and clang's assembler print no caret under a line that is not all ASCII.
    fn last_may_omit_caret(&self) -> bool {
        self.found
            .last()
            .is_some_and(|last| matches!(last.tool, Some(Tool::Swift | Tool::Assembler)))
    }

    fn push(&mut self, mut diagnostic: Diagnostic) {
        if diagnostic.tool == Some(Tool::GnuLd) {
            if let Kind::UndefinedSymbol { referenced_from, .. } = &mut diagnostic.kind
                && let Some((place, _)) = diagnostic.raw.split_once(": undefined reference")
            {
                let section = linker::user_in(place);
                // The function named last is stale for data, and for Swift may be one that was
                // inlined.
                let is_better =
                    section.is_some_and(|it| it.starts_with(['.', '$']) && it != ".text");
                let user = if is_better { section } else { self.function.or(section) };
                referenced_from.extend(user.map(str::to_owned));
            }
            if let Some(preamble) = self.preamble.take() {
                diagnostic.raw = format!("{preamble}\n{}", diagnostic.raw);
            }
        }
        self.found.push(diagnostic);
    }

    fn place_rust_error(&mut self, place: &str) {
        if let Some(last) = self.found.last_mut()
            && !last.raw.contains('\n')
        {
            last.tool = Some(Tool::Rust);
            header::locate(last, place);
        }
    }

    fn extend(&mut self, line: &str) {
        self.just_opened = false;
        let Some(last) = self.found.last_mut() else { return };
        match line.trim_start().strip_prefix(">>>") {
            Some(detail) => {
                lines::append(&mut last.raw, line.trim_start());
                read_lld_detail(last, detail.trim());
            }
            None => lines::append(&mut last.raw, line),
        }
    }
}

/// Takes the place and the user of a symbol from one of ld.lld's `>>>` lines.
fn read_lld_detail(diagnostic: &mut Diagnostic, detail: &str) {
    let place = detail.strip_prefix("referenced by ").or(detail.strip_prefix("defined at "));
    if let Some(place) = place
        && diagnostic.file.is_none()
    {
        // The full path may follow in brackets.
        header::locate(diagnostic, place.split(" (").next().unwrap_or(place));
    }
    if let Kind::UndefinedSymbol { referenced_from, .. } = &mut diagnostic.kind {
        referenced_from.extend(linker::user_in(detail).map(str::to_owned));
    }
}
