//! The chain of references that keeps a symbol in a firmware.

use std::fmt::Write;

use serde::Serialize;

use super::origin::{Origin, Origins};
use super::size::JSON_FORMAT;
use super::table::{or_blank, table};
use crate::board::Board;
use crate::firmware::{Firmware, FirmwareError, References, Root, SourceLine, Symbol};
use crate::look::STRONG;
use crate::text::{closest, one_line, thousands};

/// A longer name is pasted, not mistyped, and comparing it with every symbol would be slow.
const LONGEST_SLIP: usize = 64;

/// Why there is no chain to show.
#[derive(Debug, thiserror::Error)]
pub enum WhyError {
    #[error(transparent)]
    Firmware(#[from] FirmwareError),
    #[error(
        "it has no symbol `{typed}`, which may have been inlined or discarded; {}",
        match closest {
            Some(name) => format!("did you mean `{name}`?"),
            None => "`bytelab size --all` lists what it has".into(),
        }
    )]
    NoSuchSymbol { typed: String, closest: Option<String> },
    #[error("it only refers to `{typed}` and does not define it; ask about the linked program")]
    Undefined { typed: String },
}

/// The answer of `why`. Serialised, it is the JSON.
#[derive(Serialize)]
pub struct Why<'a> {
    format: u32,
    pub symbol: &'a str,
    pub from: Option<&'a str>,
    /// What the chain starts at, in words. None after `--from`.
    pub root: Option<String>,
    /// Empty if nothing leads to the symbol.
    pub chain: Vec<Step<'a>>,
    /// The index in `chain` of the last reference that the user's own code makes.
    pub your_step: Option<usize>,
}

/// One symbol of a chain.
#[derive(Serialize)]
pub struct Step<'a> {
    pub name: &'a str,
    pub short: String,
    pub mangled: &'a str,
    pub size: u64,
    pub origin: Origin,
    /// The line that refers to the next step, or else the line that defines this one.
    pub source: Option<SourceLine>,
}

impl<'a> Why<'a> {
    /// Finds a shortest chain to `symbol`, from `from` or else from what the linker had to keep.
    pub fn trace(
        firmware: &'a Firmware,
        board: Option<&Board>,
        symbol: &'a str,
        from: Option<&'a str>,
    ) -> Result<Self, WhyError> {
        let references = firmware.references()?;
        let goals = meant(firmware, symbol)?;
        let (root, chain) = match from {
            Some(from) => (None, references.chain(&meant(firmware, from)?, &goals)),
            None => references.chain_from_root(&goals).unzip(),
        };
        let chain = chain.unwrap_or_default();
        let mut steps: Vec<Step> = (0..chain.len())
            .map(|at| step(firmware, board, &references, chain[at], chain.get(at + 1).copied()))
            .collect();
        for (at, pair) in chain.windows(2).enumerate() {
            let [first, second] = [pair[0], pair[1]].map(|index| &firmware.symbols[index]);
            if first.label() == second.label() {
                steps[at].short = first.label_with_parameters();
                steps[at + 1].short = second.label_with_parameters();
            }
        }
        let is_yours = |step: &Step| {
            step.source.as_ref().is_some_and(|line| Origin::of_line(line, board) == Origin::Yours)
        };
        let root = root.map(|root| match root {
            Root::Entry => "the entry point".into(),
            Root::Kept => "a symbol that the linker kept although nothing refers to it".into(),
            Root::KeptSection(at) => {
                format!("a table kept in section {}", firmware.sections[at].name)
            }
        });
        let your_step = steps[..steps.len().saturating_sub(1)].iter().rposition(is_yours);
        Ok(Self { format: JSON_FORMAT, symbol, from, root, chain: steps, your_step })
    }

    /// The chain from top to bottom, and last the user's own line.
    pub fn text(&self) -> String {
        let start = one_line(self.root.as_deref().or(self.from).unwrap_or("the entry point"));
        let Some(goal) = self.chain.last().map(|step| one_line(&step.short)) else {
            return format!(
                "No chain of references leads from {start} to {}.\n",
                one_line(self.symbol)
            );
        };
        let mut text = match self.root.as_ref().filter(|_| self.chain.len() == 1) {
            Some(root) if !root.starts_with("a table") => {
                format!("{STRONG}{goal}{STRONG:#} is {start}.\n")
            }
            _ => format!("{STRONG}{goal}{STRONG:#} is reached from {start}:\n"),
        };
        let rows = self.chain.iter().enumerate().map(|(at, step)| {
            let arrow = if at == 0 { " " } else { "→" };
            [
                thousands(step.size),
                format!("{arrow} {}", step.short),
                or_blank(step.source.as_ref()),
            ]
        });
        text += &table([">Bytes", "  Symbol", "Source"], rows);
        if let Some(at) = self.your_step {
            let (step, next) = (&self.chain[at], one_line(&self.chain[at + 1].short));
            let (line, name) = (one_line(&or_blank(step.source.as_ref())), one_line(&step.short));
            let _ = write!(
                text,
                "\nYour code brings it in where {name} refers to {next}: {STRONG}{line}{STRONG:#}\n"
            );
        }
        text
    }
}

fn meant(firmware: &Firmware, typed: &str) -> Result<Vec<usize>, WhyError> {
    let found = firmware.find(typed);
    if !found.is_empty() {
        return Ok(found);
    }
    if firmware.undefined.iter().any(|name| name == typed) {
        return Err(WhyError::Undefined { typed: typed.into() });
    }
    let names = firmware.symbols.iter().map(|symbol| symbol.short.as_str());
    let alike = names.filter(|name| name.len().max(typed.len()) <= LONGEST_SLIP);
    Err(WhyError::NoSuchSymbol {
        typed: typed.into(),
        closest: closest(typed, alike).map(Into::into),
    })
}

fn step<'a>(
    firmware: &'a Firmware,
    board: Option<&Board>,
    references: &References,
    index: usize,
    next: Option<usize>,
) -> Step<'a> {
    let symbol: &Symbol = &firmware.symbols[index];
    let frames = next.map(|next| references.lines(firmware, index, next)).unwrap_or_default();
    let yours = frames.iter().find(|line| Origin::of_line(line, board) == Origin::Yours);
    Step {
        name: &symbol.name,
        short: symbol.label(),
        mangled: &symbol.mangled,
        size: symbol.size,
        origin: Origins::new(firmware, board).of(symbol),
        source: yours.or(frames.last()).cloned().or_else(|| firmware.declared_at(symbol)),
    }
}
