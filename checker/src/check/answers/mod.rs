//! Judging `answers.yaml`. A wrong answer is told how to measure, never what the value is.

mod grouping;
mod names;
mod number;
mod sheet;
mod verbatim;

use indexmap::IndexMap;

use super::builds::missing_symbols;
use super::symbols::named;
use super::{Judge, Judged, Stop, require};
use crate::course::ANSWERS;
use crate::course::measure::Quantity;
use crate::course::question::{Choice, Expected, Number};
use crate::text;
use sheet::{Answer, Sheet};

impl Judge<'_> {
    pub(super) fn answers(&self, keys: &[String], build: &str) -> Judged {
        let spec = &self.project.exercise.spec;
        let file = self
            .project
            .work
            .get(ANSWERS)
            .cloned()
            .unwrap_or_else(|| Err(format!("{ANSWERS} is missing.")));
        let sheet = Sheet::read(&file.map_err(Stop::Blocked)?).map_err(Stop::Blocked)?;
        let mut problems = Vec::new();
        for key in keys {
            let question = &spec.questions[key];
            let build = question.build.as_deref().unwrap_or(build);
            let answer = sheet.answer(key, self.project, self.lab.board_ids()).map_err(Stop::False);
            match answer.and_then(|answer| self.answer(&answer, &question.expect, build)) {
                Err(Stop::False(why)) => {
                    problems.push(format!(
                        "{}: `{key}` {why}\n{}",
                        sheet.place_of(key),
                        question.how.trim()
                    ));
                }
                other => other?,
            }
        }
        require(problems.is_empty(), || problems.join("\n\n"))
    }

    /// A false answer's reason reads on from the question's key.
    fn answer(&self, answer: &Answer, expected: &Expected, build: &str) -> Judged {
        match expected {
            Expected::Number(number) => self.number(answer, number, build),
            Expected::Choice(choice) => chosen(answer, choice),
            Expected::Smallest(options) => self.extreme(answer, options, build, i64::min),
            Expected::Largest(options) => self.extreme(answer, options, build, i64::max),
            Expected::SectionOf(name) => {
                let elf = self.linked(build)?;
                let section = named(&elf, name).and_then(|symbol| symbol.section);
                let section =
                    section.ok_or_else(|| self.blame(build, format!("The ELF has no {name}.")))?;
                let typed = answer.one()?;
                let is_right = typed.trim_start_matches('.')
                    == elf.sections[section].name.trim_start_matches('.');
                require(is_right, || format!("is not {typed:.60}."))
            }
            Expected::MissingSymbols => {
                let built = self.compiled(build)?;
                names::exactly(answer, &missing_symbols(&built))
            }
            Expected::UndefinedIn(object) => {
                names::exactly(answer, &self.file(Some(object), build)?.undefined)
            }
            Expected::NewSymbols(new) => {
                names::new_symbols(answer, new, &*self.linked(build)?, &*self.linked(&new.since)?)
            }
            Expected::Chain(route) => {
                let elf = self.linked(build)?;
                names::chain(answer, route, &elf, &self.references(&elf, build)?)
            }
            Expected::Grouping(top) => grouping::judge(answer, top.get(), &*self.linked(build)?),
        }
    }

    fn number(&self, answer: &Answer, number: &Number, build: &str) -> Judged {
        let text = answer.one()?;
        let typed = number::parse(text, number.of.is_address() && number.minus.is_none())
            .map_err(Stop::False)?;
        let value = self.difference(&number.of, build, number.minus.as_ref())?;
        let slack = (value.unsigned_abs() * u64::from(number.within_percent) / 100)
            .max(number.within.into());
        require(typed.abs_diff(value) <= slack, || match number.within_percent {
            0 => format!("is not {text:.60}."),
            percent => format!("is not within {percent}% of {text:.60}."),
        })
    }

    fn extreme(
        &self,
        answer: &Answer,
        options: &IndexMap<String, Quantity>,
        build: &str,
        pick: fn(i64, i64) -> i64,
    ) -> Judged {
        let picked = option(answer.one()?, options.keys())?;
        let value = |option: &Quantity| {
            self.difference(
                &option.of,
                option.build.as_deref().unwrap_or(build),
                option.minus.as_ref(),
            )
        };
        let theirs = value(&options[picked])?;
        let best =
            options.values().try_fold(theirs, |best, option| Ok(pick(best, value(option)?)))?;
        require(theirs == best, || format!("is not {picked}."))
    }
}

fn chosen(answer: &Answer, choice: &Choice) -> Judged {
    let options = || choice.right.iter().chain(choice.wrong.keys());
    let picked = answer.words()?.into_iter().map(|typed| option(&typed, options()));
    let picked = picked.collect::<Result<Vec<_>, _>>()?;
    if choice.right.len() == 1 && picked.iter().any(|other| *other != picked[0]) {
        return Err(Stop::False("takes one option only.".to_owned()));
    }
    if let Some((wrong, why)) = picked.iter().find_map(|&one| choice.wrong.get_key_value(one)) {
        return Err(Stop::False(format!("is not {wrong}. {}", why.trim())));
    }
    require(choice.right.iter().all(|right| picked.contains(&right)), || {
        "is right so far, but more of the options are true.".to_owned()
    })
}

/// The option that `typed` is, apart from case and the punctuation round it: `B)`, `(b)`, `-Osize`.
fn option<'a>(typed: &str, options: impl Iterator<Item = &'a String>) -> Result<&'a String, Stop> {
    let bare =
        |text: &str| text.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    let mut options: Vec<&String> = options.collect();
    // In the order of exercise.yaml, the right ones would come first.
    options.sort();
    let exact = options.iter().find(|option| **option == typed);
    exact.or_else(|| options.iter().find(|option| bare(option) == bare(typed))).copied().ok_or_else(
        || {
            Stop::False(format!(
                "is {typed:.60}, which is not one of the options: {}.",
                text::list(&options)
            ))
        },
    )
}
