//! One person's results as Gradescope's `results.json`.

use serde_json::{Value, json};

use super::feedback::{explanation, provenance};
use super::{Report, Status};
use crate::text::printable;

/// The results of the report's first person, or `None` if they have no total: Gradescope has no
/// way to say "no score" but to be given no results.
pub fn gradescope(report: &Report) -> Option<Value> {
    let person = report.submissions.first()?;
    let tests = person.exercises.iter().enumerate().map(|(index, result)| {
        let output = match result.status {
            Status::NotStarted => format!("Not started.\n\n{}", explanation(result)),
            _ => explanation(result),
        };
        json!({
            "name": format!("{} ({})", result.title, result.id),
            "number": (index + 1).to_string(),
            "score": result.score,
            "max_score": result.max_score,
            "status": if result.status == Status::Passed { "passed" } else { "failed" },
            "output": printable(&output),
            "extra_data": { "files": result.files, "review": result.review },
        })
    });
    let leaderboard = person.exercises.iter().filter_map(|result| {
        let name = format!("{} bytes", result.id);
        Some(json!({ "name": name, "value": result.ranked_bytes?, "order": "asc" }))
    });
    let mut output = Vec::from_iter(person.problem.iter().chain(&person.notes).cloned());
    let reviews = person.exercises.iter().filter_map(|it| Some((&it.id, it.review.as_ref()?)));
    output.extend(reviews.map(|(id, why)| format!("Ask your instructor to look at {id}: {why}")));
    output.push(format!("Graded with {}.", provenance(report)));
    Some(json!({
        "score": person.total()?,
        "output": printable(&output.join("\n")),
        // The default for this one is HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "course": report.course, "toolchains": report.toolchains },
        "tests": tests.collect::<Vec<_>>(),
        "leaderboard": leaderboard.collect::<Vec<_>>(),
    }))
}
