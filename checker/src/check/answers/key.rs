//! The right answers, worked out from someone's builds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use super::grouping;
use super::sheet::Answer;
use crate::check::builds::missing_symbols;
use crate::check::symbols::{matching, named};
use crate::check::{Judge, Stop, checks_of};
use crate::course::claim::Claim;
use crate::course::measure::Quantity;
use crate::course::question::{Expected, NewSymbols};
use crate::course::symbol::SymbolName;
use crate::firmware::Firmware;

/// A right answer to each question on one board. A question that has none there is left out.
pub type AnswerKey = BTreeMap<String, Answer>;

impl Judge<'_> {
    /// Fails only if something is broken.
    pub fn answer_key(&self) -> Result<AnswerKey, Stop> {
        let spec = &self.project.exercise.spec;
        let mut key = AnswerKey::new();
        for (_, check) in checks_of(self.project) {
            for claim in check.claims_on(&self.project.board.id) {
                let Claim::Answers(asked) = claim else { continue };
                for name in asked {
                    let question = &spec.questions[name];
                    let build = question.build.as_deref().unwrap_or(spec.build_of(check));
                    match self.right_answer(&question.expect, build) {
                        Ok(answer) => key.extend(answer.map(|answer| (name.clone(), answer))),
                        Err(broken @ Stop::Broken(_)) => return Err(broken),
                        Err(_) => {}
                    }
                }
            }
        }
        Ok(key)
    }

    fn right_answer(&self, expected: &Expected, build: &str) -> Result<Option<Answer>, Stop> {
        let one = |text: &str| Some(Answer::One(text.to_owned()));
        let list = |items: Vec<String>| (!items.is_empty()).then_some(Answer::List(items));
        let set = |items: Vec<String>| list(IndexSet::<_>::from_iter(items).into_iter().collect());
        Ok(match expected {
            Expected::Number(number) => {
                let value = self.difference(&number.of, build, number.minus.as_ref())?;
                one(&if number.is_address() { format!("{value:#010x}") } else { value.to_string() })
            }
            Expected::Choice(choice) => list(choice.right.clone()),
            Expected::Smallest(options) => one(self.extremes(options, build, i64::min)?[0]),
            Expected::Largest(options) => one(self.extremes(options, build, i64::max)?[0]),
            Expected::SectionOf(name) => one(&self.section_of(name, build)?),
            Expected::MissingSymbols => set(missing_symbols(&*self.compiled(build)?)),
            Expected::UndefinedIn(object) => set(self.file(Some(object), build)?.undefined.clone()),
            Expected::NewSymbols(new) => {
                set(largest_new(new, &*self.linked(build)?, &*self.linked(&new.since)?))
            }
            Expected::Chain(route) => {
                let elf = self.linked(build)?;
                let (from, to) = (matching(&elf, &route.from), matching(&elf, &route.to));
                let chain = self.references(&elf, build)?.chain(&from, &to);
                list(chain.into_iter().flatten().map(|at| spelled(&elf, at)).collect())
            }
            Expected::Grouping(top) => {
                let elf = self.linked(build)?;
                let groups = grouping::groups(top.get(), &elf).into_iter();
                let pair = |(at, count): (usize, usize)| (spelled(&elf, at), count.to_string());
                Some(Answer::Pairs(groups.map(pair).collect()))
            }
            Expected::Recorded(_) => None,
        })
    }

    /// The options that tie for the number that `pick` prefers. There is at least one.
    pub(super) fn extremes<'o>(
        &self,
        options: &'o IndexMap<String, Quantity>,
        build: &str,
        pick: fn(i64, i64) -> i64,
    ) -> Result<Vec<&'o String>, Stop> {
        let value = |option: &Quantity| {
            let build = option.build.as_deref().unwrap_or(build);
            self.difference(&option.of, build, option.minus.as_ref())
        };
        let values = options.values().map(value).collect::<Result<Vec<_>, _>>()?;
        let best = values.iter().copied().reduce(pick);
        let options = options.keys().zip(values);
        Ok(options.filter(|(_, value)| Some(*value) == best).map(|(name, _)| name).collect())
    }

    pub(super) fn section_of(&self, name: &SymbolName, build: &str) -> Result<String, Stop> {
        let elf = self.linked(build)?;
        let section = named(&elf, name).and_then(|symbol| symbol.section);
        let missing = || self.blame(build, format!("The ELF has no {name}."));
        Ok(elf.sections[section.ok_or_else(missing)?].name.clone())
    }
}

fn largest_new(wanted: &NewSymbols, after: &Firmware, before: &Firmware) -> Vec<String> {
    let old: HashSet<&str> = before.symbols.iter().map(|symbol| symbol.stable_name()).collect();
    let mut new: Vec<usize> = after.footprints().into_iter().map(|(at, _)| at).collect();
    new.retain(|&at| !old.contains(after.symbols[at].stable_name()));
    new.sort_by_key(|&at| Reverse(after.symbols[at].size));
    let mut names = IndexSet::new();
    let distinct =
        new.into_iter().map(|at| spelled(after, at)).filter(|it| names.insert(it.clone()));
    distinct.take(wanted.at_least).collect()
}

/// The most readable name that leads back to a symbol.
fn spelled(elf: &Firmware, at: usize) -> String {
    let symbol = &elf.symbols[at];
    let readable = [symbol.short.clone(), symbol.label(), symbol.name.clone()];
    let found = readable.into_iter().find(|name| elf.find(name).contains(&at));
    found.unwrap_or_else(|| symbol.mangled.clone())
}
