//! Whose a file is, from the name that it was given in a download. Canvas has a file of its own.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::submission::Identity;

/// What one name in a download says.
#[derive(Debug, Clone, PartialEq)]
pub struct Upload {
    pub name: String,
    pub identity: Identity,
    /// The name that the student gave the file. Empty for a folder that Moodle made.
    pub file: String,
}

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

pub fn part(found: &Captures, name: &str) -> Option<String> {
    found.name(name).map(|part| part.as_str().to_owned())
}

/// `Jane Doe_123_assignsubmission_file`, with or without `_` and a file's name after it.
/// The default group has no number there, and gets the 0 that it has inside Moodle.
pub fn moodle(entry: &str) -> Option<Upload> {
    static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?s)^(?<name>.*?)(?:_(?<id>[0-9]+))?_assignsubmission_[a-z]+_?(?<file>.*)$")
    });
    let found = ENTRY.captures(entry)?;
    let moodle_id = part(&found, "id").or(Some("0".into()));
    let identity = Identity { moodle_id, ..Identity::default() };
    Some(Upload { name: part(&found, "name")?, identity, file: part(&found, "file")? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moodle_names_give_the_participant_and_the_file() {
        for (entry, file) in [
            ("Jane Doe_12_assignsubmission_file", ""),
            ("Jane Doe_12_assignsubmission_file_", ""),
            (
                "Jane Doe_12_assignsubmission_file_a_3_assignsubmission_file.zip",
                "a_3_assignsubmission_file.zip",
            ),
        ] {
            let upload = moodle(entry).unwrap();
            assert_eq!((&*upload.name, &*upload.file), ("Jane Doe", file));
            assert_eq!(upload.identity.moodle_id.as_deref(), Some("12"));
        }
    }
}
