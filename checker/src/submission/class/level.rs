//! One level of a download, and whether it is one person's work or has people in it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::canvas;
use super::lms::{self, Upload};
use super::names::{Names, any_archive_stem, is_litter};
use super::walk::{Flow, Item, Source};
use crate::submission::out_folder::{DECISIONS, EARLIER, FEEDBACK, GRADES, LEDGER, RESULTS};
use crate::submission::workspace::RECORD;

/// How far below a folder, and through how many entries, to look for work.
const GLANCE_DEPTH: usize = 5;
const GLANCE_ENTRIES: usize = 2_000;

/// The entries of one folder.
pub struct Level {
    pub entries: BTreeMap<String, Entry>,
    /// It is the top of a workspace, or of a copy of the course.
    is_marked: bool,
}

/// What a glance at one entry shows.
#[derive(Default)]
pub struct Entry {
    pub is_file: bool,
    pub could_be_person: bool,
    /// Whose it is, in a download from Canvas or Moodle.
    pub upload: Option<Upload>,
    /// It is named as an editable file, an exercise or a chapter is.
    is_work: bool,
    /// It is an archive, or has one or an editable file inside.
    holds_work: bool,
    seen: usize,
    /// It has what a workspace or an exercise's folder has at its top.
    has_work_at_top: bool,
    /// The folders in it that have files, each with those of them that mark a folder of results.
    folders: BTreeMap<Vec<String>, BTreeSet<String>>,
}

impl Entry {
    /// Whether this is a folder of results, or holds nothing but such folders.
    fn is_results(&self) -> bool {
        let is_marked = |marks: &BTreeSet<String>| marks.contains(LEDGER) || marks.len() > 1;
        let marked = || self.folders.iter().filter(|it| is_marked(it.1)).map(|it| it.0);
        match marked().next() {
            None => false,
            Some(top) if top.is_empty() => !self.has_work_at_top,
            Some(_) => {
                !self.holds_work
                    && self.folders.keys().all(|folder| marked().any(|it| folder.starts_with(it)))
            }
        }
    }
}

impl Level {
    /// The entries directly below `prefix`.
    pub fn survey(source: &Source, prefix: &[String], names: &Names) -> io::Result<Self> {
        let mut level = Self { entries: BTreeMap::new(), is_marked: false };
        source.walk(&mut |path, item| {
            let Some(below @ [first, rest @ ..]) = path.strip_prefix(prefix) else {
                return Flow::Continue;
            };
            level.is_marked |= below.iter().eq(RECORD.split('/'));
            let (name, is_file) = (rest.last().unwrap_or(first), matches!(item, Item::File(_)));
            let entry = level.entries.entry(first.clone()).or_default();
            entry.seen += 1;
            entry.is_file |= is_file && rest.is_empty();
            let is_hidden = below.iter().any(|name| is_litter(name) || name == "build");
            if is_file && !is_hidden && !entry.holds_work {
                entry.holds_work = any_archive_stem(name).is_some()
                    || (!rest.is_empty() && names.may_be_editable(name));
            }
            if let [top, ..] = rest
                && !entry.has_work_at_top
                && entry.seen <= GLANCE_ENTRIES
            {
                entry.has_work_at_top = top == ".bytelab"
                    || names.may_be_editable(top)
                    || names.exercise_in(top).is_some()
                    || names.is_course_folder(top);
            }
            let is_mark = [LEDGER, RESULTS, GRADES].contains(&name.as_str());
            if let ([folder @ .., _], true) =
                (rest, is_file && entry.folders.len() < GLANCE_ENTRIES)
                && (is_mark || !(is_hidden || entry.holds_work))
            {
                let marks = entry.folders.entry(folder.into()).or_default();
                marks.extend(is_mark.then(|| name.clone()));
            }
            let has_seen_enough =
                entry.holds_work || entry.seen > GLANCE_ENTRIES || below.len() > GLANCE_DEPTH;
            if has_seen_enough || (is_hidden && below != [".bytelab"]) {
                Flow::SkipFolder
            } else {
                Flow::Continue
            }
        })?;
        level.is_marked |=
            ["course.yaml", "exercises"].iter().all(|it| level.entries.contains_key(*it));
        let has_results = level.entries.contains_key(LEDGER);
        for (name, entry) in level.entries.iter_mut().filter(|(name, _)| !is_litter(name)) {
            let is_part_of_results = has_results
                && !entry.holds_work
                && [FEEDBACK, EARLIER, DECISIONS].contains(&&**name);
            if is_part_of_results || (entry.is_results() && lms::moodle(name).is_none()) {
                entry.holds_work = false;
                continue;
            }
            entry.could_be_person =
                name != ".." && (!entry.is_file || any_archive_stem(name).is_some());
            entry.is_work = if entry.is_file {
                names.may_be_editable(name)
            } else {
                names.is_course_folder(name)
            };
        }
        for (name, upload) in level.uploads(names) {
            level.entries.entry(name).or_default().upload = Some(upload);
        }
        Ok(level)
    }

    /// The entries that somebody meant to be there.
    pub fn visible(&self) -> impl Iterator<Item = (&String, &Entry)> {
        self.entries.iter().filter(|(name, _)| !is_litter(name))
    }

    /// The name of the one folder or archive here, if that is all that matters here.
    pub fn only_person(&self) -> Option<&String> {
        let is_alone = !self.is_marked
            && self.count(|it| it.upload.is_some() || (it.is_file && it.is_work)) == 0
            && self.count(|it| it.could_be_person) == 1;
        self.visible().find(|(_, entry)| is_alone && entry.could_be_person).map(|(name, _)| name)
    }

    /// Whether this is one person's work. A starter or a stray file that lies among two or more
    /// people's folders does not make them one person.
    pub fn is_one_persons(&self) -> bool {
        let is_repository =
            self.entries.contains_key(".git") && self.count(|it| it.could_be_person) > 1;
        self.is_marked
            || (!self.is_several_peoples() && (is_repository || self.count(|it| it.is_work) > 0))
    }

    /// Whether this is a download, or has work in two or more folders that the course does not
    /// name.
    pub fn is_several_peoples(&self) -> bool {
        self.count(|it| it.upload.is_some()) > 0
            || self.count(|it| it.holds_work && !it.is_work) > 1
    }

    pub fn has_people(&self) -> bool {
        self.count(|it| it.upload.is_some() || it.could_be_person) > 0
    }

    pub fn holds_work(&self) -> bool {
        self.count(|it| it.upload.is_some() || it.holds_work) > 0
    }

    fn count(&self, is_counted: impl Fn(&Entry) -> bool) -> usize {
        self.entries.values().filter(|entry| is_counted(entry)).count()
    }

    /// The entries that Moodle or Canvas named, if this is such a download.
    fn uploads(&self, names: &Names) -> BTreeMap<String, Upload> {
        let entries = Vec::from_iter(self.visible().map(|(name, _)| name));
        let moodle = entries.iter().filter_map(|&name| Some((name.clone(), lms::moodle(name)?)));
        let moodle = BTreeMap::from_iter(moodle);
        if !moodle.is_empty() {
            return moodle;
        }
        // `ada_2027_01_lab.zip` looks like Canvas's, so most of the download has to be in that
        // style.
        let canvas = canvas::uploads(&entries, names);
        let others = self
            .visible()
            .filter(|(name, it)| (it.holds_work || it.is_work) && !canvas.contains_key(*name));
        let has_files = canvas.keys().any(|name| self.entries[name].is_file);
        if has_files && others.count() < canvas.len() { canvas } else { BTreeMap::new() }
    }
}
