//! Judging `answers.yaml`. A wrong answer is told how to measure, never what the value is.

mod grouping;
mod key;
mod names;
mod number;
mod options;
mod sheet;
mod verbatim;

use indexmap::IndexMap;

pub use key::AnswerKey;
pub use sheet::written;

use super::builds::missing_symbols;
use super::{Judge, Judged, Stop, require};
use crate::course::ANSWERS;
use crate::course::measure::Quantity;
use crate::course::question::{Expected, Number};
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
        let sheet = Sheet::read(&file.map_err(Stop::Blocked)?, spec, &self.lab.board_ids())
            .map_err(Stop::Blocked)?;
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
            Expected::Choice(choice) => options::judge(answer, choice),
            Expected::Recorded(options) if options.is_empty() => {
                number::parse(answer.one()?, true).map(drop).map_err(Stop::False)
            }
            Expected::Recorded(options) => options::picked(answer, options.iter()).map(drop),
            Expected::Smallest(options) => self.extreme(answer, options, build, i64::min),
            Expected::Largest(options) => self.extreme(answer, options, build, i64::max),
            Expected::SectionOf(name) => {
                let (section, typed) = (self.section_of(name, build)?, answer.one()?);
                let is_right = typed.trim_start_matches('.') == section.trim_start_matches('.');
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
        let typed = number::parse(text, number.is_address()).map_err(Stop::False)?;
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
        let picked = options::picked_alone(answer, options.keys())?;
        let right = self.extremes(options, build, pick)?;
        require(right.contains(&picked), || format!("is not {picked}."))
    }
}
