//! Every file that grading a class produces.

use super::feedback::feedback_files;
use super::html::html_report;
use super::moodle::Worksheet;
use super::sheets::{canvas_csv, grades_csv};
use super::{Report, junit};
use crate::files::{Blob, Files};
use crate::text::count;

/// The files by their names in the folder of results, and what to know before using them.
pub struct Bundle {
    pub files: Files,
    pub remarks: Vec<String>,
}

impl Bundle {
    /// `assignment` is the gradebook's name for the work; by default a lone exercise's title, or
    /// the course's.
    pub fn new(report: &Report, assignment: Option<&str>, worksheet: Option<&Worksheet>) -> Self {
        let assignment = assignment.unwrap_or(match report.columns() {
            [only] => &only.title,
            _ => &report.course.title,
        });
        let mut files = vec![
            ("grades.csv".to_owned(), grades_csv(report)),
            ("report.html".into(), html_report(report, assignment).into()),
            ("results.json".into(), super::json(report).into()),
            ("junit.xml".into(), junit(report).into()),
        ];
        let feedback = feedback_files(report).into_iter();
        files.extend(feedback.map(|(name, text)| (format!("feedback/{name}"), text.into())));

        let people = || report.submissions.iter();
        let is_from_moodle = people().any(|person| person.identity.moodle_id.is_some());
        let mut remarks = Vec::new();
        if let Some(worksheet) = worksheet {
            let filled = worksheet.fill(report);
            files.push(("moodle.csv".into(), filled.csv));
            remarks.extend(filled.remarks);
        } else if is_from_moodle {
            remarks.push("For a file to upload to Moodle, add `--moodle-worksheet FILE`.".into());
        } else {
            files.push(("canvas.csv".into(), canvas_csv(report, assignment)));
            let unnumbered =
                people().filter(|person| person.identity.canvas_id.is_none()).count() as u64;
            remarks.extend((unnumbered > 0).then(|| {
                format!(
                    "canvas.csv has {} with no Canvas id, which Canvas can match by name only.",
                    count(unnumbered, "row")
                )
            }));
        }
        let ungraded = people().filter(|person| person.total().is_none()).count() as u64;
        remarks.extend((ungraded > 0).then(|| {
            format!(
                "Left out of the gradebook's file, for want of a total: {}.",
                count(ungraded, "submission")
            )
        }));
        Self {
            files: files.into_iter().map(|(name, bytes)| (name, Blob::new(bytes))).collect(),
            remarks,
        }
    }
}
