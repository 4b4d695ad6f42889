//! The instructor's own Moodle grading worksheet, filled in.

use std::collections::{BTreeSet, HashMap};

use maud::html;
use unicode_normalization::UnicodeNormalization;

use super::facts::out_of;
use super::sheets::to_csv;
use super::{Report, SubmissionResult};
use crate::submission::Submission;
use crate::text::{count, decode, list};

/// Starts a comment of ours, so that a later run replaces it and leaves the instructor's alone.
const COMMENT_MARK: &str = "bytelab: ";

/// The headings of the worksheet's columns, where they are not Moodle's English ones.
#[derive(Debug, Default)]
pub struct Headings {
    pub identifier: Option<String>,
    pub grade: Option<String>,
    pub maximum: Option<String>,
    pub feedback: Option<String>,
}

/// Why a worksheet cannot be filled in.
#[derive(Debug, thiserror::Error)]
pub enum WorksheetError {
    #[error("it is not UTF-8 text. Download it from Moodle again, or save it as \"CSV UTF-8\"")]
    NotText,
    #[error("it is empty. Download it from Moodle again")]
    Empty,
    #[error(
        "it has no column `{wanted}`. Name the right one with {option}; its columns are: {found}"
    )]
    NoColumn { wanted: String, option: &'static str, found: String },
    #[error("it has two columns `{heading}`. Download it from Moodle again")]
    TwoColumns { heading: String },
    #[error(
        "line {line} has {cells} cells and the header has {columns}. Download it from Moodle again"
    )]
    Ragged { line: u64, cells: usize, columns: usize },
    #[error(
        "line {line} has the maximum grade `{value}`, which is not a plain number such as 100.00"
    )]
    Maximum { line: u64, value: String },
    #[error(
        "no row has the participant number and the name of anyone in the download. \
         Take both from the same Moodle assignment"
    )]
    Strangers,
}

/// A grading worksheet as Moodle gave it.
#[derive(Debug)]
pub struct Worksheet {
    separator: u8,
    header: Vec<String>,
    rows: Vec<Row>,
    grade: usize,
    feedback: Option<usize>,
}

#[derive(Debug)]
struct Row {
    cells: Vec<String>,
    participant: String,
    group: BTreeSet<String>,
    maximum: f64,
    decimal_comma: bool,
}

/// A filled-in worksheet, and what the instructor should know before uploading it.
pub struct Filled {
    pub csv: Vec<u8>,
    pub remarks: Vec<String>,
}

/// The non-empty rows, each with its line.
type Records = Vec<(u64, Vec<String>)>;

impl Worksheet {
    /// Reads a worksheet that is separated by commas, semicolons or tabs.
    pub fn parse(bytes: &[u8], headings: &Headings) -> Result<Self, WorksheetError> {
        let text = decode(bytes);
        if text.contains(['\u{fffd}', '\0']) {
            return Err(WorksheetError::NotText);
        }
        let named = |given: &Option<String>, english: &str| given.clone().unwrap_or(english.into());
        let wanted = named(&headings.identifier, "Identifier");
        let (separator, records) = table(&text, &wanted);
        let mut records = records.into_iter();
        let (_, header) = records.next().ok_or(WorksheetError::Empty)?;
        let required = |wanted: String, option| {
            column(&header, &wanted)?.ok_or_else(|| WorksheetError::NoColumn {
                wanted,
                option,
                found: list(&header),
            })
        };
        let identifier = required(wanted, "--moodle-id-column")?;
        let grade = required(named(&headings.grade, "Grade"), "--moodle-grade-column")?;
        let maximum = required(named(&headings.maximum, "Maximum Grade"), "--moodle-max-column")?;
        let feedback = match &headings.feedback {
            Some(heading) => Some(required(heading.clone(), "--moodle-feedback-column")?),
            None => column(&header, "Feedback comments")?,
        };
        let group = column(&header, "Group")?;
        let mut rows = Vec::new();
        for (line, mut cells) in records {
            let participant =
                cells.get(identifier).map_or("", |cell| trailing_number(cell)).to_owned();
            if participant.is_empty() {
                continue;
            }
            if cells.iter().skip(header.len()).any(|cell| !cell.trim().is_empty())
                || cells.len() <= maximum
            {
                return Err(WorksheetError::Ragged {
                    line,
                    cells: cells.len(),
                    columns: header.len(),
                });
            }
            cells.resize(header.len(), String::new());
            let value = cells[maximum].trim();
            rows.push(Row {
                participant,
                group: group.map(|group| name_words(&cells[group])).unwrap_or_default(),
                maximum: plain_number(value)
                    .ok_or_else(|| WorksheetError::Maximum { line, value: value.into() })?,
                decimal_comma: value.contains(',') || (separator == b';' && !value.contains('.')),
                cells,
            });
        }
        Ok(Self { separator, header, rows, grade, feedback })
    }

    /// Fails if the worksheet is plainly not this class's, so that no time goes on grading first.
    pub fn expect_class(&self, class: &[Submission]) -> Result<(), WorksheetError> {
        let people = class.iter().map(|it| (it.name.as_str(), it.identity.moodle_id.as_deref()));
        self.owners(people)
            .iter()
            .any(Option::is_some)
            .then_some(())
            .ok_or(WorksheetError::Strangers)
    }

    /// The worksheet with each person's total, scaled to its maximum grade.
    pub fn fill(&self, report: &Report) -> Filled {
        let people = &report.submissions;
        let owners = self
            .owners(people.iter().map(|it| (it.name.as_str(), it.identity.moodle_id.as_deref())));
        let mut rows = vec![self.header.clone()];
        let (mut replaced, mut scaled_to) = (0, None);
        let points = f64::from(report.max_total());
        for (row, owner) in self.rows.iter().zip(&owners) {
            let mut cells = row.cells.clone();
            if let Some((person, total)) =
                owner.and_then(|it| Some((&people[it], people[it].total()?)))
            {
                let grade = format!("{:.2}", f64::from(total) * row.maximum / points.max(1.0));
                let old = cells[self.grade].trim();
                replaced += u64::from(!old.is_empty() && plain_number(old) != plain_number(&grade));
                scaled_to = scaled_to.or((row.maximum != points).then_some(row.maximum));
                cells[self.grade] = if row.decimal_comma { grade.replace('.', ",") } else { grade };
                let is_ours = |&at: &usize| {
                    cells[at].trim().is_empty() || cells[at].starts_with(COMMENT_MARK)
                };
                if let Some(feedback) = self.feedback.filter(is_ours) {
                    cells[feedback] = comment(person);
                }
            }
            rows.push(cells);
        }
        let placed: BTreeSet<usize> = owners.iter().flatten().copied().collect();
        let unplaced =
            report.labels().into_iter().enumerate().filter(|(it, _)| !placed.contains(it));
        let unplaced = list(unplaced.map(|(_, label)| label));
        let absent = owners.iter().filter(|owner| owner.is_none()).count() as u64;
        let remarks = [
            scaled_to.map(|maximum| {
                format!("Moodle grades are scaled from {points} points to {maximum}.")
            }),
            (replaced > 0).then(|| {
                format!(
                    "The worksheet already had {}, now replaced.",
                    count(replaced, "other grade")
                )
            }),
            (absent > 0).then(|| {
                format!(
                    "The worksheet has {} with no submission, left unchanged.",
                    count(absent, "row")
                )
            }),
            (!unplaced.is_empty()).then(|| {
                format!("No row of the worksheet has both the id and the name of: {unplaced}.")
            }),
        ];
        Filled {
            csv: to_csv(&rows, self.separator),
            remarks: remarks.into_iter().flatten().collect(),
        }
    }

    /// For each row, whose submission it is. The name must agree too: a group's folder carries the
    /// group's number, which may be some other student's participant number.
    fn owners<'p>(
        &self,
        people: impl Iterator<Item = (&'p str, Option<&'p str>)>,
    ) -> Vec<Option<usize>> {
        let (mut by_id, mut by_name) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (index, (name, id)) in people.enumerate() {
            if let Some(id) = id {
                by_id.entry(id).or_default().push((index, name_words(name)));
                by_name.entry(name_words(name)).or_default().push(index);
            }
        }
        let sole = |found: Vec<usize>| (found.len() == 1).then(|| found[0]);
        let owner = |row: &Row| {
            let cells = Vec::from_iter(
                row.cells.iter().map(|it| name_words(it)).filter(|it| !it.is_empty()),
            );
            // A group that is called `4` would agree with `Participant 4`.
            let agrees = |name: &BTreeSet<String>| {
                name.iter().any(|word| word.contains(char::is_alphabetic))
                    && cells.iter().any(|it| it.is_subset(name) || it.is_superset(name))
            };
            let numbered = by_id.get(row.participant.as_str()).into_iter().flatten();
            sole(numbered.filter(|(_, name)| agrees(name)).map(|(index, _)| *index).collect())
                .or_else(|| {
                    sole(by_name.get(&row.group).filter(|_| !row.group.is_empty())?.clone())
                })
        };
        self.rows.iter().map(owner).collect()
    }
}

/// The rows from the header on. The separator is the one under which a row has the `heading`, or
/// failing that the one that gives the widest first row.
fn table(text: &str, heading: &str) -> (u8, Records) {
    let readings = [b'\t', b';', b','].map(|separator| {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut records: Records = reader
            .into_records()
            .flatten()
            .map(|record| {
                (
                    record.position().map_or(0, csv::Position::line),
                    record.iter().map(String::from).collect(),
                )
            })
            .collect();
        let start = records
            .iter()
            .position(|(_, cells)| cells.iter().any(|cell| is_heading(cell, heading)));
        records.drain(..start.unwrap_or(0));
        ((start.is_some(), records.first().map(|(_, cells)| cells.len())), separator, records)
    });
    let best = readings.into_iter().max_by_key(|reading| reading.0);
    best.map(|(_, separator, records)| (separator, records)).unwrap_or_default()
}

fn is_heading(cell: &str, heading: &str) -> bool {
    !heading.trim().is_empty()
        && cell.trim().to_lowercase().nfc().eq(heading.trim().to_lowercase().nfc())
}

fn column(header: &[String], heading: &str) -> Result<Option<usize>, WorksheetError> {
    let mut found = (0..header.len()).filter(|&index| is_heading(&header[index], heading));
    match (found.next(), found.next()) {
        (first, None) => Ok(first),
        _ => Err(WorksheetError::TwoColumns { heading: heading.into() }),
    }
}

/// The `123` of `Participant 123`, in any language.
fn trailing_number(identifier: &str) -> &str {
    let identifier = identifier.trim();
    &identifier[identifier.trim_end_matches(|it: char| it.is_ascii_digit()).len()..]
}

/// `100`, `12.50` or `12,50`. Three digits after the mark could be thousands, and are refused.
fn plain_number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let is_plain =
        is_digits(whole) && is_digits(fraction) && fraction.len() != 3 && whole.len() < 10;
    is_plain.then(|| format!("{whole}.{fraction}").parse().ok())?
}

/// A name's words, without the accents, case and punctuation that a file name may have lost.
fn name_words(name: &str) -> BTreeSet<String> {
    let name = name.to_lowercase();
    let words = name.split(|it: char| it.is_whitespace() || "_-".contains(it));
    let words = words.map(|word| word.nfkd().filter(|it| it.is_alphanumeric()).collect::<String>());
    words.filter(|word| !word.is_empty()).collect()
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
