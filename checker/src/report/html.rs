//! The instructor's report: one HTML file that loads nothing and runs no script.

use maud::{Html, html};

use super::facts::out_of;
use super::feedback::provenance;
use super::held::REPAIR;
use super::{ExerciseResult, Report, Status, SubmissionResult};
use crate::text::{count, printable, thousands};

const FAILURES_SHOWN: usize = 15;

/// The whole page.
pub fn html_report(report: &Report, title: &str, remarks: &[String]) -> String {
    let labels = report.labels();
    let body = html! {
        h1 { "Grades: " (title) }
        p.quiet { (count(labels.len(), "submission")) ", graded with " (provenance(report)) "." }
        (held(report, &labels))
        (concerns(report, &labels, remarks))
        (common_failures(report))
        (rankings(report, &labels))
        (grid(report, &labels))
        h2 { "Each student" }
        @for (index, person) in report.submissions.iter().enumerate() {
            (student(index, &labels[index], person, report.max_total()))
        }
    };
    let page =
        crate::page::self_contained(&format!("Grades: {title}"), include_str!("html.css"), body);
    printable(&page.into_string())
}

fn link(index: usize, labels: &[String]) -> Html {
    html! { a href={ "#s" (index) } { bdi { (labels[index]) } } }
}

fn held(report: &Report, labels: &[String]) -> Html {
    let people = report.to_look_at(true);
    html! {
        @if !people.is_empty() {
            h2 { "Held back, with no mark until you decide" }
            p { (with_code(REPAIR)) }
            table #held {
                @for (index, person) in people {
                    tr {
                        th scope="row" { (link(index, labels)) }
                        td {
                            @for concern in person.concerns() { div { (concern) } }
                            div.quiet {
                                "If it stands, the mark is "
                                (out_of(Some(person.points_as_read()), report.max_total())) "."
                            }
                        }
                    }
                }
            }
        }
    }
}

fn concerns(report: &Report, labels: &[String], remarks: &[String]) -> Html {
    let people = report.to_look_at(false);
    html! {
        @if !people.is_empty() || !remarks.is_empty() {
            h2 { "Look at these before you upload" }
            @for remark in remarks { p.note { (remark) } }
            table #concerns {
                @for (index, person) in people {
                    tr {
                        th scope="row" { (link(index, labels)) }
                        td { @for concern in person.concerns() { div { (concern) } } }
                    }
                }
            }
        }
    }
}

/// Our own text, with what is between backticks as code.
fn with_code(text: &str) -> Html {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

fn common_failures(report: &Report) -> Html {
    let failures = report.common_failures();
    html! {
        @if !failures.is_empty() {
            h2 { "Checks that most students failed" }
            table #failures {
                thead { tr {
                    th { "Exercise" } th { "Check" } th colspan="2" { "Of those who started" }
                } }
                @for failure in failures.iter().take(FAILURES_SHOWN) {
                    tr {
                        th scope="row" { (failure.exercise) }
                        td { (failure.claim) }
                        td.number { (failure.people) " of " (failure.attempts) }
                        td { progress value=(failure.people) max=(failure.attempts) {} }
                    }
                }
            }
        }
    }
}

fn rankings(report: &Report, labels: &[String]) -> Html {
    html! {
        @for (index, exercise) in report.columns().iter().enumerate() {
            @let ranking = report.ranking(index);
            @if !ranking.is_empty() {
                h2 { "Ranking: " (exercise.title) }
                div.scrolls { table.ranking {
                    thead { tr {
                        th.number { "Place" } th { "Student" }
                        th.number { "Flash bytes, all boards" }
                    } }
                    @for entry in ranking {
                        tr {
                            td.number { (entry.place) }
                            td { (link(entry.person, labels)) }
                            td.number { (thousands(entry.bytes)) }
                        }
                    }
                } }
            }
        }
    }
}

fn grid(report: &Report, labels: &[String]) -> Html {
    html! {
        h2 #grades { "Students and exercises" }
        p.quiet {
            "A dash is an exercise that was not started; ? marks a result to review. "
            "Each cell links to its reasons."
        }
        div.scrolls { table #grid {
            thead { tr {
                th { "Student" }
                @for exercise in report.columns() {
                    th.score title=(exercise.title) {
                        (exercise.id) br; small { "of " (exercise.max_score) }
                    }
                }
                th.score { "Total" br; small { "of " (report.max_total()) } }
            } }
            tbody { @for (index, person) in report.submissions.iter().enumerate() {
                tr {
                    th scope="row" {
                        (link(index, labels)) @if person.identity.late { " " small { "late" } }
                    }
                    @for (column, result) in person.exercises.iter().enumerate() {
                        (cell(index, column, result, person.holds(result)))
                    }
                    td.score.total {
                        @match person.total() {
                            Some(total) => (total),
                            None if person.held => "held",
                            None => "none",
                        }
                    }
                }
            } }
            tfoot { tr {
                th { "Mean" }
                @for index in 0..report.columns().len() {
                    td.score { @if let Some(mean) = report.mean(index) { (format!("{mean:.1}")) } }
                }
                td {}
            } }
        } }
    }
}

fn cell(person: usize, column: usize, result: &ExerciseResult, is_held: bool) -> Html {
    let text = match (result.status, result.points()) {
        _ if is_held => "held".into(),
        (Status::NotStarted, _) => "–".into(),
        (status, None) => status.to_string(),
        (_, Some(points)) => points.to_string(),
    };
    html! {
        td.score.(if is_held { "error" } else { shade(result) }) {
            a href={ "#s" (person) @if is_told(result) { "e" (column) } } {
                (text) @if result.review.is_some() { " ?" }
            }
        }
    }
}

fn shade(result: &ExerciseResult) -> &'static str {
    match result.status {
        Status::Passed => "passed",
        Status::Failed if result.score.is_some_and(|score| score > 0) => "partly",
        Status::Failed => "failed",
        Status::NotStarted => "quiet",
        Status::Error => "error",
    }
}

/// Whether there is more to say of a result than its cell does.
fn is_told(result: &ExerciseResult) -> bool {
    matches!(result.status, Status::Failed | Status::Error)
        || !result.notes.is_empty()
        || result.review.is_some()
}

fn student(index: usize, label: &str, person: &SubmissionResult, max_total: u32) -> Html {
    let told = || person.exercises.iter().enumerate().filter(|(_, result)| is_told(result));
    html! {
        section id={ "s" (index) } {
            h3 {
                bdi { (label) } " "
                small {
                    (out_of(person.total(), max_total)) " · "
                    a href="#grades" { "back to the table" }
                }
            }
            @for note in person.problem.iter().chain(&person.notes) { p.note { (note) } }
            @if let Some(decided) = person.decided() { p.note { (decided) } }
            @for (column, result) in told() {
                article id={ "s" (index) "e" (column) } {
                    h4 {
                        (result.id) " "
                        span.(shade(result)) { (out_of(result.points(), result.max_score)) }
                    }
                    @for note in result.review.iter().chain(&result.notes) { p.note { (note) } }
                    @if let Some(error) = &result.error { pre { (error) } }
                    @for failure in result.failures() {
                        p { "Failed on " (failure.boards) ": " b { (failure.claim) } }
                        pre { (failure.message) }
                    }
                }
            }
        }
    }
}
