//! Reading a grading worksheet, as Moodle or a spreadsheet saved it.

use unicode_normalization::UnicodeNormalization;

use crate::text::{decode, list};

/// The headings of the worksheet's columns, where they are not Moodle's English ones.
#[derive(Debug, Default)]
pub struct Headings {
    pub identifier: Option<String>,
    pub grade: Option<String>,
    pub maximum: Option<String>,
    pub feedback: Option<String>,
    pub group: Option<String>,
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
        "its assignment is graded on a scale, and only you can say which points earn which label. \
         Set the assignment's grade type to Point and download the worksheet again, or grade \
         without a worksheet and choose the labels from grades.csv"
    )]
    Scale,
    #[error(
        "no row has the participant number and the name of anyone in the download, or the name of \
         one of its groups. Take both from the same Moodle assignment, or name the groups' \
         column with --moodle-group-column"
    )]
    Strangers,
}

/// A grading worksheet as Moodle gave it.
#[derive(Debug)]
pub struct Worksheet {
    pub(super) separator: u8,
    pub(super) header: Vec<String>,
    pub(super) rows: Vec<Row>,
    pub(super) identifier: usize,
    pub(super) grade: usize,
    // These columns are known only if they have their English headings, or were named.
    pub(super) feedback: Option<usize>,
    pub(super) group: Option<usize>,
    pub(super) name: Option<usize>,
    pub(super) status: Option<usize>,
    /// When they handed in.
    pub(super) submitted: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Row {
    pub cells: Vec<String>,
    pub participant: String,
    pub maximum: f64,
    pub decimal_comma: bool,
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
        let maximum = required(named(&headings.maximum, "Maximum Grade"), "--moodle-max-column");
        // A scale's labels stand in place of the maximum, one to a line.
        let at = *maximum.as_ref().unwrap_or(&(grade + 1));
        let has_labels = |(_, cells): &(u64, Vec<String>)| {
            cells.get(at).is_some_and(|it| it.trim().contains('\n'))
        };
        let is_scale = |heading: &String| is_heading(heading, "Scale");
        if records.as_slice().iter().any(has_labels) || header.get(at).is_some_and(is_scale) {
            return Err(WorksheetError::Scale);
        }
        let maximum = maximum?;
        let optional = |given: &Option<String>, english, option| match given {
            Some(heading) => required(heading.clone(), option).map(Some),
            None => column(&header, english),
        };
        let feedback =
            optional(&headings.feedback, "Feedback comments", "--moodle-feedback-column")?;
        let group = optional(&headings.group, "Group", "--moodle-group-column")?;
        let [name, status, submitted] = ["Full name", "Status", "Last modified (submission)"]
            .map(|english| header.iter().position(|heading| is_heading(heading, english)));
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
                maximum: plain_number(value)
                    .ok_or_else(|| WorksheetError::Maximum { line, value: value.into() })?,
                decimal_comma: value.contains(',') || (separator == b';' && !value.contains('.')),
                cells,
            });
        }
        Ok(Self {
            separator,
            header,
            rows,
            identifier,
            grade,
            feedback,
            group,
            name,
            status,
            submitted,
        })
    }
}

/// The rows from the header on. The separator is the one under which a row has the `heading`, or
/// failing that the one that gives the widest first row.
fn table(text: &str, heading: &str) -> (u8, Records) {
    let readings = b"\t;,".map(|separator| {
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

/// `100`, `12.50` or `12,50`. `1,000` could be one or a thousand, and is refused.
pub(super) fn plain_number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let is_plain = is_digits(whole)
        && is_digits(fraction)
        && (fraction.len() != 3 || whole.len() == 3)
        && whole.len() < 10;
    is_plain.then(|| format!("{whole}.{fraction}").parse().ok())?
}
