//! Whose a file is, from the name that Canvas gave it: `NAME[_LATE]_USER_ATTACHMENT_FILE`.
//!
//! `team_1_501_9001_lab.zip` can be read two ways: as the `lab.zip` of the group `Team_1`, handed
//! in by user 501, or as the `9001_lab.zip` of user 1. The rest of the download mostly tells
//! which. Where it does not, no id is given.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::lms::{Upload, part, pattern};
use super::names::Names;
use crate::submission::Identity;

const FILE: &str = r"(?:(?<attachment>[0-9]+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$";
/// Groups are numbered from 1, and the first users of a Canvas are its administrators.
const GROUP_NUMBERS: f64 = 100.0;
/// A group's name may end in a room, a course or a year, but hardly in a larger number.
const YEARS: f64 = 2100.0;

/// One way to read a file's name.
struct Reading {
    name: String,
    user: String,
    /// Text that was typed into Canvas has none.
    attachment: Option<String>,
    late: bool,
    file: String,
}

/// A file, read with the shortest name and, if that can be done, with a number more in the name.
struct File<'e> {
    entry: &'e String,
    short: Reading,
    long: Option<Reading>,
}

#[derive(Clone, Copy, PartialEq)]
enum Name {
    Short,
    Long,
}

/// Those of `entries` that are named as Canvas names them. There are none if that would give one
/// user two names, as the year in `ada_2027_01_lab.zip` and `bob_2027_01_lab.zip` would.
pub fn uploads(entries: &[&String], names: &Names) -> BTreeMap<String, Upload> {
    let mut uploads = BTreeMap::new();
    let mut owners: BTreeMap<_, Vec<File>> = BTreeMap::new();
    let has_names = entries.iter().any(|it| anonymous(it).is_none() && File::new(it).is_some());
    for &entry in entries {
        let upload = anonymous(entry);
        // Among named files, `anon_12_34_a.ld` is from someone who is called Anon.
        let is_named = |file: &File| upload.is_none() || (has_names && file.short.name == "anon");
        match File::new(entry).filter(is_named) {
            Some(file) => {
                let key = (file.short.name.clone(), file.short.user.clone());
                owners.entry(key).or_default().push(file);
            }
            None => uploads.extend(upload.map(|upload| (entry.clone(), upload))),
        }
    }
    let download = Download::new(Vec::from_iter(owners.into_values()));
    let mut name_of = BTreeMap::new();
    for files in &download.owners {
        let choice = download.certain(files).or_else(|| download.likely(files, names));
        for file in files {
            let reading = file.read(choice.unwrap_or(Name::Short));
            let is_user = choice.is_some() || number(&reading.user) >= GROUP_NUMBERS;
            if is_user && *name_of.entry(&reading.user).or_insert(&reading.name) != &reading.name {
                return BTreeMap::new();
            }
            let upload = choice.map_or_else(|| file.undecided(names), |_| reading.upload());
            uploads.insert(file.entry.clone(), upload);
        }
    }
    uploads
}

/// `anon_a1B2c_98765_memory.ld`.
fn anonymous(entry: &str) -> Option<Upload> {
    static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r"(?s)^(?<late>LATE_)?(?<name>anon_(?<code>[0-9A-Za-z]+))_{FILE}"))
    });
    let found = ENTRY.captures(entry)?;
    let (canvas_code, late) = (part(&found, "code"), found.name("late").is_some());
    Some(Upload {
        name: part(&found, "name")?,
        identity: Identity { canvas_code, late, ..Identity::default() },
        file: part(&found, "file").or_else(|| part(&found, "typed"))?,
    })
}

impl<'e> File<'e> {
    fn new(entry: &'e String) -> Option<Self> {
        static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
            pattern(&format!(r"(?s)^(?<name>\w*?)(?<late>_LATE|_late)?_(?<user>[0-9]+)_{FILE}"))
        });
        static REST: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?s)^{FILE}")));
        let reading = |name, user, late, rest: &regex::Captures| {
            let file = part(rest, "file").or_else(|| part(rest, "typed"))?;
            Some(Reading { name, user, attachment: part(rest, "attachment"), late, file })
        };
        let found = ENTRY.captures(entry)?;
        let late = found.name("late").is_some();
        let short = reading(part(&found, "name")?, part(&found, "user")?, late, &found)?;
        // Canvas takes the underscores from around any other number in a name.
        let long = REST.captures(&short.file).filter(|_| !late).and_then(|rest| {
            let name = format!("{}_{}", short.name, short.user);
            reading(name, short.attachment.clone()?, false, &rest)
        });
        Some(Self { entry, short, long })
    }

    fn read(&self, name: Name) -> &Reading {
        self.long.as_ref().filter(|_| name == Name::Long).unwrap_or(&self.short)
    }

    fn undecided(&self, names: &Names) -> Upload {
        let (short, long) = (&self.short, self.read(Name::Long));
        let possible_canvas_ids = vec![short.user.clone(), long.user.clone()];
        Upload {
            name: format!("{}_{}", long.name, long.user),
            identity: Identity { possible_canvas_ids, ..Identity::default() },
            file: if long.is_known_file(names) { &long.file } else { &short.file }.clone(),
        }
    }
}

impl Reading {
    fn upload(&self) -> Upload {
        let identity =
            Identity { canvas_id: Some(self.user.clone()), late: self.late, ..Identity::default() };
        Upload { name: self.name.clone(), identity, file: self.file.clone() }
    }

    fn has_ids(&self) -> bool {
        !self.attachment.iter().chain([&self.user]).any(|id| id.starts_with('0'))
    }

    fn is_known_file(&self, names: &Names) -> bool {
        self.attachment.is_none() || names.may_be_editable(&self.file)
    }
}

/// The files that have a user's id, grouped by their short reading's name and user.
struct Download<'e> {
    owners: Vec<Vec<File<'e>>>,
    /// The least and the greatest attachment id of the files that are certain.
    attachments: Option<(f64, f64)>,
}

impl<'e> Download<'e> {
    fn new(owners: Vec<Vec<File<'e>>>) -> Self {
        let mut download = Self { owners, attachments: None };
        let ids = download.owners.iter().flat_map(|files| {
            let name = download.certain(files);
            files.iter().filter_map(move |file| Some(number(file.read(name?).attachment.as_ref()?)))
        });
        download.attachments = ids.map(|id| (id, id)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        download
    }

    /// The reading that is left when the other cannot be.
    fn certain(&self, files: &[File]) -> Option<Name> {
        if files.iter().any(|file| file.long.as_ref().is_none_or(|long| !long.has_ids())) {
            return Some(Name::Short);
        }
        // No two files have one attachment id.
        let mut seen = HashSet::new();
        if files.iter().any(|it| !it.short.has_ids() || !seen.insert(&it.short.attachment)) {
            return Some(Name::Long);
        }
        let all = || self.owners.iter().flatten().filter_map(|file| file.long.as_ref());
        let is_shared =
            |id: &String| all().filter(|it| it.attachment.as_ref() == Some(id)).count() > 1;
        let mut ids = files.iter().filter_map(|file| file.read(Name::Long).attachment.as_ref());
        ids.any(is_shared).then_some(Name::Short)
    }

    /// The reading that some sign speaks for, if none speaks for the other.
    fn likely(&self, files: &[File], names: &Names) -> Option<Name> {
        // Files that are handed in within weeks of each other have ids of one magnitude.
        let is_within = |name, factor: f64| {
            let ids = || files.iter().filter_map(|file| file.read(name).attachment.as_ref());
            self.attachments.is_some_and(|(least, most)| {
                ids().next().is_some()
                    && ids().all(|id| (least / factor..=most * factor).contains(&number(id)))
            })
        };
        let (short, long) = (&files[0].short, files[0].read(Name::Long));
        let is_numbered = |reading: &Reading| number(&reading.user) < GROUP_NUMBERS;
        let open = || {
            let open = self.owners.iter().filter(|files| files.iter().all(|it| it.long.is_some()));
            open.map(|files| &files[0].short).filter(|other| other.user != short.user)
        };
        let is_known = files.iter().any(|file| file.read(Name::Long).is_known_file(names));
        // A Canvas has more files than users.
        let is_likely = |reading: &Reading| {
            reading.attachment.as_ref().is_none_or(|id| number(id) > number(&reading.user))
        };
        let is_nearer = |name, other| {
            is_within(name, 2.0) && !(is_within(other, 10.0) && is_likely(files[0].read(other)))
        };
        let is_group = is_numbered(short)
            && is_likely(long)
            && (is_known || open().any(|other| other.name == short.name && is_numbered(other)));
        // A class that was told to start its files' names with a student number.
        let is_person = number(&short.user) > YEARS
            && !is_known
            && open().filter(|other| other.name != short.name && !is_numbered(other)).count() > 1;
        let for_short = is_person || files.len() > 1 || is_nearer(Name::Short, Name::Long);
        let for_long = is_group || is_nearer(Name::Long, Name::Short);
        (for_short != for_long).then_some(if for_short { Name::Short } else { Name::Long })
    }
}

fn number(digits: &str) -> f64 {
    digits.parse().unwrap_or(f64::MAX)
}
