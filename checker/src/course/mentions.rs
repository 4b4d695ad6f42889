//! The builds, cases and questions that a check refers to.

use super::claim::{Claim, Lights, Prints};
use super::measure::{Measure, Other};
use super::question::{Expected, Question};
use super::spec::{Check, Spec};

/// The names that one check uses, with repeats.
#[derive(Default)]
pub struct Mentions<'a> {
    pub builds: Vec<&'a str>,
    pub cases: Vec<&'a str>,
    pub questions: Vec<&'a str>,
}

impl Spec {
    /// The build that a check is about.
    pub fn build_of<'a>(&'a self, check: &'a Check) -> &'a str {
        check.build.as_deref().unwrap_or(self.first_build())
    }

    /// What `claims`, which belong to `check`, refer to.
    pub fn mentions<'a>(
        &'a self,
        check: &'a Check,
        claims: impl Iterator<Item = &'a Claim>,
    ) -> Mentions<'a> {
        let mut found = Mentions::default();
        let build = self.build_of(check);
        for claim in claims {
            match claim {
                Claim::Answers(keys) => {
                    found.questions.extend(keys.iter().map(String::as_str));
                    for question in keys.iter().filter_map(|key| self.questions.get(key)) {
                        found.question(question, build);
                    }
                }
                Claim::Measure(bounds) => {
                    let build = bounds.build.as_deref().unwrap_or(build);
                    found.quantity(&bounds.of, build, &bounds.minus);
                    found.quantity(&bounds.of, build, &bounds.percent_of);
                }
                Claim::Prints(Prints { cases, .. }) | Claim::Lights(Lights { cases, .. }) => {
                    found.cases.push(cases);
                    found.builds.push(build);
                }
                _ => found.builds.push(build),
            }
        }
        found
    }
}

impl<'a> Mentions<'a> {
    fn question(&mut self, question: &'a Question, build: &'a str) {
        let build = question.build.as_deref().unwrap_or(build);
        match &question.expect {
            Expected::Choice(_) | Expected::Recorded(_) => {}
            Expected::Number(number) => self.quantity(&number.of, build, &number.minus),
            Expected::Smallest(options) | Expected::Largest(options) => {
                for option in options.values() {
                    self.quantity(
                        &option.of,
                        option.build.as_deref().unwrap_or(build),
                        &option.minus,
                    );
                }
            }
            Expected::NewSymbols(new) => self.builds.extend([build, &new.since]),
            _ => self.builds.push(build),
        }
    }

    fn quantity(&mut self, measure: &'a Measure, build: &'a str, other: &'a Option<Other>) {
        self.measure(measure, build);
        if let Some(other) = other {
            self.measure(
                other.of.as_ref().unwrap_or(measure),
                other.build.as_deref().unwrap_or(build),
            );
        }
    }

    fn measure(&mut self, measure: &'a Measure, build: &'a str) {
        match measure {
            Measure::Constant(_) | Measure::StartOf(_) | Measure::EndOf(_) => return,
            Measure::Stack(cases) => self.cases.push(cases),
            _ => {}
        }
        self.builds.push(build);
    }
}
