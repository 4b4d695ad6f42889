//! Who is in a download: at which level the people are, and which entries there are whose.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::level::Level;
use super::limits;
use super::lms::{self, Upload};
use super::names::{Names, any_archive_stem, archive_stem};
use super::walk::{Flow, Item, Source};
use crate::files::Blob;
use crate::submission::Identity;

/// How many folders or archives may be wrapped around a class.
const WRAPPERS: usize = 8;
/// Names of wrappers that say nothing of whose work is inside.
const IMPERSONAL: [&str; 5] = ["work", "workspace", "src", "submission", "submissions"];

/// The people in a download.
pub struct Roster {
    pub source: Source,
    /// The folders inside `source` that are wrapped around everyone.
    pub prefix: Vec<String>,
    pub people: Vec<(String, Identity)>,
    /// For each entry below `prefix`: whose it is, and what they named it if they did. `None` if
    /// everything there is one person's.
    pub owners: Option<HashMap<String, (usize, String)>>,
    /// Entries that belong to nobody.
    pub unowned: Vec<String>,
    /// Whether this is plainly a class, and not one student's folder or some other folder.
    pub is_class: bool,
}

impl Roster {
    /// All of `source` as one person's.
    pub fn of_one(source: Source, name: &str) -> Self {
        let people = vec![(name.nfc().collect(), Identity::default())];
        Self { source, prefix: vec![], people, owners: None, unowned: vec![], is_class: false }
    }

    /// Looks through wrappers until it finds people. `ignored` is a folder that is nobody's.
    pub fn find(path: &Path, names: &Names, ignored: Option<&Path>) -> io::Result<Self> {
        let path = path.canonicalize()?;
        let ignored = ignored.and_then(|folder| folder.canonicalize().ok());
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut roster =
            Self::of_one(Source::at(&path)?, archive_stem(&own_name).unwrap_or(&own_name));
        if let Some(Upload { name, identity, .. }) = lms::moodle(&own_name) {
            roster.people[0] = (name.nfc().collect(), identity);
            return Ok(Self { is_class: true, ..roster });
        }
        let mut in_repository = false;
        for depth in 0..=WRAPPERS {
            let mut level = Level::survey(&roster.source, &roster.prefix, names)?;
            if let (Source::Folder(folder), Some(ignored)) = (&roster.source, &ignored) {
                level.entries.retain(|name, _| folder.join(name) != *ignored);
            }
            in_repository |= depth == 0 && level.entries.contains_key(".git");
            let inner = level.only_person().filter(|_| depth < WRAPPERS);
            let inner = inner.and_then(|name| Some((name, roster.inside(name, names)?)));
            // A folder that is named for an exercise is one person's, unless people are inside it.
            let inner = inner
                .filter(|(_, (.., inner))| !level.is_one_persons() || inner.is_several_peoples());
            if let Some((wrapper, (source, prefix, _))) = inner {
                (roster.source, roster.prefix) = (source, prefix);
                roster.unowned.extend(
                    level.visible().map(|it| it.0).filter(|name| *name != wrapper).cloned(),
                );
                let name = archive_stem(wrapper).unwrap_or(wrapper);
                if !IMPERSONAL.contains(&name.to_lowercase().as_str()) {
                    roster.people[0].0 = name.nfc().collect();
                }
                continue;
            }
            if level.is_one_persons() {
                roster.is_class = depth > 0 && !in_repository;
            } else if depth == 0 || level.has_people() {
                roster.is_class = level.holds_work();
                roster.enrol(&level);
            }
            break;
        }
        Ok(roster)
    }

    /// What a wrapper holds, if it can be read and is not empty.
    fn inside(&self, wrapper: &str, names: &Names) -> Option<(Source, Vec<String>, Level)> {
        let path = [&self.prefix[..], &[wrapper.into()]].concat();
        let (source, prefix) = match &self.source {
            Source::Folder(folder) if folder.join(wrapper).is_symlink() => return None,
            Source::Folder(folder) => (Source::at(&folder.join(wrapper)).ok()?, vec![]),
            source => match archive_stem(wrapper).and_then(|_| load(source, &path)) {
                Some(archive) => (archive, vec![]),
                None => (source.clone(), path),
            },
        };
        let level = Level::survey(&source, &prefix, names).ok()?;
        (!level.entries.is_empty()).then_some((source, prefix, level))
    }

    fn enrol(&mut self, level: &Level) {
        self.people.clear();
        let (mut owners, mut known) = (HashMap::new(), HashMap::new());
        for (name, entry) in level.visible() {
            let owner = if let Some(Upload { name, identity, file }) = &entry.upload {
                let key = (name, &identity.canvas_id, &identity.moodle_id);
                let person = *known.entry(key).or_insert_with(|| self.add(name, identity.clone()));
                self.people[person].1.late |= identity.late;
                (person, file.clone())
            } else if !entry.could_be_person {
                self.unowned.push(name.clone());
                continue;
            } else if let Some(stem) = any_archive_stem(name).filter(|_| entry.is_file) {
                // Beside a folder of the same name it keeps its ending: they may be two people.
                let person = if level.entries.contains_key(stem) { name } else { stem };
                (self.add(person, Identity::default()), name.clone())
            } else {
                (self.add(name, Identity::default()), String::new())
            };
            owners.insert(name.clone(), owner);
        }
        self.owners = Some(owners);
    }

    fn add(&mut self, name: &str, identity: Identity) -> usize {
        self.people.push((name.nfc().collect(), identity));
        self.people.len() - 1
    }
}

/// The archive at `wanted` inside another archive.
fn load(source: &Source, wanted: &[String]) -> Option<Source> {
    let mut bytes = None;
    let mut visit = |path: &[String], item: Item| match item {
        Item::File(content) if path == wanted => {
            bytes = content.read(limits::ARCHIVE_BYTES).ok().flatten();
            Flow::Stop
        }
        _ => Flow::Continue,
    };
    source.walk(&mut visit).ok()?;
    bytes.map(|bytes| Source::InMemory(Blob::new(bytes)))
}
