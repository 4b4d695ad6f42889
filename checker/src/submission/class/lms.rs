//! Whose a file is, from the name that Canvas or Moodle gave it in a download.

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

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

fn part(found: &Captures, name: &str) -> Option<String> {
    found.name(name).map(|part| part.as_str().to_owned())
}

/// `Jane Doe_123_assignsubmission_file`, with or without `_` and a file's name after it.
pub fn moodle(entry: &str) -> Option<Upload> {
    static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?s)^(?<name>.*?)_(?<id>[0-9]+)_assignsubmission_[a-z]+_?(?<file>.*)$")
    });
    let found = ENTRY.captures(entry)?;
    let identity = Identity { moodle_id: part(&found, "id"), ..Identity::default() };
    Some(Upload { name: part(&found, "name")?, identity, file: part(&found, "file")? })
}

/// `doejane_LATE_1234_98765_memory.ld`, `doejane_1234_text.html`, or `anon_a1B2c_98765_memory.ld`.
pub fn canvas(entry: &str) -> Option<Upload> {
    const FILE: &str = r"(?:[0-9]+_(?<file>.+)|(?<typed>(?:text|link)\.html))$";
    static ANONYMOUS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r"(?s)^(?<late>LATE_)?(?<name>anon_[0-9A-Za-z]+)_{FILE}"))
    });
    static NAMED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r"(?s)^(?<name>\w*?)(?<late>_LATE|_late)?_(?<id>[0-9]+)_{FILE}"))
    });
    let found = ANONYMOUS.captures(entry).or_else(|| NAMED.captures(entry))?;
    let late = found.name("late").is_some();
    Some(Upload {
        name: part(&found, "name")?,
        identity: Identity { canvas_id: part(&found, "id"), late, ..Identity::default() },
        file: part(&found, "file").or_else(|| part(&found, "typed"))?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn canvas_names_give_the_user_and_the_file() {
        for (entry, name, id, late, file) in [
            ("doejane_1234_98765_memory.ld", "doejane", Some("1234"), false, "memory.ld"),
            (
                "de_souzajoão_LATE_7_8_lab_1_2_x.zip",
                "de_souzajoão",
                Some("7"),
                true,
                "lab_1_2_x.zip",
            ),
            ("李明_55_text.html", "李明", Some("55"), false, "text.html"),
            ("LATE_anon_12345_98765_a.ld", "anon_12345", None, true, "a.ld"),
        ] {
            let upload = canvas(entry).unwrap();
            let identity = upload.identity;
            assert_eq!((&*upload.name, identity.canvas_id.as_deref()), (name, id));
            assert_eq!((identity.late, &*upload.file), (late, file));
        }
        assert_eq!(canvas("ada_lab_2.zip"), None);
    }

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
