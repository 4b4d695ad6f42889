//! Claims about whether a build succeeds, and what to say when it does not.

use std::sync::Arc;

use super::largest::largest;
use super::{Judge, Judged, Stop, require};
use crate::build::diagnostics::{self, Kind};
use crate::build::{Built, MAP, Stopped};
use crate::course::claim::Failure;
use crate::course::measure::Place;
use crate::explain;
use crate::firmware::Firmware;
use crate::report::Stage;
use crate::text::{count, printable, thousands};

/// How many lines are shown of a log in which no diagnostic was recognised.
const UNRECOGNISED_LINES: usize = 12;

impl Judge<'_> {
    /// A build whose sources all compiled.
    pub(super) fn compiled(&self, build: &str) -> Result<Arc<Built>, Stop> {
        let built = self.lab.build(build)?;
        match built.stopped {
            None | Some(Stopped::Link) => Ok(built),
            Some(_) => Err(self.unbuilt(build, &built)),
        }
    }

    /// The ELF of a build.
    pub fn linked(&self, build: &str) -> Result<Arc<Firmware>, Stop> {
        let built = self.lab.build(build)?;
        let elf = built.elf().ok_or_else(|| self.unbuilt(build, &built))?;
        self.lab.firmware(elf)
    }

    /// One object of a build, or its ELF.
    pub(super) fn file(&self, object: Option<&str>, build: &str) -> Result<Arc<Firmware>, Stop> {
        let Some(object) = object else { return self.linked(build) };
        let built = self.compiled(build)?;
        let missing = || Stop::Broken(format!("The course's build `{build}` makes no {object}."));
        self.lab.firmware(built.outputs.get(object).ok_or_else(missing)?)
    }

    pub(super) fn links(&self, build: &str) -> Judged {
        match self.linked(build) {
            Err(Stop::Unbuilt(Stage::Link, why)) => Err(Stop::False(why)),
            linked => linked.map(drop),
        }
    }

    pub(super) fn fails(&self, failure: &Failure, build: &str) -> Judged {
        let built = self.lab.build(build)?;
        let (stage, expected) = match failure {
            Failure::Compile => (Stopped::Compile, "be rejected by the compiler".to_owned()),
            Failure::Link => (Stopped::Link, "be rejected by the linker".to_owned()),
            Failure::Overflow(region) => (Stopped::Link, format!("overflow the region {region}")),
            Failure::Undefined(symbol) => (Stopped::Link, format!("miss the symbol {symbol}")),
        };
        let for_that_reason = match failure {
            Failure::Overflow(region) => overflow_of(&built, region).is_some(),
            Failure::Undefined(symbol) => missing_symbols(&built).contains(symbol),
            Failure::Compile | Failure::Link => true,
        };
        if built.stopped == Some(stage) && for_that_reason {
            return Ok(());
        }
        if built.stopped.is_some() {
            return Err(self.unbuilt(build, &built));
        }
        Err(self.refuted(build, format!("The build `{build}` should {expected}, but it links.")))
    }

    /// Why a build that stopped cannot be measured.
    pub(super) fn unbuilt(&self, build: &str, built: &Built) -> Stop {
        let stage = if built.has_compiled { Stage::Link } else { Stage::Compile };
        match self.blame(build, self.why_stopped(built)) {
            Stop::Blocked(why) => Stop::Unbuilt(stage, why),
            broken => broken,
        }
    }

    pub(super) fn no_orphans(&self, build: &str) -> Judged {
        let (built, elf) = (self.lab.build(build)?, self.linked(build)?);
        let mut lines = Vec::new();
        for found in diagnostics::parse(&built.link_log) {
            let Kind::Orphan { section, object } = found.kind else { continue };
            // An orphan that takes no room on the chip, such as debug information, does no harm.
            let mut sections = elf.sections.iter().filter(|placed| placed.size > 0);
            if let Some(placed) = sections.find(|placed| placed.name == section) {
                let size = count(placed.size, "byte");
                lines
                    .push(format!("  {section} from {object}: {size} at {:#010x}", placed.address));
            }
        }
        lines.truncate(UNRECOGNISED_LINES);
        require(lines.is_empty(), || {
            let lines = lines.join("\n");
            format!(
                "The script does not mention these sections, so the linker chose their places:\n\
                 {lines}"
            )
        })
    }

    /// The cause and the fix, with the tool's own words.
    pub fn why_stopped(&self, built: &Built) -> String {
        let log = match &built.stopped {
            Some(Stopped::Runaway(what)) => {
                return format!(
                    "{what}, although it copes with the starter. Undo your latest change and try \
                     another way. The usual causes are a very long expression, a huge array or \
                     section, and a macro or generic that expands without end."
                );
            }
            Some(Stopped::Compile) => &built.compile_log,
            _ => &built.link_log,
        };
        let mut errors = diagnostics::parse(log);
        errors.retain(diagnostics::Diagnostic::is_error);
        if errors.is_empty() {
            let lines = log.lines().take(UNRECOGNISED_LINES).map(|line| format!("\n  {line:.200}"));
            return printable(&format!("The build failed:{}", lines.collect::<String>()));
        }
        let options = explain::Options {
            swift: Some(&|names| self.lab.demangle(names).ok()),
            overflow: Some(&|region, bytes| self.shortfall(built, region, bytes)),
            ..explain::Options::default()
        };
        explain::diagnostics_with(&errors, &options)
    }

    /// What fills a region that overflowed. There is no ELF, so the objects have to tell.
    fn shortfall(&self, built: &Built, region: &str, bytes: u64) -> Option<String> {
        let usage = diagnostics::memory_usage(&built.link_log);
        let available = usage.iter().find(|usage| usage.name == region)?.length;
        let place = if region.to_uppercase().contains("RAM") { Place::Ram } else { Place::Flash };
        let objects = built.outputs.iter().filter(|(name, _)| name.ends_with(".o"));
        let objects: Vec<_> =
            objects.filter_map(|(_, object)| self.lab.firmware(object).ok()).collect();
        // The objects also hold what the linker would have dropped. GNU ld's map lists that first.
        let map = built.outputs.get(MAP).map(|map| map.text());
        let kept = map.as_deref().and_then(|map| map.rsplit("Linker script and memory map").next());
        let is_kept = |name: &str| kept.is_none_or(|kept| kept.contains(name));
        Some(format!(
            "{region} is {} short on the {}: {} needed, {} available.\n{}",
            count(bytes, "byte"),
            self.project.board.id,
            thousands(available.saturating_add(bytes)),
            thousands(available),
            largest(&objects, place, is_kept),
        ))
    }
}

/// By how many bytes the linker found `region` too small.
pub fn overflow_of(built: &Built, region: &str) -> Option<u64> {
    diagnostics::parse(&built.link_log).into_iter().find_map(|found| match found.kind {
        Kind::RegionOverflow { region: name, bytes, .. } if name == region => Some(bytes),
        _ => None,
    })
}

/// The symbols that the linker asked for in vain.
pub fn missing_symbols(built: &Built) -> Vec<String> {
    let symbols = diagnostics::parse(&built.link_log).into_iter().map(|found| match found.kind {
        Kind::UndefinedSymbol { symbol, .. } => Some(symbol),
        _ => None,
    });
    symbols.flatten().collect()
}
