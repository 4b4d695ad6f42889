//! One person's results as Gradescope's `results.json`.

use serde_json::{Value, json};

use super::feedback::{explanation, provenance};
use super::{ExerciseResult, Report, Status};
use crate::text::{list, printable};

/// The results of the report's first person, or `None` if no exercise has a score: Gradescope has
/// no way to say "no score" but to be given no results.
pub fn gradescope(report: &Report) -> Option<Value> {
    let person = report.submissions.first()?;
    let score = person.exercises.iter().filter_map(ExerciseResult::points).reduce(|a, b| a + b)?;
    let tests = person.exercises.iter().zip(1..).map(|(result, number)| test(result, number));
    let leaderboard = person.exercises.iter().filter_map(|result| {
        let name = format!("{} bytes", result.id);
        Some(json!({ "name": name, "value": result.ranked_bytes?, "order": "asc" }))
    });
    let unscored = person.exercises.iter().filter(|result| result.points().is_none());
    let unscored = Vec::from_iter(unscored.map(|result| &result.id));
    let mut output = Vec::from_iter((!unscored.is_empty()).then(|| {
        format!(
            "This total is incomplete: {} could not be graded, which says nothing against your \
             work. Hand it in again, or ask your instructor to rerun the autograder.",
            list(&unscored)
        )
    }));
    output.extend(person.problem.iter().chain(&person.notes).cloned());
    let reviews = person.exercises.iter().filter_map(|it| Some((&it.id, it.review.as_ref()?)));
    output.extend(reviews.map(|(id, why)| format!("Ask your instructor to look at {id}: {why}")));
    output.push(format!("Graded with {}.", provenance(report)));
    Some(json!({
        "score": score,
        "output": printable(&output.join("\n")),
        // The default for this one is HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "course": report.course, "toolchains": report.toolchains, "not_graded": unscored },
        "tests": tests.collect::<Vec<_>>(),
        "leaderboard": leaderboard.collect::<Vec<_>>(),
    }))
}

/// A test with neither a score nor a status is shown as neither passed nor failed.
fn test(result: &ExerciseResult, number: usize) -> Value {
    let output = match result.status {
        Status::NotStarted => format!("Not started.\n\n{}", explanation(result)),
        _ => explanation(result),
    };
    let mut test = json!({
        "name": format!("{} ({})", result.title, result.id),
        "number": number.to_string(),
        "output": printable(&output),
        "extra_data": { "files": result.files, "review": result.review },
    });
    if let Some(score) = result.points() {
        test["score"] = score.into();
        test["max_score"] = result.max_score.into();
        test["status"] = if result.status == Status::Passed { "passed" } else { "failed" }.into();
    }
    test
}
