//! A [`Report`] and the formats that it can take.

mod bundle;
mod facts;
mod feedback;
mod folder;
mod gradescope;
mod held;
mod history;
mod html;
mod junit;
mod model;
mod moodle;
mod sheets;
mod summary;
mod text;

pub use bundle::Bundle;
pub use facts::labels;
pub use folder::{OutFolder, SaveError, Saved};
pub use gradescope::gradescope;
pub use junit::junit;
pub use model::*;
pub use moodle::{Headings, Worksheet, WorksheetError};
pub use summary::class_summary;
pub use text::{TextStyle, exercise_text, overview_text, text};

/// The report in its documented JSON form.
pub fn json(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report has only text keys") + "\n"
}
