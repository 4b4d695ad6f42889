//! Going through one person's files, within the limits, and keeping those that could be graded.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::limits;
use super::names::{Names, any_archive_stem, archive_stem, editable_name, is_litter};
use super::sample::Sample;
use super::walk::{Content, Flow, Item, Source};
use crate::course::Exercise;
use crate::files::Blob;
use crate::submission::workspace::{RECORD, recorded_toolchains};
use crate::text::{list, size, thousands};

/// What is shared while a class is read.
pub struct Context<'c> {
    pub names: Names<'c>,
    /// The exercises that were asked for, which loose files belong to. Empty for all.
    pub chosen: &'c [&'c Exercise],
    /// Most people hand in many of the same files; each is held once.
    pub blobs: HashMap<blake3::Hash, Blob>,
}

/// A file that could be an exercise's editable file.
pub struct Candidate {
    pub path: String,
    pub place: Place,
    pub content: Result<Blob, String>,
}

/// Where a [`Candidate`] was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    InExerciseFolder,
    InSubfolder,
    /// In no folder that names an exercise.
    Loose,
}

/// What has been found of one person's so far.
#[derive(Default)]
pub struct Gathered<'c> {
    pub name: String,
    /// By exercise id, then by the exercise's name for the file.
    pub candidates: BTreeMap<&'c str, BTreeMap<&'c str, Vec<Candidate>>>,
    /// Files named like editable ones that nothing ties to an exercise.
    pub homeless: Vec<String>,
    /// Files that the course does not know, or that are for exercises that were not asked for.
    pub strays: Sample,
    /// What could not be looked into, and so may hide work.
    pub unread: Sample,
    /// The compiler versions in each workspace, by its folder's path with the final `/`.
    pub workspaces: BTreeMap<String, BTreeMap<String, String>>,
    /// Copies of the course's own repository, by path in the same form.
    pub checkouts: BTreeSet<String>,
    /// The limit that the submission is past.
    pub refused: Option<String>,
    entries: usize,
    archive_bytes: u64,
    kept_bytes: u64,
}

impl<'c> Gathered<'c> {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Takes in one item at `path` below the person's top, inside `depth` of their archives.
    pub fn add(
        &mut self,
        context: &mut Context<'c>,
        path: &[String],
        item: Item,
        depth: usize,
    ) -> Flow {
        let Some((name, folders)) = path.split_last() else {
            if let Item::Unusable(why) = item {
                self.unread.add(format!("the submission {why}"));
            }
            return Flow::Continue;
        };
        let is_tooling = |name: &String| matches!(name.as_str(), "target" | "node_modules");
        let is_record = path.iter().rev().take(2).eq(RECORD.rsplit('/'));
        let visible = match item {
            Item::Folder if name == ".bytelab" => folders,
            _ if is_record => &path[..path.len() - 2],
            _ => path,
        };
        let is_hidden = visible.iter().any(|name| is_litter(name) || is_tooling(name));
        // What is hidden counts only where skipping it takes work: inside the person's archives.
        let is_admitted = (is_hidden && depth == 0) || self.admit(path);
        if is_hidden || !is_admitted {
            return Flow::SkipFolder;
        }
        let shown = path.join("/");
        match item {
            Item::Folder => {}
            _ if path.iter().any(|name| name == "..") => {
                self.unread.add(format!("{shown} points outside its folder"));
            }
            Item::File(content) if is_record => self.workspace(visible, content),
            Item::File(content) if archive_stem(name).is_some() => {
                self.open(context, path, content, depth)
            }
            Item::File(_) if any_archive_stem(name).is_some() => {
                self.unread.add(format!("{shown} is not a zip, a tar or a tar.gz"));
            }
            Item::File(_) if name == "course.yaml" => {
                _ = self.checkouts.insert(folder_path(folders))
            }
            item if context.names.may_be_editable(name) => self.consider(context, path, item),
            Item::Unusable(why) => self.unread.add(format!("{shown} {why}")),
            Item::File(_) if context.names.is_supplied(name) => {}
            Item::File(_) if folders.iter().any(|folder| folder == "build") => {}
            Item::File(_) => self.strays.add(shown),
        }
        Flow::Continue
    }

    /// Counts one more entry, and says whether the submission is still within the limits.
    fn admit(&mut self, path: &[String]) -> bool {
        self.entries += 1;
        if self.entries > limits::ENTRIES {
            self.refuse(format!("it holds more than {} files", thousands(limits::ENTRIES as u64)));
        } else if path.len() > limits::FOLDER_DEPTH {
            self.refuse(format!("its folders are nested more than {} deep", limits::FOLDER_DEPTH));
        } else if path.iter().map(String::len).sum::<usize>() > limits::PATH_BYTES {
            self.refuse(format!(
                "a path in it is longer than {} bytes",
                thousands(limits::PATH_BYTES as u64)
            ));
        }
        self.refused.is_none()
    }

    fn refuse(&mut self, why: String) {
        self.refused.get_or_insert(why);
        self.candidates.clear();
    }

    fn open(&mut self, context: &mut Context<'c>, path: &[String], content: Content, depth: usize) {
        if depth == limits::ARCHIVE_DEPTH {
            return self.refuse(format!("its archives are nested more than {depth} deep"));
        }
        let room = limits::ARCHIVE_BYTES.saturating_sub(self.archive_bytes);
        let unpacked = content.read(room).and_then(|bytes| {
            let Some(bytes) = bytes else { return Ok(room + 1) };
            self.archive_bytes += bytes.len() as u64;
            Source::InMemory(Blob::new(bytes)).walk_within(room + 1, &mut |inner, item| {
                self.add(context, &[path, inner].concat(), item, depth + 1);
                if self.refused.is_some() { Flow::Stop } else { Flow::Continue }
            })
        });
        match unpacked {
            Ok(bytes) => self.archive_bytes += bytes,
            Err(error) => self.unread.add(format!("{} cannot be read: {error}", path.join("/"))),
        }
        if self.archive_bytes > limits::ARCHIVE_BYTES {
            self.refuse(format!(
                "its archives unpack to more than {}",
                size(limits::ARCHIVE_BYTES)
            ));
        }
    }

    fn workspace(&mut self, folder: &[String], content: Content) {
        const RECORD_BYTES: u64 = 4096;
        let bytes = content.read(RECORD_BYTES).ok().flatten().unwrap_or_default();
        self.count_kept(bytes.len());
        self.workspaces.insert(folder_path(folder), recorded_toolchains(&bytes));
    }

    /// Ties a file that is named like an editable one to its exercise.
    fn consider(&mut self, context: &mut Context<'c>, path: &[String], item: Item) {
        let Some((file, folders)) = path.split_last() else { return };
        let shown = path.join("/");
        let named = folders
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, folder)| Some((index, context.names.exercise_in(folder)?)));
        let (above, below) = folders.split_at(named.map_or(0, |(index, _)| index + 1));
        let is_the_courses = above.iter().any(|folder| folder == "exercises")
            && below.first().is_some_and(|it| {
                matches!(it.as_str(), "starter" | "solution" | "also-right" | "wrong")
            });
        if is_the_courses || below.iter().any(|folder| folder == "build") {
            return;
        }
        // Many ways of zipping leave out `.bytelab/`, but the chapters still show a workspace.
        if let ([top @ .., chapter, _], Some((_, exercise))) = (above, named)
            && *chapter == exercise.chapter
        {
            self.workspaces.entry(folder_path(top)).or_default();
        }
        let (exercises, place) = match named {
            Some((_, exercise)) if below.is_empty() => (vec![exercise], Place::InExerciseFolder),
            Some((_, exercise)) => (vec![exercise], Place::InSubfolder),
            None if !context.chosen.is_empty() => (context.chosen.to_vec(), Place::Loose),
            None => match context.names.exercise_in(&self.name) {
                Some(exercise) => (vec![exercise], Place::Loose),
                None => return self.homeless.push(shown),
            },
        };
        let is_wanted = |exercise: &Exercise| {
            context.chosen.is_empty() || context.chosen.iter().any(|it| it.id == exercise.id)
        };
        let homes: Vec<(&'c str, &'c str)> = exercises
            .iter()
            .filter(|exercise| is_wanted(exercise))
            .filter_map(|exercise| Some((exercise.id.as_str(), editable_name(exercise, file)?)))
            .collect();
        let content = match (&homes[..], item) {
            ([], _)
                if exercises.iter().any(|it| is_wanted(it) && it.starter.contains_key(file)) =>
            {
                return;
            }
            ([], _) | (_, Item::Folder) => return self.strays.add(shown),
            ([_], Item::File(content)) => self.keep(context, content),
            ([_], Item::Unusable(why)) => Err(why),
            _ => Err(format!(
                "could belong to any of {}; put it in a folder that is named for its exercise",
                list(homes.iter().map(|(id, _)| id))
            )),
        };
        for (id, name) in homes.into_iter().filter(|_| self.refused.is_none()) {
            let content = content.clone().map_err(|why| format!("{shown} {why}."));
            let candidate = Candidate { path: shown.clone(), place, content };
            self.candidates.entry(id).or_default().entry(name).or_default().push(candidate);
        }
    }

    fn keep(&mut self, context: &mut Context, content: Content) -> Result<Blob, String> {
        let bytes = content
            .read(limits::FILE_BYTES)
            .map_err(|error| format!("cannot be read: {error}"))?
            .ok_or_else(|| format!("is larger than the limit of {}", size(limits::FILE_BYTES)))?;
        self.count_kept(bytes.len());
        let blob = Blob::new(bytes);
        Ok(context.blobs.entry(blob.digest()).or_insert(blob).clone())
    }

    fn count_kept(&mut self, bytes: usize) {
        self.kept_bytes += bytes as u64;
        if self.kept_bytes > limits::KEPT_BYTES {
            self.refuse(format!("its source files come to more than {}", size(limits::KEPT_BYTES)));
        }
    }
}

fn folder_path(names: &[String]) -> String {
    names.iter().flat_map(|name| [name, "/"]).collect()
}
