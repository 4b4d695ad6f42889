//! The instructor's own Moodle grading worksheet, filled in.

mod owners;
mod worksheet;

use std::collections::BTreeSet;

use maud::html;

use self::owners::Owners;
use self::worksheet::plain_number;
pub use self::worksheet::{Headings, Worksheet, WorksheetError};
use super::facts::out_of;
use super::sheets::{inert, write_csv};
use super::{Report, SubmissionResult};
use crate::submission::Submission;
use crate::text::{count, list, one_line};

/// Starts a comment of ours, so that a later run replaces it and leaves the instructor's alone.
const COMMENT_MARK: &str = "bytelab: ";

const REGRADE: &str = "Moodle skips each row that was graded after its worksheet was downloaded. If \
    you have uploaded these grades before, grade with a fresh worksheet, or tick the upload form's \
    box for records that were modified more recently in Moodle.";

/// A filled-in worksheet, and what the instructor should know before uploading it.
pub struct Filled {
    pub csv: Vec<u8>,
    pub remarks: Vec<String>,
}

impl Worksheet {
    /// Fails if the worksheet is plainly not this class's, so that no time goes on grading first.
    pub fn expect_class(&self, class: &[Submission]) -> Result<(), WorksheetError> {
        let people = class.iter().map(|it| (it.name.as_str(), it.identity.moodle_id.as_deref()));
        self.owners(&Vec::from_iter(people))
            .of_rows
            .iter()
            .any(Option::is_some)
            .then_some(())
            .ok_or(WorksheetError::Strangers)
    }

    /// The worksheet with each person's total, scaled to its maximum grade.
    pub fn fill(&self, report: &Report) -> Filled {
        let people = &report.submissions;
        let folders = people.iter().map(|it| (it.name.as_str(), it.identity.moodle_id.as_deref()));
        let Owners { of_rows: owners, missing } = self.owners(&Vec::from_iter(folders));
        let mut rows = vec![self.header.clone()];
        let (mut replaced, mut scaled_to) = (Vec::new(), None);
        let points = f64::from(report.max_total());
        for (index, (row, owner)) in self.rows.iter().zip(&owners).enumerate() {
            let mut cells = row.cells.clone();
            if let Some((person, total)) =
                owner.and_then(|it| Some((&people[it], people[it].total()?)))
            {
                let grade = format!("{:.2}", f64::from(total) * row.maximum / points.max(1.0));
                let old = cells[self.grade].trim();
                if !old.is_empty() && plain_number(old) != plain_number(&grade) {
                    replaced.push(format!("{}, {} to {grade}", self.who(index), one_line(old)));
                }
                scaled_to = scaled_to.or((row.maximum != points).then_some(row.maximum));
                cells[self.grade] = if row.decimal_comma { grade.replace('.', ",") } else { grade };
                let is_ours = |&at: &usize| {
                    cells[at].trim().is_empty() || cells[at].starts_with(COMMENT_MARK)
                };
                if let Some(feedback) = self.feedback.filter(is_ours) {
                    cells[feedback] = comment(person);
                }
            } else if owner.is_some()
                && self.feedback.is_some_and(|at| cells[at].starts_with(COMMENT_MARK))
            {
                // An earlier run's mark must not be uploaded in place of none. Moodle skips an
                // empty cell.
                cells[self.grade].clear();
            }
            rows.push(cells);
        }
        let placed: BTreeSet<usize> = owners.iter().flatten().copied().collect();
        let unplaced =
            report.labels().into_iter().enumerate().filter(|(it, _)| !placed.contains(it));
        let unplaced = list(unplaced.map(|(_, label)| label));
        let absent = owners.iter().filter(|owner| owner.is_none()).count() - missing.len();
        let missing = list(missing.into_iter().map(|row| self.who(row)));
        let remarks = [
            (!missing.is_empty()).then(|| {
                format!(
                    "The worksheet lists these as submitted, but nothing in the download is \
                         plainly theirs, so they have no grade: {missing}."
                )
            }),
            scaled_to.map(|maximum| {
                format!("Moodle grades are scaled from {points} points to {maximum}.")
            }),
            (!replaced.is_empty()).then(|| {
                format!(
                    "The worksheet already had {}, now replaced: {}.",
                    count(replaced.len(), "other grade"),
                    replaced.join("; ")
                )
            }),
            (absent > 0).then(|| {
                format!(
                    "The worksheet has {} with no submission, left unchanged.",
                    count(absent, "row")
                )
            }),
            (!unplaced.is_empty()).then(|| {
                format!(
                    "Not in moodle.csv, as no one group has their name and no row has both the \
                         id and the name of: {unplaced}."
                )
            }),
            Some(REGRADE.into()),
        ];
        Filled {
            csv: write_csv(rows.iter().map(|row| self.made_inert(row)), self.separator),
            remarks: remarks.into_iter().flatten().collect(),
        }
    }

    /// The instructor's own comment goes back to Moodle as it came, for a student to read.
    fn made_inert(&self, row: &[String]) -> Vec<String> {
        let cell = |(column, cell): (usize, &String)| {
            let is_theirs = Some(column) == self.feedback && !cell.starts_with(COMMENT_MARK);
            if is_theirs { cell.clone() } else { inert(cell) }
        };
        row.iter().enumerate().map(cell).collect()
    }

    /// A row's name, if it has one, and its identifier.
    fn who(&self, row: usize) -> String {
        let cells = &self.rows[row].cells;
        let identifier = cells[self.identifier].trim();
        // Moodle puts the name next, unless the marking is blind and the status comes there.
        let next =
            Some(self.identifier + 1).filter(|&it| it < self.grade && Some(it) != self.status);
        match self.name.or(next) {
            Some(column) => one_line(&format!("{} ({identifier})", cells[column].trim())),
            None => one_line(identifier),
        }
    }
}

/// Moodle shows this cell as HTML.
fn comment(person: &SubmissionResult) -> String {
    let scores = person
        .exercises
        .iter()
        .map(|it| format!("{} {}", it.id, out_of(it.points(), it.max_score)));
    let comment = html! {
        (COMMENT_MARK) (list(scores)) "."
        @if let Some(problem) = &person.problem { " " (problem) }
    };
    comment.into()
}
