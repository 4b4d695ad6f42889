//! Claims that a number is within bounds, and which figures a failure may give.

use std::cmp::Reverse;

use super::builds::overflow_of;
use super::largest::largest;
use super::measure::generics_named;
use super::{Judge, Judged, Stop};
use crate::course::claim::Bounds;
use crate::course::measure::{ImageFormat, Measure, Other, Place};
use crate::course::question::{Expected, Number};
use crate::text::{count, thousands};

type Comparison = fn(&i64, &i64) -> bool;

impl Judge<'_> {
    pub(super) fn within(&self, bounds: &Bounds, build: &str) -> Judged {
        let Bounds { of, minus, percent_of, .. } = bounds;
        let build = bounds.build.as_deref().unwrap_or(build);
        let value = self.difference(of, build, minus.as_ref())?;
        let whole = percent_of.as_ref().map(|other| self.other(other, of, build)).transpose()?;
        let tests: [(_, _, Comparison); 3] = [
            (bounds.at_most, "at most ", i64::le),
            (bounds.at_least, "at least ", i64::ge),
            (bounds.equals, "", i64::eq),
        ];
        for (bound, relation, holds) in tests {
            let Some(bound) = bound else { continue };
            let limit = whole.map_or(bound, |whole| whole.saturating_mul(bound) / 100);
            if holds(&value, &limit) {
                continue;
            }
            let beside = |other: &Other| self.phrase_beside(other, of, build);
            let less = minus.as_ref().map(|other| format!(", less {},", beside(other)));
            let subject = capitalised(&(phrase(of) + &less.unwrap_or_default()));
            let share = percent_of.as_ref().map(|other| match bound {
                100 => beside(other),
                percent => format!("{percent}% of {}", beside(other)),
            });
            let show = |number: i64| shown(number, of, minus.is_some());
            return Err(Stop::False(match (bounds.secret, share) {
                (true, Some(share)) => format!("{subject} must be {relation}{share}."),
                (true, None) => format!("{subject} must be {relation}{}.", show(limit)),
                (false, share) => format!(
                    "{subject} is {} on the {}. It must be {relation}{}{}.{}",
                    show(value),
                    self.project.board.id,
                    show(limit),
                    share.map(|share| format!(", which is {share}")).unwrap_or_default(),
                    if value > limit { self.breakdown(of, build)? } else { String::new() },
                ),
            }));
        }
        Ok(())
    }

    /// Why a build does not link, without the size of its overflow while a question asks for that.
    pub(super) fn without_answer(&self, stop: Stop, build: &str) -> Stop {
        let (Stop::False(_), Ok(built)) = (&stop, self.lab.build(build)) else { return stop };
        let (exercise, board) = (self.project.exercise, &self.project.board.id);
        for check in exercise.spec.checks.values() {
            for key in exercise.spec.mentions(check, check.claims_on(board)).questions {
                if let Expected::Number(Number { of: Measure::Overflow(region), .. }) =
                    &exercise.spec.questions[key].expect
                    && overflow_of(&built, region).is_some()
                    && self.answers(&[key.to_owned()], exercise.spec.build_of(check)).is_err()
                {
                    return Stop::False(format!(
                        "The program does not fit in {region} on the {board}. `{key}` asks by how \
                         much, so the figures are left out until it is right. \
                         `bytelab build {}` shows the linker's error.",
                        exercise.id
                    ));
                }
            }
        }
        stop
    }

    fn phrase_beside(&self, other: &Other, of: &Measure, build: &str) -> String {
        let what = other.of.as_ref().unwrap_or(of);
        match other.build.as_deref().filter(|name| *name != build) {
            Some(name) if other.of.is_none() => format!("that of the build `{name}`"),
            Some(name) => format!("{} of the build `{name}`", phrase(what)),
            None => phrase(what),
        }
    }

    /// What makes a number as large as it is.
    fn breakdown(&self, of: &Measure, build: &str) -> Result<String, Stop> {
        let table = |place| Ok::<_, Stop>(largest(&[self.linked(build)?], place, |_| true));
        let lines = match of {
            Measure::Flash | Measure::ImageSize(_) => table(Place::Flash)?,
            Measure::Ram => table(Place::Ram)?,
            Measure::Bodies(name) => {
                let elf = self.linked(build)?;
                let most = generics_named(&elf, name)
                    .into_iter()
                    .min_by_key(|one| Reverse(one.bodies.len()));
                let bodies = most.into_iter().flat_map(|one| one.bodies).map(|at| &elf.symbols[at]);
                let lines = bodies
                    .map(|body| format!("  {:>7}  {:.90}", thousands(body.size), body.label()));
                lines.collect::<Vec<_>>().join("\n")
            }
            _ => String::new(),
        };
        Ok(if lines.is_empty() { lines } else { format!(" The largest:\n{lines}") })
    }
}

fn phrase(measure: &Measure) -> String {
    match measure {
        Measure::Flash => "the program's size in flash".to_owned(),
        Measure::Ram => "the program's static RAM".to_owned(),
        Measure::SectionSize(name) => format!("the size of {name}"),
        Measure::SymbolSize(name) => format!("the size of {name}"),
        Measure::SectionAddress(name) => format!("the address of {name}"),
        Measure::SymbolAddress(name) => format!("the address of {name}"),
        Measure::SectionLoadAddress(name) => format!("the load address of {name}"),
        Measure::SymbolLoadAddress(name) => format!("the load address of {name}"),
        Measure::SymbolCount(pattern) => format!("the number of symbols called {pattern}"),
        Measure::Bodies(name) if name.to_string() == "*" => {
            "the number of bodies of one generic".to_owned()
        }
        Measure::Bodies(name) => format!("the number of bodies of {name}"),
        Measure::ExtraBodies => "the number of second and later bodies of generics".to_owned(),
        Measure::Overflow(region) => format!("the overflow of {region}"),
        Measure::RegionLength(region) => format!("the length of the region {region}"),
        Measure::Stack(_) => "the deepest stack".to_owned(),
        Measure::ImageSize(ImageFormat::Bin) => "the size of the BIN file".to_owned(),
        Measure::ImageSize(ImageFormat::Uf2) => "the size of the UF2 file".to_owned(),
        Measure::ImageSize(ImageFormat::Hex) => "the size of the HEX file".to_owned(),
        Measure::ImageWord(offset) => format!("the word at offset {offset:#x} of the image"),
        Measure::StartOf(place) => format!("the start of the chip's {place}"),
        Measure::EndOf(place) => format!("the end of the chip's {place}"),
        Measure::Constant(value) => value.to_string(),
    }
}

fn shown(number: i64, of: &Measure, is_difference: bool) -> String {
    let (sign, size) = (if number < 0 { "-" } else { "" }, number.unsigned_abs());
    match of {
        Measure::SymbolCount(_)
        | Measure::Bodies(_)
        | Measure::ExtraBodies
        | Measure::Constant(_) => number.to_string(),
        _ if of.is_address() && !is_difference => format!("{number:#010x}"),
        _ => format!("{sign}{}", count(size, "byte")),
    }
}

fn capitalised(phrase: &str) -> String {
    phrase.strip_prefix("the ").map_or_else(|| phrase.to_owned(), |rest| format!("The {rest}"))
}
