//! What the names of files and folders mean, however people have bent them.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::course::{Course, Exercise};
use crate::files::stem_and_extension;
use crate::submission::model;

const ARCHIVES: [&str; 16] = [
    ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst", ".tgz", ".tbz", ".tbz2", ".txz", ".tzst", ".tar",
    ".zip", ".zipx", ".gz", ".bz2", ".xz", ".zst",
];
const OTHER_ARCHIVES: [&str; 14] = [
    ".tar.lz",
    ".tar.lz4",
    ".tar.lzma",
    ".tar.z",
    ".7z",
    ".7z.001",
    ".zip.001",
    ".rar",
    ".aar",
    ".cab",
    ".cpio",
    ".dmg",
    ".iso",
    ".sitx",
];

/// The name without its ending, if it is an archive that can be read.
pub fn archive_stem(name: &str) -> Option<&str> {
    without_ending(name, &ARCHIVES)
}

/// The name without its ending, if it is an archive of any kind.
pub fn any_archive_stem(name: &str) -> Option<&str> {
    archive_stem(name).or_else(|| without_ending(name, &OTHER_ARCHIVES))
}

fn without_ending<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    endings.iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// Whether a system or an editor made this, and nobody meant to hand it in.
pub fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && name != "..")
        || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
}

/// Whether this is a source, whatever a download has added to its name.
pub fn is_source(file: &str) -> bool {
    model::is_source(&as_first_saved(file))
}

/// Whether `file` could be `editable` under a wrong name, as `answers.yaml.rtf` or `final.ld` could.
pub fn resembles(file: &str, editable: &str) -> bool {
    let (file, editable) = (as_first_saved(file), editable.to_lowercase());
    let (file, editable) = (stem_and_extension(&file), stem_and_extension(&editable));
    first_word(file.0) == first_word(editable.0) || file.1 == editable.1
}

fn first_word(name: &str) -> &str {
    name.split(|it: char| !it.is_alphanumeric()).next().unwrap_or_default()
}

/// Recognises a course's exercises and editable files.
pub struct Names<'c> {
    /// Each exercise with its id and its chapter as [`words`].
    exercises: Vec<(&'c Exercise, String, String)>,
    editable: HashSet<String>,
    /// The stems and the extensions of those.
    editable_parts: HashSet<String>,
    supplied: HashSet<String>,
}

impl<'c> Names<'c> {
    pub fn new(course: &'c Course) -> Self {
        let all = || course.exercises.iter();
        let editable = all().flat_map(|it| &it.spec.editable).map(|name| name.to_lowercase());
        let editable = HashSet::from_iter(editable);
        let parts = editable.iter().flat_map(|name| <[&str; 2]>::from(stem_and_extension(name)));
        Self {
            exercises: all().map(|it| (it, words(&it.id), words(&it.chapter))).collect(),
            editable_parts: parts.map(String::from).collect(),
            editable,
            supplied: all()
                .flat_map(|it| it.starter.keys())
                .map(|name| name.to_lowercase())
                .collect(),
        }
    }

    /// Whether `folder` is named exactly as a chapter or an exercise is.
    pub fn is_course_folder(&self, folder: &str) -> bool {
        let folder = words(folder);
        self.exercises.iter().any(|(_, id, chapter)| {
            folder == *id || folder == *chapter || folder == format!("{}{id}", chapter.trim_end())
        })
    }

    /// The exercise that `folder` mentions, as `Half_RAM`, `04-half-ram` and `half-ram (2)` do.
    pub fn exercise_in(&self, folder: &str) -> Option<&'c Exercise> {
        let folder = words(folder);
        if self.exercises.iter().any(|(_, id, chapter)| folder == *chapter && folder != *id) {
            return None;
        }
        let mentioned = || self.exercises.iter().filter(|(_, id, _)| folder.contains(id));
        let (exercise, longest, _) = mentioned().max_by_key(|(_, id, _)| id.len())?;
        mentioned().all(|(_, id, _)| longest.contains(id)).then_some(exercise)
    }

    /// Whether `file` could be an editable file of some exercise.
    pub fn may_be_editable(&self, file: &str) -> bool {
        self.editable.contains(&file.to_lowercase())
            || self.editable.contains(&as_first_saved(file))
    }

    /// Whether `file` is a source, or could be an editable file under a wrong name.
    pub fn may_be_work(&self, file: &str) -> bool {
        let file = as_first_saved(file);
        let (stem, extension) = stem_and_extension(&file);
        model::is_source(&file)
            || [stem, first_word(stem), extension]
                .iter()
                .any(|it| self.editable_parts.contains(*it))
    }

    /// Whether some starter has a file of this name.
    pub fn is_supplied(&self, file: &str) -> bool {
        self.supplied.contains(&file.to_lowercase())
    }
}

/// The editable file of `exercise` that `file` stands for.
pub fn editable_name<'e>(exercise: &'e Exercise, file: &str) -> Option<&'e str> {
    starter_name(exercise, file).filter(|name| exercise.is_editable(name))
}

/// The file of `exercise`'s starter that `file` stands for.
pub fn starter_name<'e>(exercise: &'e Exercise, file: &str) -> Option<&'e str> {
    let known = || exercise.spec.editable.iter().chain(exercise.starter.keys());
    let like = |wanted: String| known().find(|name| name.to_lowercase() == wanted);
    let name = known()
        .find(|name| *name == file)
        .or_else(|| like(file.to_lowercase()))
        .or_else(|| like(as_first_saved(file)))?;
    Some(name)
}

/// In lower case, without what a re-upload, a second download or Notepad adds.
fn as_first_saved(file: &str) -> String {
    static ADDED: LazyLock<Regex> = LazyLock::new(|| {
        let copy = r"-[0-9]{1,3}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}| ?\([0-9]+\)";
        Regex::new(&format!(r"^(.+?)(?:{copy})*(\.[a-z0-9]+)(?:(?:{copy})*\.txt)?$"))
            .expect("a valid pattern")
    });
    let name = ADDED.replace(&file.to_lowercase(), "$1$2").into_owned();
    name.strip_suffix(".yml").map(|stem| format!("{stem}.yaml")).unwrap_or(name)
}

/// Lower-case words with a space on both sides of each, so that `contains` finds whole words.
fn words(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".into(), |all, word| all + word + " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_uploads_and_editors_add_to_a_name_comes_off() {
        for (saved, meant) in [
            ("Memory.LD", "memory.ld"),
            ("memory-1.ld", "memory.ld"),
            ("memory-0a1b2c3d-0000-4000-8000-0123456789ab.ld", "memory.ld"),
            ("memory (2)-1.ld", "memory.ld"),
            ("memory.ld.txt", "memory.ld"),
            ("memory.ld-1.txt", "memory.ld"),
            ("answers-3.yml", "answers.yaml"),
            ("esp32c6.ld", "esp32c6.ld"),
            ("flags.txt", "flags.txt"),
            ("memory.ld~", "memory.ld~"),
            ("memory.ld.bak", "memory.ld.bak"),
        ] {
            assert_eq!(as_first_saved(saved), meant);
        }
    }

    #[test]
    fn an_ending_is_found_in_any_case_and_after_any_script() {
        assert_eq!(archive_stem("李明.TAR.GZ"), Some("李明"));
        assert_eq!(archive_stem("李明"), None);
        assert_eq!(any_archive_stem("ada.7z.001"), Some("ada"));
    }
}
