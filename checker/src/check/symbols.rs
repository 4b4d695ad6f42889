//! Claims about which symbols there are, and what refers to what.

use std::collections::HashMap;

use super::{Judge, Judged, Stop, require};
use crate::course::claim::{Route, Symbols};
use crate::course::symbol::{Spelling, SymbolName};
use crate::firmware::{Firmware, References, Symbol, SymbolKind};
use crate::pattern::spans;

impl Judge<'_> {
    pub(super) fn absent(&self, claim: &Symbols, build: &str) -> Judged {
        let file = self.file(claim.object.as_deref(), build)?;
        let mut found = claim.names.iter().map(|name| matching(&file, name));
        let Some(found) = found.find(|found| !found.is_empty()) else { return Ok(()) };
        let place = claim.object.as_deref().unwrap_or("The ELF");
        let defines =
            |at: usize| format!("{place} still defines {:.120}.", file.symbols[at].label());
        if let (None, Ok(references)) = (&claim.object, file.references())
            && let Some((_, chain)) = references.chain_from_root(&found)
            && let [_, .., last] = chain[..]
        {
            let chain = shown(&file, &references, &chain);
            return Err(Stop::False(format!(
                "{} These references keep it:\n{chain}",
                defines(last)
            )));
        }
        Err(Stop::False(defines(found[0])))
    }

    pub(super) fn undefined(&self, claim: &Symbols, build: &str) -> Judged {
        let file = self.file(claim.object.as_deref(), build)?;
        let place = claim.object.as_deref().unwrap_or("The ELF");
        claim.names.iter().try_for_each(|name| {
            let is_used =
                |(Spelling::Exact(one) | Spelling::Pattern(one) | Spelling::Human(one))| {
                    file.undefined.iter().any(|needed| spans(one, needed))
                };
            require(name.spellings().any(is_used), || match named(&file, name) {
                Some(_) => {
                    format!("{place} defines {name} itself. It should take it from elsewhere.")
                }
                None => format!("{place} does not use {name}."),
            })
        })
    }

    pub(super) fn reaches(&self, Route { from, to }: &Route, build: &str) -> Judged {
        let elf = self.linked(build)?;
        for name in [from, to] {
            require(!matching(&elf, name).is_empty(), || format!("The ELF has no {name}."))?;
        }
        let chain = self.references(&elf, build)?.chain(&matching(&elf, from), &matching(&elf, to));
        require(chain.is_some(), || format!("No chain of references leads from {from} to {to}."))
    }

    pub(super) fn never_reaches(&self, Route { from, to }: &Route, build: &str) -> Judged {
        let elf = self.linked(build)?;
        let starts = matching(&elf, from);
        require(!starts.is_empty(), || format!("The ELF has no {from}."))?;
        let references = self.references(&elf, build)?;
        references.chain(&starts, &matching(&elf, to)).map_or(Ok(()), |chain| {
            Err(Stop::False(format!(
                "{from} still leads to {to}:\n{}",
                shown(&elf, &references, &chain)
            )))
        })
    }

    pub(super) fn built_for_chip(&self, object: &str, build: &str) -> Judged {
        let board = self.project.board;
        let fits = self.file(Some(object), build)?.architecture.runs_on(board.chip);
        fits.map_err(|why| {
            Stop::False(format!("{object} is not built for the {}: {why}.", board.id))
        })
    }

    pub(super) fn function_sections(&self, object: &str, build: &str) -> Judged {
        let file = self.file(Some(object), build)?;
        let mut first_in: HashMap<usize, &Symbol> = HashMap::new();
        let functions = file.symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Function);
        for (symbol, section) in functions.filter_map(|symbol| Some((symbol, symbol.section?))) {
            // The compiler's own outlined fragments stay together whatever the flags.
            if symbol.mangled.starts_with("OUTLINED_FUNCTION") {
                continue;
            }
            let first = *first_in.entry(section).or_insert(symbol);
            require(first.address == symbol.address, || {
                format!(
                    "In {object}, {} and {} share the section {}. The linker can keep or drop only \
                     whole sections.",
                    first.label(),
                    symbol.label(),
                    file.sections[section].name
                )
            })?;
        }
        Ok(())
    }

    pub(super) fn references(&self, elf: &Firmware, build: &str) -> Result<References, Stop> {
        elf.references()
            .map_err(|error| self.blame(build, format!("The ELF cannot be followed: {error}.")))
    }
}

/// The symbols that an exercise means.
pub fn matching(file: &Firmware, name: &SymbolName) -> Vec<usize> {
    let those = |fits: &dyn Fn(&Symbol) -> bool| -> Vec<usize> {
        (0..file.symbols.len()).filter(|&at| fits(&file.symbols[at])).collect()
    };
    let meant = |spelling| match spelling {
        Spelling::Human(name) => file.find_exact(name),
        Spelling::Exact(name) => those(&|symbol| symbol.mangled == name),
        Spelling::Pattern(pattern) => those(&|symbol| {
            [&symbol.mangled, &symbol.name, &symbol.short].iter().any(|text| spans(pattern, text))
        }),
    };
    name.spellings().flat_map(meant).collect()
}

/// The one symbol that an exercise means. Of a function and its thunks, that is the largest.
pub fn named<'a>(file: &'a Firmware, name: &SymbolName) -> Option<&'a Symbol> {
    let (found, plain) =
        (matching(file, name).into_iter().map(|at| &file.symbols[at]), name.to_string());
    found.max_by_key(|symbol| (symbol.mangled == plain, symbol.size))
}

/// A chain, one symbol to a line, each with the line that refers to the next where that is known.
fn shown(elf: &Firmware, references: &References, chain: &[usize]) -> String {
    let lines = chain.iter().enumerate().map(|(step, &at)| {
        let sites = chain.get(step + 1).map(|&next| references.lines(elf, at, next));
        let site = sites.into_iter().flatten().find(|line| !line.is_library());
        let site = site.map(|line| format!("  {line}")).unwrap_or_default();
        format!("  {} {:.90}{site}", if step == 0 { "  " } else { "->" }, elf.symbols[at].label())
    });
    lines.collect::<Vec<_>>().join("\n")
}
