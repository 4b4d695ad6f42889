//! Every file that grading a class produces.

use super::feedback::feedback_files;
use super::html::html_report;
use super::moodle::Worksheet;
use super::sheets::{canvas_csv, grades_csv};
use super::{Report, junit};
use crate::files::{Blob, Files};
use crate::submission::out_folder::{FEEDBACK, GRADES, RESULTS};
use crate::text::count;

const ANONYMOUS: &str = "This assignment is graded anonymously, so there is no canvas.csv: Canvas \
    imports no grades for it while any are unposted. Post the grades or turn anonymous grading \
    off; a new download then has the users' ids, and can be graded for import.";

/// The files by their names in the folder of results, and what to know before using them.
pub struct Bundle {
    /// The gradebook's name for the work.
    pub assignment: String,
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
            (GRADES.to_owned(), grades_csv(report)),
            (RESULTS.into(), super::json(report).into()),
            ("junit.xml".into(), junit(report).into()),
        ];
        let feedback = feedback_files(report).into_iter();
        files.extend(feedback.map(|(name, text)| (format!("{FEEDBACK}/{name}"), text.into())));

        let people = || report.submissions.iter();
        let is_from_moodle = people().any(|person| person.identity.moodle_id.is_some());
        let mut remarks = Vec::new();
        if let Some(worksheet) = worksheet {
            let filled = worksheet.fill(report);
            files.push(("moodle.csv".into(), filled.csv));
            remarks.extend(filled.remarks);
        } else if is_from_moodle {
            remarks.push("For a file to upload to Moodle, add --moodle-worksheet FILE.".into());
        } else if people().any(|person| person.identity.canvas_code.is_some()) {
            remarks.push(ANONYMOUS.into());
        } else {
            files.push(("canvas.csv".into(), canvas_csv(report, assignment)));
            let unnumbered =
                people().filter(|person| person.total().is_some()).map(|person| &person.identity);
            let unnumbered = unnumbered
                .filter(|it| it.canvas_id.is_none() && it.possible_canvas_ids.is_empty())
                .count();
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
        files.push(("report.html".into(), html_report(report, assignment, &remarks).into()));
        Self {
            assignment: assignment.into(),
            files: files.into_iter().map(|(name, bytes)| (name, Blob::new(bytes))).collect(),
            remarks,
        }
    }
}
