//! An `exercise.yaml` for students to hold: one that gives no answer away.

use serde_yaml::{Mapping, Value};

use crate::course::Exercise;
use crate::course::question::Expected;

const LETTERS: [&str; 4] = ["a", "b", "c", "d"];

/// The exercise's spec with `recorded` in place of each answer that it stores, or that trying each
/// option would reveal. Its comments and its `failures` go too.
pub fn without_key(exercise: &Exercise, spec: &str) -> Result<String, serde_yaml::Error> {
    let mut spec: Mapping = serde_yaml::from_str(spec)?;
    spec.shift_remove("failures");
    let questions = spec.get_mut("questions").and_then(Value::as_mapping_mut);
    let written = questions.into_iter().flat_map(Mapping::values_mut);
    for (written, question) in written.zip(exercise.spec.questions.values()) {
        let mut options: Vec<String> = match &question.expect {
            Expected::Choice(choice) => {
                choice.right.iter().chain(choice.wrong.keys()).cloned().collect()
            }
            Expected::Smallest(options) | Expected::Largest(options) => {
                options.keys().cloned().collect()
            }
            Expected::Number(number) if number.has_constant() => Vec::new(),
            _ => continue,
        };
        // A spec need not list every wrong letter, and a short list would point at the right one.
        if options.iter().any(|option| LETTERS.contains(&option.as_str())) {
            options.extend(LETTERS.map(String::from));
        }
        options.sort();
        options.dedup();
        let recorded = ("recorded".into(), serde_yaml::to_value(options)?);
        written["expect"] = Mapping::from_iter([recorded]).into();
    }
    serde_yaml::to_string(&spec)
}
