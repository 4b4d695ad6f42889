//! The instructor's report: one HTML file that loads nothing and runs no script.

use maud::{Markup, html};

use super::facts::out_of;
use super::feedback::provenance;
use super::{ExerciseResult, Report, Status, SubmissionResult};
use crate::text::{count, printable, thousands};

const FAILURES_SHOWN: usize = 15;

/// The whole page.
pub fn html_report(report: &Report, title: &str) -> String {
    let labels = report.labels();
    let body = html! {
        h1 { "Grades: " (title) }
        p.quiet { (count(labels.len(), "submission")) ", graded with " (provenance(report)) "." }
        (concerns(report, &labels))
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

fn link(index: usize, labels: &[String]) -> Markup {
    html! { a href={ "#s" (index) } { bdi { (labels[index]) } } }
}

fn concerns(report: &Report, labels: &[String]) -> Markup {
    let people = report.submissions.iter().map(SubmissionResult::concerns).enumerate();
    let mut people = Vec::from_iter(people.filter(|(_, concerns)| !concerns.is_empty()));
    people.sort_by_key(|(index, _)| report.submissions[*index].total().is_some());
    html! {
        @if !people.is_empty() {
            h2 { "Look at these before you upload" }
            table #concerns {
                @for (index, concerns) in &people {
                    tr {
                        th scope="row" { (link(*index, labels)) }
                        td { @for concern in concerns { div { (concern) } } }
                    }
                }
            }
        }
    }
}

fn common_failures(report: &Report) -> Markup {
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

fn rankings(report: &Report, labels: &[String]) -> Markup {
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

fn grid(report: &Report, labels: &[String]) -> Markup {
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
                        (cell(index, column, result))
                    }
                    td.score.total {
                        (person.total().map_or("none".into(), |total| total.to_string()))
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

fn cell(person: usize, column: usize, result: &ExerciseResult) -> Markup {
    let text = match (result.status, result.points()) {
        (Status::NotStarted, _) => "–".into(),
        (status, None) => status.to_string(),
        (_, Some(points)) => points.to_string(),
    };
    html! {
        td.score.(shade(result)) {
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

fn student(index: usize, label: &str, person: &SubmissionResult, max_total: u32) -> Markup {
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
