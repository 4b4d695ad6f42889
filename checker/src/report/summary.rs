//! A class's results in a screenful, for the terminal.

use super::held::REPAIR;
use super::{Report, Status, SubmissionResult};
use crate::text::{count, one_line, shortened};

const FAILURES_SHOWN: usize = 5;
const CONCERNS_SHOWN: usize = 12;
const CONCERN_CHARACTERS: usize = 200;

/// How each exercise went, what most people failed, and who needs a look.
pub fn class_summary(report: &Report) -> String {
    let width = report.columns().iter().map(|it| it.id.chars().count()).fold(8, usize::max);
    let mut lines =
        vec![format!("{:width$}  passed  failed  not started  error  mean score", "exercise")];
    for (index, exercise) in report.columns().iter().enumerate() {
        let [passed, failed, not_started, errors] =
            [Status::Passed, Status::Failed, Status::NotStarted, Status::Error].map(|status| {
                report.column(index).filter(|result| result.status == status).count()
            });
        let mean = report
            .mean(index)
            .map_or("-".into(), |mean| format!("{mean:.1}/{}", exercise.max_score));
        lines.push(format!(
            "{:width$}  {passed:6}  {failed:6}  {not_started:11}  {errors:5}  {mean:>10}",
            exercise.id
        ));
    }
    let failures = report.common_failures();
    lines.extend((!failures.is_empty()).then(|| "\nFailed most often:".into()));
    lines.extend(failures.iter().take(FAILURES_SHOWN).map(|it| {
        format!("  {:4} of {:<4} {}: {}", it.people, it.attempts, it.exercise, one_line(it.claim))
    }));
    let labels = report.labels();
    let why = |person: &SubmissionResult| {
        shortened(&one_line(&person.concerns().join(" ")), CONCERN_CHARACTERS)
    };
    let held = report.to_look_at(true);
    if !held.is_empty() {
        lines.push(format!(
            "\n{} held back, with no mark until you decide:",
            count(held.len(), "submission")
        ));
        lines.extend(held.iter().map(|(index, it)| format!("  {}: {}", labels[*index], why(it))));
        lines.push(REPAIR.into());
    }
    let concerned = report.to_look_at(false);
    if !concerned.is_empty() {
        lines
            .push(format!("\nLook at {} before you upload:", count(concerned.len(), "submission")));
    }
    for (index, person) in concerned.iter().take(CONCERNS_SHOWN) {
        lines.push(format!("  {}: {}", labels[*index], why(person)));
    }
    if concerned.len() > CONCERNS_SHOWN {
        lines.push(format!("  and {} more, in the HTML report", concerned.len() - CONCERNS_SHOWN));
    }
    lines.join("\n") + "\n"
}
